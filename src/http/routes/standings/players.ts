import { z } from 'zod';
import { nameSchema, PLAYER_KINDS } from '../../../domain/core/player.js';
import type { Services } from '../../../services/services.js';
import { LONG_READ } from '../../long-reads.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { callerOf } from '../../requests.js';
import { noQuery, pageFields, pageOf, queryBoolean, queryId } from '../../schemas/fields.js';
import { externalIdField } from '../../schemas/new-game.js';
import { leaderboardRowSchema, playerSchema, statsSchema } from '../../schemas/player.js';
import { requireType, requireTypeFilter, typeFilter, typeParams } from '../known-types.js';
import { playerParams, type App } from '../routes.js';

const tags = ['Players'];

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
          ...pageFields,
        }),
        response: { 200: json('Players, in the order of their names.', pageOf(playerSchema)) },
        docs: {
          token: 'optional',
          scope: 'read',
          errors: ['forbidden'],
          example: EXAMPLES.players,
        },
      },
    },
    async (request) => {
      const { name = '', externalId } = request.query;
      if (externalId === undefined) return services.players.search(name, request.query);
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
        description: '`opponentId`, `cursor` and `limit` apply to `headToHead` alone.',
        tags,
        params: playerParams,
        querystring: z.strictObject({
          type: typeFilter(services.catalog),
          practice: queryBoolean().optional().describe('`false` leaves practice games out.'),
          opponentId: queryId().optional(),
          ...pageFields,
        }),
        response: { 200: json('Totals, by game type, and against each opponent.', statsSchema) },
        docs: { token: 'unused', errors: ['not-found'], example: EXAMPLES.stats },
      },
    },
    async ({ params, query }) => {
      await requireTypeFilter(services, query.type);
      return services.players.stats(params.id, query, query);
    },
  );

  app.get(
    '/v1/leaderboards/:type',
    {
      ...LONG_READ,
      schema: {
        operationId: 'getLeaderboard',
        summary: "Fetch a game type's leaderboard",
        tags,
        params: typeParams,
        querystring: z.strictObject({ kind: z.enum(PLAYER_KINDS).optional(), ...pageFields }),
        response: {
          200: json(
            'Players by rating, with their record in rated games. In a game of pure luck, by wins outside practice.',
            pageOf(leaderboardRowSchema),
          ),
        },
        docs: { token: 'unused', errors: ['not-found'], example: EXAMPLES.leaderboard },
      },
    },
    ({ params, query }) =>
      services.leaderboard(requireType(services.catalog, params.type), query.kind, query),
  );
}
