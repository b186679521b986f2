// The one gate of private games and tournaments. It stands before every route that has such an id
// in its path, so that a new route cannot be left out.
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { Caller } from '../services/core/caller.js';
import { isNotFound, Problem } from '../services/core/problem.js';
import type { Knock } from '../services/privacy/privacy.js';
import type { Services } from '../services/services.js';
import { INVITATION_HEADER } from './openapi/route-docs.js';
import { callerOf, keyedRequestOf, readerOf } from './requests.js';

type Gate = Readonly<{
  isOpen(id: string): boolean;
  require(id: string, caller: Caller, knock: Knock): Promise<boolean>;
}>;

// Whatever a route calls its parameter.
const GUARDED = /^\/v1\/(games|tournaments)\/:(\w+)/;

function knockOf({ body, headers, routeOptions }: FastifyRequest): Knock {
  const { invitation = headers[INVITATION_HEADER.toLowerCase()] } = Object(body) as Knock;
  return { use: routeOptions.schema?.docs?.invitation, invitation: String(invitation ?? '') };
}

/** One who has left a game is still owed the first answer to the request by which they left. */
async function isRetry(
  services: Services,
  request: FastifyRequest,
  caller: Caller,
  id: string,
): Promise<boolean> {
  if (request.routeOptions.schema?.docs?.isIdempotent !== true) return false;
  try {
    return await services.idempotency.wasUsed(keyedRequestOf(request, caller, id));
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

/** An id that nothing has is refused here too, so that both refusals come at the same point. */
async function admit(
  services: Services,
  gate: Gate,
  id: string,
  reply: FastifyReply,
): Promise<void> {
  const { request } = reply;
  const hasScope = request.routeOptions.schema?.docs?.scope !== undefined;
  const caller = await (hasScope ? callerOf : readerOf)(services, request);
  try {
    if (await gate.require(id, caller, knockOf(request))) reply.header('cache-control', 'no-store');
  } catch (error) {
    if (!isNotFound(error) || !(await isRetry(services, request, caller, id))) throw error;
  }
}

function guard(services: Services, route: RouteOptions, gate: Gate, parameter: string): void {
  function check(reply: FastifyReply, done: (error?: Error) => void): void {
    const id = (reply.request.params as Record<string, string>)[parameter] ?? '';
    if (gate.isOpen(id)) return done();
    admit(services, gate, id, reply).then(() => done(), done);
  }
  route.preHandler = [
    (_request, reply, done) => check(reply, done),
    ...[route.preHandler ?? []].flat(),
  ];
  if (route.method !== 'GET') return;
  // The caller of a long poll may have left the game, or signed out, while it waited.
  route.preSerialization = [
    (request, reply, answer, done) =>
      request.isWaiting
        ? check(reply, (error) => (error ? done(error) : done(null, answer)))
        : done(null, answer),
    ...[route.preSerialization ?? []].flat(),
  ];
}

/** Must come before the routes, and after whatever else gives them hooks. */
export function guardPrivateRoutes(app: FastifyInstance, services: Services): void {
  const { privacy } = services;
  const gates: Readonly<Record<string, Gate>> = {
    games: {
      isOpen: (id) => privacy.isOpenGame(id),
      require: (...request) => privacy.requireGame(...request),
    },
    tournaments: {
      isOpen: (id) => privacy.isOpenTournament(id),
      require: (...request) => privacy.requireTournament(...request),
    },
  };
  app.addHook('onRoute', (route) => {
    const [, kind = '', parameter = ''] = GUARDED.exec(route.url) ?? [];
    const gate = gates[kind];
    if (gate !== undefined) guard(services, route, gate, parameter);
  });
}
