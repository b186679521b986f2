import { z } from 'zod';
import { MAX_GAMES_A_REQUEST } from '../../../services/moderation/removal.js';
import type { Services } from '../../../services/services.js';
import { json, noContent } from '../../openapi/route-docs.js';
import { UNDOING_EXAMPLES } from '../../openapi/undoing-examples.js';
import { addressOf, adminOf, keyedRequestOf } from '../../requests.js';
import { noQuery } from '../../schemas/fields.js';
import { named } from '../../schemas/names.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameParams, playerParams, type App } from '../routes.js';
import { ofTournament } from '../tournaments/common.js';
import { ADMIN_ACCESS, ADMIN_TAGS } from './common.js';

const removedSchema = z
  .object({
    removed: z
      .int()
      .describe(`How many games this request removed: at most ${MAX_GAMES_A_REQUEST}.`),
    more: z.boolean().describe('While it is true, send the request again.'),
  })
  .apply(named('RemovedGames'));

const IN_STEPS = {
  ...ADMIN_TAGS,
  querystring: noQuery,
  response: { 200: json('How far the removal has come.', removedSchema) },
};

export function removalRoutes(app: App, services: Services): void {
  const docs = { ...ADMIN_ACCESS, errors: ['not-found'] } as const;
  const example = { removed: 100, more: false };

  app.post(
    '/v1/admin/games/:id/abandon',
    {
      schema: {
        ...ADMIN_TAGS,
        operationId: 'abandonGame',
        summary: 'End a game without a result',
        description:
          'For a waiting or running game. Its reason is `moderated`. Bets go back, wallets are paid ' +
          'out, and in a tournament neither player scores.',
        params: gameParams,
        querystring: noQuery,
        body: z.strictObject({}),
        response: { 200: json('The abandoned game.', schemasOf(services.catalog).game) },
        docs: {
          ...ADMIN_ACCESS,
          isIdempotent: true,
          errors: ['not-found', 'game-over'],
          bodyExamples: { 'Abandon it': {} },
          example: UNDOING_EXAMPLES.moderated,
        },
      },
    },
    async (request) => {
      const session = await adminOf(services, request);
      const { id } = request.params;
      const keyed = keyedRequestOf(request, { kind: 'account', session }, id);
      return services.removal.abandonGame(session, id, keyed);
    },
  );

  app.delete(
    '/v1/admin/games/:id',
    {
      schema: {
        ...ADMIN_TAGS,
        operationId: 'removeGame',
        summary: 'Remove a game',
        description:
          'One that is not over is first abandoned, for the reason `removed`. It leaves every record ' +
          "and count. Ratings, ledger lines and a tournament's result stay.",
        params: gameParams,
        querystring: noQuery,
        response: { 204: noContent('The game is gone.') },
        docs,
      },
    },
    async (request, reply) => {
      await services.removal.removeGame(await adminOf(services, request), request.params.id);
      reply.code(204);
    },
  );

  app.delete(
    '/v1/admin/players/:id/games',
    {
      schema: {
        ...IN_STEPS,
        operationId: 'removeGamesOfPlayer',
        summary: "Remove all of one player's games",
        description:
          "An account's games include those that it created, those that it was challenged to, and its users'. " +
          "With the last game the player's record goes, totals of pruned games included.",
        params: playerParams,
        docs: { ...docs, example },
      },
    },
    async (request) => {
      const admin = await adminOf(services, request);
      request.isWaiting = true;
      return services.removal.removeGamesOf(admin, request.params.id, addressOf(request));
    },
  );

  app.delete(
    '/v1/admin/tournaments/:id',
    {
      schema: {
        ...IN_STEPS,
        operationId: 'removeTournament',
        summary: 'Remove a tournament with its games',
        description: 'It is cancelled at once, and is gone with the answer whose `more` is false.',
        params: ofTournament.params,
        docs: { ...docs, example },
      },
    },
    async (request) => {
      const admin = await adminOf(services, request);
      request.isWaiting = true;
      return services.removal.removeTournament(admin, request.params.id, addressOf(request));
    },
  );
}
