import { z } from 'zod';
import { evennessOf } from '../../../domain/games/dice/distribution.js';
import type { Services } from '../../../services/services.js';
import { LONG_READ } from '../../long-reads.js';
import { json } from '../../openapi/route-docs.js';
import { queryId } from '../../schemas/fields.js';
import { named } from '../../schemas/names.js';
import { onlyPublicField, scanRequestOf, spanFields } from '../../spans.js';
import type { App } from '../routes.js';

const diceStatsSchema = z
  .object({
    faces: z.array(z.int()).length(6).describe('How many dice showed 1, 2, … 6.'),
    sums: z.array(z.int()).length(11).describe('How many pairs made 2, 3, … 12.'),
    chiSquare: z
      .number()
      .nullable()
      .describe("Pearson's, of `faces` against equal chances. Null without dice."),
    pValue: z
      .number()
      .nullable()
      .describe('The chance that fair dice fall at least this unevenly. Null without dice.'),
    results: z
      .object({ win: z.int(), draw: z.int(), none: z.int() })
      .describe("How many games ended with each `result`, whoever's the win was."),
  })
  .apply(named('DiceStats'));

const EXAMPLE_FACES = [13, 9, 14, 10, 15, 11];

const EXAMPLE = {
  faces: EXAMPLE_FACES,
  sums: [1, 2, 3, 4, 5, 6, 4, 5, 3, 2, 1],
  ...evennessOf(EXAMPLE_FACES),
  results: { win: 3, draw: 3, none: 0 },
};

export function diceStatsRoutes(app: App, services: Services): void {
  app.get(
    '/v1/stats/dice',
    {
      ...LONG_READ,
      schema: {
        operationId: 'getDiceStats',
        summary: 'Count how the dice have fallen',
        description: 'Over the completed rounds of the dice games in which the server rolls.',
        tags: ['History'],
        querystring: z.strictObject({
          playerId: queryId().optional().describe("Only this player's own dice, and their games."),
          ...spanFields,
          visibility: onlyPublicField,
        }),
        response: { 200: json('The counts, and a test of their evenness.', diceStatsSchema) },
        docs: { token: 'unused', errors: ['limit-reached'], example: EXAMPLE },
      },
    },
    async ({ query }, reply) => services.diceStats.distribution(query, scanRequestOf(reply)),
  );
}
