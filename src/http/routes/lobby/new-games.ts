import type { Services } from '../../../services/services.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { addressOf, callerOf, keyedRequestOf } from '../../requests.js';
import { noQuery } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { sendAdmitted, type App } from '../routes.js';

export function newGameRoutes(app: App, services: Services): void {
  const schemas = schemasOf(services.catalog);

  app.post(
    '/v1/games',
    {
      schema: {
        operationId: 'createGame',
        summary: 'Create a game',
        tags: ['Play'],
        querystring: noQuery,
        body: schemas.newGame,
        response: { 201: json('The game, and the token that plays it.', schemas.gameWithToken) },
        docs: {
          token: 'optional',
          scope: 'play',
          isIdempotent: true,
          hasLocation: true,
          hasText: true,
          errors: ['forbidden', 'not-found', 'limit-reached', 'illegal-move'],
          bodyExamples: {
            'John against Tom': { players: ['John', 'Tom'] },
            'With real dice': { players: ['John', 'Tom'], options: { dice: 'manual' } },
            'With a seat for a friend, and a clock': {
              players: ['John', { open: true }],
              visibility: 'unlisted',
              clock: { moveSeconds: 60 },
            },
            'Chess against a bot': { type: 'chess', players: ['John', { bot: 'medium' }] },
            'Scrabble against the strongest bot': {
              type: 'scrabble',
              players: ['John', { bot: 'expert' }],
            },
            'Chess with takebacks and no hints': {
              type: 'chess',
              players: ['John', { open: true }],
              hints: false,
              takebacks: true,
            },
            'Three players to 50, unlisted': {
              players: ['John', 'Tom', 'Ann'],
              options: { target: 50 },
              visibility: 'unlisted',
            },
          },
          example: EXAMPLES.created,
        },
      },
    },
    async (request, reply) => {
      const caller = await callerOf(services, request);
      const keyed = keyedRequestOf(request, caller, null);
      return sendAdmitted(
        reply,
        await services.newGames.create(request.body, caller, keyed, addressOf(request)),
      );
    },
  );
}
