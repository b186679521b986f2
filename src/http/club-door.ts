// Enforces READS and GUESTS for every route. It goes by the route that was matched, so no spelling of
// a path gets round it, and it names the exceptions, so a new route is guarded from the start.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { requireScope, type Caller, type TokenCaller } from '../services/core/caller.js';
import { Problem, unlessGone } from '../services/core/problem.js';
import type { Services } from '../services/services.js';
import { identify } from './requests.js';

const ENTRANCES = new Set(['signUp', 'signIn']);

/** Their answers tell of no player and no game, so any token will do. */
const IMPERSONAL = new Set([
  'report',
  'listRoutes',
  'getTime',
  'listGameTypes',
  'getGameType',
  'listDictionaries',
  'lookUpWord',
  'listAvatarStyles',
]);

/** Whether the route needs a token while `READS` is `members`. */
export const isBehindDoor = (url: string, operationId = ''): boolean =>
  /^\/v1(\/|$)/.test(url) && !ENTRANCES.has(operationId);

/** A write that needs no token creates or joins something. Presence does not, and a rematch does. */
function createsOrJoins({ method, routeOptions: { schema } }: FastifyRequest): boolean {
  if (schema?.operationId === 'reportPresence') return false;
  if (schema?.operationId === 'rematch') return true;
  return method !== 'GET' && method !== 'HEAD' && schema?.docs?.token === 'optional';
}

const refusal = (reason: string, why: string): Problem =>
  new Problem({
    code: 'unauthenticated',
    reason,
    detail: `${why} Sign in with POST /v1/sessions, and send its token.`,
  });

/** Such a token never expires and outlasts a ban, so it must not be a key to the whole club. */
async function isOwn(
  { games }: Services,
  caller: TokenCaller,
  { params, routeOptions: { url = '' } }: FastifyRequest,
): Promise<boolean> {
  const id = (params as { id?: string }).id?.trim().toLowerCase() ?? '';
  if (url.startsWith('/v1/tournaments/:id'))
    return caller.kind === 'tournament' && caller.tournamentId === id;
  if (!url.startsWith('/v1/games/:id')) return false;
  if (caller.kind === 'game') return caller.gameId === id;
  return (await unlessGone(games.get(id)))?.tournamentId === caller.tournamentId;
}

async function requireMember(
  services: Services,
  caller: Caller,
  request: FastifyRequest,
): Promise<void> {
  const { operationId = '', docs } = request.routeOptions.schema ?? {};
  if (caller.kind === 'nobody') throw refusal('members-only', 'This server is for its members.');
  if (IMPERSONAL.has(operationId)) return;
  if (caller.kind === 'account') return requireScope(caller, docs?.scope ?? 'read');
  if (!(await isOwn(services, caller, request)))
    throw refusal('members-only', `Here a ${caller.kind}'s token opens only that ${caller.kind}.`);
}

export function guardDoor(app: FastifyInstance, services: Services): void {
  const isForMembers = services.access.reads === 'members';
  const hasNoGuests = services.access.guests === 'off';
  if (!isForMembers && !hasNoGuests) return;

  app.addHook('onRequest', async (request) => {
    const { url = '', schema } = request.routeOptions;
    const needsAccount = hasNoGuests && createsOrJoins(request);
    if (!isBehindDoor(url, schema?.operationId) || !(isForMembers || needsAccount)) return;
    const caller = await identify(services, request);
    if (isForMembers) await requireMember(services, caller, request);
    if (needsAccount && caller.kind !== 'account')
      throw refusal('account-needed', 'This server has no guests, so this needs an account.');
  });
}
