import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { addressOf, readRequestOf } from '../../requests.js';
import { userField, viewSeatField } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameParams, type App } from '../routes.js';

const HINT = {
  move: { type: 'place', cell: 2 },
  reason: 'The top right cell makes three in a row and wins.',
};

export function hintRoutes(app: App, services: Services): void {
  const { hint } = schemasOf(services.catalog);

  app.get(
    '/v1/games/:id/hint',
    {
      schema: {
        tags: ['Learn'],
        params: gameParams,
        operationId: 'getHint',
        summary: 'Ask for a good move, and the reason',
        description: "From the seat's own view alone. Dice, slots and rated games have no hints.",
        querystring: z.strictObject({ seat: viewSeatField, externalId: userField }),
        response: { 200: json('The hint. Nothing is played.', hint) },
        docs: {
          token: 'required',
          scope: 'read',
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
}
