import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { callerOf, namedUserOf } from '../../requests.js';
import { previewSchema } from '../../schemas/advice.js';
import { noQuery, seatField, userField } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameParams, type App } from '../routes.js';

export function previewRoutes(app: App, services: Services): void {
  const { moveField } = schemasOf(services.catalog);

  app.post(
    '/v1/games/:id/preview',
    {
      schema: {
        tags: ['Learn'],
        params: gameParams,
        operationId: 'previewMove',
        summary: 'Scrabble: check and score a move without playing it',
        querystring: noQuery,
        body: z.strictObject({
          move: moveField,
          seat: seatField('Whose rack it is from. It need not be their turn.'),
          externalId: userField,
        }),
        response: { 200: json('What the move would score. No tile is drawn.', previewSchema) },
        docs: {
          token: 'required',
          scope: 'read',
          errors: ['not-found', 'game-over', 'game-not-started', 'illegal-move'],
          bodyExamples: {
            'An opening': {
              move: { type: 'play', row: 7, column: 3, direction: 'across', word: 'ZEBRA' },
            },
          },
          example: { words: [{ word: 'ZEBRA', score: 52 }], score: 52 },
        },
      },
    },
    async (request) => {
      const caller = await callerOf(services, request);
      const user = namedUserOf(services, caller, request.body);
      const asker = { gameId: request.params.id, caller, user, keyed: null };
      return services.play.preview(asker, request.body.move, request.body.seat);
    },
  );
}
