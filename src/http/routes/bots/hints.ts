import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { addressOf, callerOf, readRequestOf } from '../../requests.js';
import { previewSchema } from '../../schemas/advice.js';
import { noQuery, pageFields, pageOf, seatField, viewSeatField } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameParams, type App } from '../routes.js';

const common = { tags: ['Learn'], params: gameParams };

const HINT = { move: { type: 'place', cell: 2 }, reason: 'Cell 2 completes your line and wins.' };

const REVIEWED_MOVE = {
  number: 2,
  seat: 1,
  played: { move: { type: 'place', cell: 1 }, evaluation: -0.73, verdict: 'loses in 3' },
  best: { move: { type: 'place', cell: 4 }, evaluation: 0, verdict: 'draws' },
  mark: 'blunder',
  comment: 'This lets X force a win. Cell 4 holds the draw.',
};

export function adviceRoutes(app: App, services: Services): void {
  const { hint, moveField, reviewedMove } = schemasOf(services.catalog);

  app.get(
    '/v1/games/:id/hint',
    {
      schema: {
        ...common,
        operationId: 'getHint',
        summary: 'Ask for a good move, and the reason',
        description: "From the seat's own view alone. Dice, slots and rated games have no hints.",
        querystring: z.strictObject({ seat: viewSeatField }),
        response: { 200: json('The hint. Nothing is played.', hint) },
        docs: {
          token: 'required',
          errors: ['not-found', 'not-your-turn', 'game-over', 'game-not-started'],
          example: HINT,
        },
      },
    },
    async (request) => {
      request.isWaiting = true;
      return services.hints.for(await readRequestOf(services, request), addressOf(request));
    },
  );

  app.post(
    '/v1/games/:id/preview',
    {
      schema: {
        ...common,
        operationId: 'previewMove',
        summary: 'Scrabble: check and score a move without playing it',
        querystring: noQuery,
        body: z.strictObject({
          move: moveField,
          seat: seatField('Whose rack it is from. It need not be their turn.'),
        }),
        response: { 200: json('What the move would score. No tile is drawn.', previewSchema) },
        docs: {
          token: 'required',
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
      const asker = {
        gameId: request.params.id,
        caller: await callerOf(services, request),
        keyed: null,
      };
      return services.play.preview(asker, request.body.move, request.body.seat);
    },
  );

  app.get(
    '/v1/games/:id/review',
    {
      schema: {
        ...common,
        operationId: 'getReview',
        summary: 'Review a game that is over',
        description:
          'For a type with `hasReview`. The first call takes up to about 20 seconds, and on a ' +
          'busy server may answer 503 while the work goes on. The review is then stored.',
        querystring: z.strictObject(pageFields),
        response: { 200: json('Each move beside the best one.', pageOf(reviewedMove)) },
        docs: {
          token: 'unused',
          errors: ['not-found', 'game-not-over'],
          example: { items: [REVIEWED_MOVE], nextCursor: null },
        },
      },
    },
    (request) => {
      request.isWaiting = true;
      return services.reviews.of(request.params.id, request.query, addressOf(request));
    },
  );
}
