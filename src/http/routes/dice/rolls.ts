import { z } from 'zod';
import { pairSchema } from '../../../domain/games/dice/die.js';
import { dice } from '../../../domain/games/dice/rules.js';
import type { Services } from '../../../services/services.js';
import { LONG_READ } from '../../long-reads.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { writeRequestOf } from '../../requests.js';
import { pageFields, pageOf, seatField, userField, writeFields } from '../../schemas/fields.js';
import { roundSchema } from '../../schemas/game.js';
import { gameWriteSchema, writeDocs } from '../game-write.js';
import { gameParams, type App } from '../routes.js';

export function rollRoutes(app: App, services: Services): void {
  app.post(
    '/v1/games/:id/rolls',
    {
      schema: {
        ...gameWriteSchema(services.catalog),
        operationId: 'rollDice',
        summary: 'Roll the dice',
        description:
          "Rolls, in one commit, for every seat of the caller's that has not rolled this round: " +
          'in seat order, with an entry each.',
        body: z.strictObject({
          seat: seatField('Roll for this seat alone.'),
          externalId: userField,
          dice: z
            .array(
              pairSchema,
              'Send a list with a pair for each seat that rolls, such as [[5, 4], [6, 2]].',
            )
            .max(dice.seats.max)
            .optional()
            .describe('In a manual game: a pair for each seat that rolls.'),
          ...writeFields,
        }),
        docs: {
          ...writeDocs,
          bodyExamples: {
            'The server rolls': {},
            'For one seat': { seat: 0 },
            'In a game with real dice': {
              dice: [
                [5, 4],
                [6, 2],
              ],
            },
          },
          example: EXAMPLES.rolled,
        },
      },
    },
    async (request) =>
      services.rolls.roll(
        await writeRequestOf(services, request),
        request.body.dice,
        request.body.seat,
      ),
  );

  app.get(
    '/v1/games/:id/rounds',
    {
      ...LONG_READ,
      schema: {
        tags: ['History'],
        params: gameParams,
        operationId: 'listRounds',
        summary: 'List the rounds of a dice game',
        querystring: z.strictObject(pageFields),
        response: { 200: json('Completed rounds, oldest first.', pageOf(roundSchema)) },
        docs: { token: 'if-private', errors: ['not-found'], example: EXAMPLES.rounds },
      },
    },
    ({ params, query }) => services.rolls.rounds(params.id, query),
  );
}
