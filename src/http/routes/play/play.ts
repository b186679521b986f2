import { z } from 'zod';
import { pairSchema } from '../../../domain/games/dice/die.js';
import { dice } from '../../../domain/games/dice/rules.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { json, type RouteDocs } from '../../openapi/route-docs.js';
import { addressOf, callerOf, keyedRequestOf, writeRequestOf } from '../../requests.js';
import { noQuery, seatField, viewSeatField, writeFields } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameParams, sendAdmitted, type App } from '../routes.js';

const writeDocs = {
  token: 'required',
  isIdempotent: true,
  errors: [
    'not-found',
    'not-your-turn',
    'game-over',
    'game-not-started',
    'stale-version',
    'illegal-move',
  ],
} satisfies Partial<RouteDocs>;

export function playRoutes(app: App, services: Services): void {
  const schemas = schemasOf(services.catalog);
  const gameWrite = {
    tags: ['Play'],
    params: gameParams,
    querystring: z.strictObject({ seat: viewSeatField }),
    response: { 200: json('The game after the write, which is on disk.', schemas.game) },
  };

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
          isIdempotent: true,
          hasLocation: true,
          errors: ['forbidden', 'illegal-move'],
          bodyExamples: {
            'John against Tom': { players: ['John', 'Tom'] },
            'With real dice': { players: ['John', 'Tom'], options: { dice: 'manual' } },
            'With a seat for a friend, and a clock': {
              players: ['John', { open: true }],
              visibility: 'unlisted',
              clock: { moveSeconds: 60 },
            },
            'Chess against a bot': { type: 'chess', players: ['John', { bot: 'medium' }] },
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

  app.post(
    '/v1/games/:id/rolls',
    {
      schema: {
        ...gameWrite,
        operationId: 'rollDice',
        summary: 'Roll the dice',
        description:
          "Rolls, in one commit, for every seat of the caller's that has not rolled this round: " +
          'in seat order, with an entry each.',
        body: z.strictObject({
          seat: seatField('Roll for this seat alone.'),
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
      services.play.roll(
        await writeRequestOf(services, request),
        request.body.dice,
        request.body.seat,
      ),
  );

  app.post(
    '/v1/games/:id/moves',
    {
      schema: {
        ...gameWrite,
        operationId: 'makeMove',
        summary: 'Make one move',
        body: z.strictObject({
          move: schemas.moveField,
          seat: seatField("By default, the caller's first seat that is to act."),
          ...writeFields,
        }),
        docs: {
          ...writeDocs,
          bodyExamples: {
            'Roll for one seat': { move: { type: 'roll' } },
            'A chess move': { move: { type: 'move', notation: 'e4' } },
          },
          example: EXAMPLES.moved,
        },
      },
    },
    async (request) =>
      services.play.move(
        await writeRequestOf(services, request),
        request.body.move,
        request.body.seat,
      ),
  );

  app.post(
    '/v1/games/:id/quit',
    {
      schema: {
        ...gameWrite,
        operationId: 'quitGame',
        summary: 'Resign, or abandon the game',
        description:
          'With no `seat`, a game in which nobody else holds a seat is abandoned, unless it is rated. ' +
          'In a waiting game, the host abandons it and a joiner gives up their seat.',
        body: z.strictObject({
          seat: seatField("The seat that resigns. Without it, all the caller's seats."),
          ...writeFields,
        }),
        docs: {
          ...writeDocs,
          errors: ['not-found', 'game-over', 'stale-version', 'illegal-move'],
          bodyExamples: { 'Abandon the game': {}, 'Resign the second seat': { seat: 1 } },
          example: EXAMPLES.abandoned,
        },
      },
    },
    async (request) =>
      services.play.quit(await writeRequestOf(services, request), request.body.seat),
  );
}
