import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { addressOf, readerOf, readRequestOf } from '../../requests.js';
import { turningPointSchema } from '../../schemas/advice.js';
import {
  pageFields,
  pageOf,
  spectateField,
  userField,
  viewSeatField,
} from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameParams, type App } from '../routes.js';

const REVIEWED_MOVE = {
  number: 2,
  seat: 1,
  played: { move: { type: 'place', cell: 1 }, evaluation: -0.73, verdict: 'loses in 3' },
  best: { move: { type: 'place', cell: 4 }, evaluation: 0, verdict: 'draws' },
  mark: 'blunder',
  comment: 'Now your opponent can win in 3 moves. The centre cell was better.',
  label: 'move 2 (the top middle cell)',
  retryOptions: { preset: { cells: [0] } },
};

const TURNING_POINT = {
  kind: 'losing-move',
  seat: 1,
  number: 2,
  text: 'Tom lost the game with move 2 (the top middle cell).',
};

export function reviewRoutes(app: App, services: Services): void {
  const { reviewedMove } = schemasOf(services.catalog);
  const review = z.object({
    turningPoint: turningPointSchema
      .nullable()
      .describe('Where a board game for two was lost, on every page. Null if nobody lost one.'),
    accuracy: z
      .array(z.number().nullable())
      .nullable()
      .describe('By seat in a board game, from 0 to 100. A seat that made no move has null.'),
    ...(pageOf(reviewedMove) as z.ZodObject).shape,
  });

  app.get(
    '/v1/games/:id/review',
    {
      schema: {
        tags: ['Learn'],
        params: gameParams,
        operationId: 'getReview',
        summary: 'Review a game that is over',
        description:
          'For a type with `hasReview`. The first call takes up to about 20 seconds, and on a ' +
          'busy server may answer 503 while the work goes on. The review is then stored. In ' +
          'poker, a token adds the odds and marks of its own seats.',
        querystring: z.strictObject({
          ...pageFields,
          seat: viewSeatField,
          externalId: userField,
          spectate: spectateField,
        }),
        response: { 200: json('The turning point, and each move beside the best one.', review) },
        docs: {
          token: 'if-private',
          errors: ['not-found', 'game-not-over'],
          example: {
            turningPoint: TURNING_POINT,
            accuracy: [100, 21.4],
            items: [REVIEWED_MOVE],
            nextCursor: null,
          },
        },
      },
    },
    async (request) => {
      request.isWaiting = true;
      const read = await readRequestOf(services, request, readerOf);
      return services.reviews.of(read, request.query, addressOf(request));
    },
  );
}
