import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { addressOf } from '../../requests.js';
import { pageFields, pageOf } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameParams, type App } from '../routes.js';

const REVIEWED_MOVE = {
  number: 2,
  seat: 1,
  played: { move: { type: 'place', cell: 1 }, evaluation: -0.73, verdict: 'loses in 3' },
  best: { move: { type: 'place', cell: 4 }, evaluation: 0, verdict: 'draws' },
  mark: 'blunder',
  comment: 'This lets X force a win. Cell 4 holds the draw.',
};

export function reviewRoutes(app: App, services: Services): void {
  const { reviewedMove } = schemasOf(services.catalog);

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
