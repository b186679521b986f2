// Reads who is calling, and under which key, from a request's headers.
import { isIPv6 } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { Address6 } from 'ip-address';
import type { Session } from '../domain/core/player.js';
import {
  NOBODY,
  requireAccount,
  requireAdmin,
  requireScope,
  type Caller,
  type ReadRequest,
} from '../services/core/caller.js';
import type { KeyedRequest } from '../services/core/idempotency.js';
import { seatOfUser, type NamedUser } from '../services/core/named-user.js';
import { invalidField, Problem, problem } from '../services/core/problem.js';
import type { WriteRequest } from '../services/core/write-context.js';
import { KEY_PREFIX, SESSION_PREFIX } from '../services/identity/sessions.js';
import type { Services } from '../services/services.js';

export type AnyRequest = Pick<FastifyRequest, 'headers' | 'bodyAsSent' | 'textAnswer'> &
  Readonly<{ routeOptions: Pick<FastifyRequest['routeOptions'], 'url' | 'schema'> }>;

type CallersRequest = Pick<AnyRequest, 'headers' | 'routeOptions'>;

type SeatChoice = Readonly<{ seat?: number; externalId?: string }>;

type GameRequest<Body = unknown> = AnyRequest &
  Readonly<{ params: { id: string }; query: SeatChoice & { spectate?: boolean }; body: Body }>;

const BEARER = /^bearer +(\S+)$/i;
const KEY = /^[\x20-\x7e]{1,255}$/;
const RANDOM_UUID = /^[0-9a-f]{8}-[0-9a-f]{4}-[47][0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/i;

/** An IPv6 network counts as one address, because one machine can use all of it. */
export function addressOf({ ip = '' }: Partial<Pick<FastifyRequest, 'ip'>>): string {
  if (!isIPv6(ip)) return ip;
  const address = new Address6(`${ip}/64`);
  return (address.isMapped4() ? address.to4() : address.startAddress()).correctForm();
}

/** Null where none was sent. */
export function tokenOf({ headers }: Pick<AnyRequest, 'headers'>): string | null {
  const { authorization = '' } = headers;
  // A proxy that guards the server with a password passes its own header on.
  if (authorization === '' || /^basic /i.test(authorization)) return null;
  const token = BEARER.exec(authorization)?.[1];
  if (token === undefined) {
    throw problem(
      'unauthenticated',
      'The Authorization header must be the word "Bearer", a space and the token.',
    );
  }
  return token;
}

/** Who is calling, whatever they may do. */
export async function identify(
  { tokens, sessions }: Services,
  request: Pick<AnyRequest, 'headers'>,
): Promise<Caller> {
  const token = tokenOf(request);
  if (token === null) return NOBODY;
  if (token.startsWith(SESSION_PREFIX) || token.startsWith(KEY_PREFIX)) {
    const session = await sessions.find(token);
    if (session !== null) return { kind: 'account', session };
    throw problem(
      'unauthenticated',
      token.startsWith(KEY_PREFIX)
        ? 'This API key was deleted, or was not copied whole.'
        : 'This session has expired or was ended. Sign in again.',
    );
  }
  const caller = tokens.verify(token);
  if (caller !== null) return caller;
  throw problem(
    'unauthenticated',
    'This server did not issue this token. Check that it was copied whole.',
  );
}

/** For a read that is open to all. A token that is bad, or may not read, counts as none. */
export async function readerOf(
  services: Services,
  request: Pick<AnyRequest, 'headers'>,
): Promise<Caller> {
  try {
    const caller = await identify(services, request);
    requireScope(caller, 'read');
    return caller;
  } catch (error) {
    if (error instanceof Problem) return NOBODY;
    throw error;
  }
}

/** Refuses an API key that lacks the scope which the route declares. */
export async function callerOf(services: Services, request: CallersRequest): Promise<Caller> {
  const caller = await identify(services, request);
  requireScope(caller, request.routeOptions.schema?.docs?.scope ?? 'session');
  return caller;
}

export const sessionOf = async (services: Services, request: CallersRequest): Promise<Session> =>
  requireAccount(await callerOf(services, request));

export async function adminOf(services: Services, request: CallersRequest): Promise<Session> {
  const token = tokenOf(request);
  // The role is granted and revoked by another process, of which the cache hears nothing.
  if (token !== null) services.sessions.forget(token);
  return requireAdmin(await callerOf(services, request));
}

export function keyedRequestOf(
  request: AnyRequest,
  caller: Caller,
  gameId: string | null,
): KeyedRequest | null {
  const header = request.headers['idempotency-key'];
  if (header === undefined) return null;
  // The header's specification puts the key in quotes; most people do not.
  const key = String(header).replace(/^"(.*)"$/, '$1');
  if (!KEY.test(key)) throw invalidField('Idempotency-Key', 'A key is 1 to 255 ASCII characters.');
  if (caller.kind === 'nobody' && !RANDOM_UUID.test(key)) {
    throw invalidField(
      'Idempotency-Key',
      'With no token the key is all that guards the answer, so it must be a random UUID.',
    );
  }
  return {
    key,
    caller,
    route: request.routeOptions.url ?? '',
    gameId,
    body: request.bodyAsSent ?? {},
  };
}

/** The user whom a request names in place of a seat, if it does. */
export function namedUserOf(
  { tokens }: Services,
  caller: Caller,
  { seat, externalId }: SeatChoice,
): NamedUser | undefined {
  if (externalId === undefined) return undefined;
  if (seat !== undefined) throw invalidField('externalId', 'Send seat or externalId, not both.');
  const ownerId = requireAccount(caller).player.id;
  return { ownerId, externalId, firstPlayerId: tokens.externalPlayerId(ownerId, externalId, 0) };
}

/** `identified` is `readerOf` for a read that is open to all. */
export async function readRequestOf(
  services: Services,
  request: GameRequest,
  identified: typeof callerOf = callerOf,
): Promise<ReadRequest> {
  const gameId = request.params.id;
  const caller = await identified(services, request);
  if (request.query.spectate) return { gameId, caller: NOBODY, sender: caller };
  const user = namedUserOf(services, caller, request.query);
  const viewSeat = user ? seatOfUser(await services.games.get(gameId), user) : request.query.seat;
  return { gameId, caller, viewSeat };
}

type GameWrite = GameRequest<SeatChoice & { expectedVersion?: number; entropy?: string }>;

async function anyWriteOf(
  services: Services,
  request: GameWrite,
  needsToken: boolean,
): Promise<WriteRequest> {
  const { gameId, caller, viewSeat } = await readRequestOf(services, request);
  const { expectedVersion, entropy } = request.body;
  // Without a token that it needs the write is refused anyway, and that is the refusal to report.
  const keyed =
    needsToken && caller.kind === 'nobody' ? null : keyedRequestOf(request, caller, gameId);
  const { textAnswer } = request;
  const onWritten = textAnswer && ((entry: number) => void (textAnswer.firstEntry = entry));
  // In a join, which needs no token, `externalId` says who arrives.
  const user = needsToken ? namedUserOf(services, caller, request.body) : undefined;
  return { gameId, caller, viewSeat, user, expectedVersion, entropy, keyed, onWritten };
}

export const writeRequestOf = (services: Services, request: GameWrite): Promise<WriteRequest> =>
  anyWriteOf(services, request, true);

export const joinRequestOf = (services: Services, request: GameWrite): Promise<WriteRequest> =>
  anyWriteOf(services, request, false);
