import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { nameSchema, PLAYER_KINDS } from '../../../domain/core/player.js';
import { NOBODY, type Caller } from '../../../services/core/caller.js';
import { Problem } from '../../../services/core/problem.js';
import { KEY_PREFIX } from '../../../services/identity/sessions.js';
import type { Services } from '../../../services/services.js';
import { LONG_READ } from '../../long-reads.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { callerOf, sessionOf } from '../../requests.js';
import { noQuery, pageFields, pageOf, queryBoolean, queryId } from '../../schemas/fields.js';
import { externalIdField } from '../../schemas/new-game.js';
import { leaderboardRowSchema, playerSchema, statsSchema } from '../../schemas/player.js';
import { onlyPublicField, scanRequestOf, spanFields } from '../../spans.js';
import { requireType, requireTypeFilter, typeFilter, typeParams } from '../known-types.js';
import { playerParams, type App } from '../routes.js';

const tags = ['Players'];

const ownerField = z
  .literal('me')
  .optional()
  .describe("With an account's token: only its own users.");

const ownerIdOf = async (
  services: Services,
  request: FastifyRequest,
  owner: 'me' | undefined,
): Promise<string | undefined> => owner && (await sessionOf(services, request)).player.id;

/** Released programs may send any token for stats, so only an API key is ever refused there. */
async function readerOf(services: Services, request: FastifyRequest): Promise<Caller> {
  try {
    return await callerOf(services, request);
  } catch (error) {
    const isKey = request.headers.authorization?.includes(` ${KEY_PREFIX}`) === true;
    if (error instanceof Problem && !isKey) return NOBODY;
    throw error;
  }
}

export function playerRoutes(app: App, services: Services): void {
  app.get(
    '/v1/players',
    {
      ...LONG_READ,
      schema: {
        operationId: 'listPlayers',
        summary: 'Find players',
        tags,
        querystring: z.strictObject({
          name: nameSchema.optional().describe('Only names that begin with this, in any case.'),
          externalId: externalIdField.describe(
            "With an account's token: its own guest of this id.",
          ),
          owner: ownerField,
          ...pageFields,
        }),
        response: { 200: json('Players, in the order of their names.', pageOf(playerSchema)) },
        docs: {
          token: 'optional',
          scope: 'read',
          errors: ['forbidden', 'limit-reached'],
          example: EXAMPLES.players,
        },
      },
    },
    async (request, reply) => {
      const { name = '', externalId, owner } = request.query;
      if (externalId === undefined)
        return services.players.search(
          name,
          await ownerIdOf(services, request, owner),
          request.query,
          scanRequestOf(reply),
        );
      return services.players.external(await callerOf(services, request), externalId);
    },
  );

  app.get(
    '/v1/players/:id',
    {
      schema: {
        operationId: 'getPlayer',
        summary: 'Fetch a player',
        tags,
        params: playerParams,
        querystring: noQuery,
        response: { 200: json('The player.', playerSchema) },
        docs: { token: 'unused', errors: ['not-found'], example: EXAMPLES.player },
      },
    },
    ({ params }) => services.players.get(params.id),
  );

  app.get(
    '/v1/players/:id/stats',
    {
      ...LONG_READ,
      schema: {
        operationId: 'getPlayerStats',
        summary: "Fetch a player's record",
        description:
          '`opponentId`, `cursor` and `limit` apply to `headToHead` alone. ' +
          "`ratings` are today's whatever the span, and only its back end sees a user's.",
        tags,
        params: playerParams,
        querystring: z.strictObject({
          type: typeFilter(services.catalog),
          practice: queryBoolean().optional().describe('`false` leaves practice games out.'),
          opponentId: queryId().optional(),
          ...spanFields,
          visibility: onlyPublicField,
          ...pageFields,
        }),
        response: { 200: json('Totals, by game type, and against each opponent.', statsSchema) },
        docs: {
          token: 'optional',
          scope: 'read',
          errors: ['forbidden', 'not-found', 'limit-reached'],
          example: EXAMPLES.stats,
        },
      },
    },
    async (request, reply) => {
      const { params, query } = request;
      const caller = await readerOf(services, request);
      await requireTypeFilter(services, query.type);
      return services.players.stats(params.id, query, caller, scanRequestOf(reply));
    },
  );

  app.get(
    '/v1/leaderboards/:type',
    {
      ...LONG_READ,
      schema: {
        operationId: 'getLeaderboard',
        summary: "Fetch a game type's leaderboard",
        description: 'With `owner`, users who have no rating follow those who have, by their wins.',
        tags,
        params: typeParams,
        querystring: z.strictObject({
          kind: z.enum(PLAYER_KINDS).optional(),
          owner: ownerField,
          ...spanFields,
          ...pageFields,
        }),
        response: {
          200: json(
            'Players by rating, with their record in rated games. In a game of pure luck, and over a span, by wins outside practice.',
            pageOf(leaderboardRowSchema),
          ),
        },
        docs: {
          token: 'optional',
          scope: 'read',
          errors: ['forbidden', 'not-found', 'limit-reached'],
          example: EXAMPLES.leaderboard,
        },
      },
    },
    async (request, reply) => {
      const { params, query } = request;
      const ownerId = await ownerIdOf(services, request, query.owner);
      const rules = requireType(services.catalog, params.type);
      return services.leaderboards.page(rules, { ...query, ownerId }, scanRequestOf(reply));
    },
  );
}
