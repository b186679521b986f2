import { z } from 'zod';
import { pairSchema } from '../../domain/dice/die.js';
import { dice } from '../../domain/dice/rules.js';
import type { Services } from '../../services/services.js';
import { EXAMPLES } from '../openapi/examples.js';
import { json, type RouteDocs } from '../openapi/route-docs.js';
import { callerOf, keyedRequestOf, writeRequestOf } from '../requests.js';
import { noQuery, seatField, viewSeatField, writeFields } from '../schemas/fields.js';
import { gameSchema, gameWithTokenSchema } from '../schemas/game.js';
import { newGameSchema } from '../schemas/new-game.js';
import { refTo, TYPE_SCHEMAS } from '../schemas/per-type.js';
import { gameParams, type App } from './routes.js';

const gameWrite = {
  tags: ['Play'],
  params: gameParams,
  querystring: z.strictObject({ seat: viewSeatField }),
  response: { 200: json('The game after the write, which is on disk.', gameSchema) },
};

const writeDocs = {
  token: 'required',
  isIdempotent: true,
  errors: ['not-found', 'not-your-turn', 'game-over', 'stale-version', 'illegal-move'],
} satisfies Partial<RouteDocs>;

// Which schema a move must fit depends on the game, so it is checked once the game is loaded.
const anyMove = z
  .unknown()
  .refine(
    (move) => move !== undefined,
    'This field is required. Send one of the moves in you.legal.',
  )
  .meta({ anyOf: TYPE_SCHEMAS.map(({ move }) => ({ $ref: refTo(move, 'Input') })) });

export function playRoutes(app: App, services: Services): void {
  app.post(
    '/v1/games',
    {
      schema: {
        operationId: 'createGame',
        summary: 'Create a game',
        tags: ['Play'],
        querystring: noQuery,
        body: newGameSchema,
        response: { 201: json('The game, and the token that plays it.', gameWithTokenSchema) },
        docs: {
          token: 'optional',
          isIdempotent: true,
          hasLocation: true,
          bodyExamples: {
            'John against Tom': { players: ['John', 'Tom'] },
            'With real dice': { players: ['John', 'Tom'], options: { dice: 'manual' } },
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
      const keyed = keyedRequestOf(request, callerOf(services, request), null);
      const game = await services.newGames.create(request.body, keyed);
      reply.code(201).header('location', `/v1/games/${game.id}`);
      return game;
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
    (request) =>
      services.play.roll(writeRequestOf(services, request), request.body.dice, request.body.seat),
  );

  app.post(
    '/v1/games/:id/moves',
    {
      schema: {
        ...gameWrite,
        operationId: 'makeMove',
        summary: 'Make one move',
        body: z.strictObject({
          move: anyMove,
          seat: seatField("By default, the caller's first seat that is to act."),
          ...writeFields,
        }),
        docs: {
          ...writeDocs,
          bodyExamples: { 'Roll for one seat': { move: { type: 'roll' } } },
          example: EXAMPLES.moved,
        },
      },
    },
    (request) =>
      services.play.move(writeRequestOf(services, request), request.body.move, request.body.seat),
  );

  app.post(
    '/v1/games/:id/quit',
    {
      schema: {
        ...gameWrite,
        operationId: 'quitGame',
        summary: 'Resign a seat, or abandon the game',
        body: z.strictObject({
          seat: seatField('The seat that resigns. Without it, the game is abandoned.'),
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
    (request) => services.play.quit(writeRequestOf(services, request), request.body.seat),
  );
}
