// The filters that the lists of games and the exports share.
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Catalog } from '../../../domain/core/catalog.js';
import { STATUSES } from '../../../domain/core/game.js';
import { RESULTS } from '../../../domain/core/outcome.js';
import { nameSchema } from '../../../domain/core/player.js';
import type { ListRequest } from '../../../services/archive/game-list.js';
import type { GameQuery } from '../../../services/archive/game-query.js';
import { NOBODY, type Caller } from '../../../services/core/caller.js';
import type { Services } from '../../../services/services.js';
import { addressOf, readerOf } from '../../requests.js';
import { queryBoolean, queryId, type Field } from '../../schemas/fields.js';
import { externalIdField } from '../../schemas/new-game.js';
import { queryTime } from '../../schemas/query-time.js';
import { typeFilter } from '../known-types.js';

type OwnName = 'turn' | 'externalId' | 'metadata';

type Fields<Name extends keyof GameQuery> = {
  [Key in Name]: z.ZodOptional<Field<NonNullable<GameQuery[Key]>>>;
};

export const gameFilters = (catalog: Catalog): Fields<Exclude<keyof GameQuery, OwnName>> => ({
  type: typeFilter(catalog),
  status: z.enum(STATUSES).optional(),
  player: nameSchema.optional().describe('Games of any guest or account of this name.'),
  playerId: queryId().optional(),
  opponent: nameSchema
    .optional()
    .describe('Games against anybody of this name: those of `player` or `playerId`, or your own.'),
  opponentId: queryId().optional(),
  winner: nameSchema.optional().describe('Games that anybody of this name won.'),
  winnerId: queryId().optional(),
  result: z.enum(RESULTS).optional(),
  from: queryTime('first')
    .optional()
    .describe('Created on or after this ISO 8601 date or time. UTC by default.'),
  to: queryTime('last').optional().describe('Created on or before this date or time.'),
  practice: queryBoolean().optional(),
  rated: queryBoolean().optional(),
  tournamentId: queryId()
    .optional()
    .describe('Games of this tournament, also if it is unlisted, or private and yours.'),
});

const metadataPair = z
  .string()
  .regex(/^[^:]+:/, 'Expected KEY:VALUE.')
  .refine((text) => !text.includes('\0'), 'Metadata cannot contain a null character.')
  .transform((text) => {
    const colon = text.indexOf(':');
    return { key: text.slice(0, colon), value: text.slice(colon + 1) };
  });

export const OWN_FILTERS: Fields<OwnName> = {
  turn: z
    .enum(['mine'])
    .optional()
    .describe('Games in which you or one of your users is to act. With `externalId`, that user.'),
  externalId: externalIdField.describe('Games of this user of yours.'),
  metadata: metadataPair
    .optional()
    .describe('`KEY:VALUE`: games that you created with this pair in their `metadata`.'),
};

export const listRequestOf = (
  query: GameQuery,
  caller: Caller,
  { request, raw }: FastifyReply,
): ListRequest => ({ query, caller, address: addressOf(request), hasHungUp: () => raw.destroyed });

/** Asks for a spectator's views, of the public games or of a tournament that the caller may read. */
export async function spectatorRequestOf(
  services: Services,
  query: GameQuery,
  reply: FastifyReply,
): Promise<ListRequest> {
  const { tournamentId } = query;
  const request = listRequestOf(query, NOBODY, reply);
  if (tournamentId === undefined) return request;
  const reader = await readerOf(services, reply.request);
  const keepsPrivate = await services.privacy.readsPrivateTournament(tournamentId, reader);
  return { ...request, keepsPrivate };
}
