import { z } from 'zod';
import { TAKEBACK_ANSWERS } from '../../../domain/core/takebacks.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { UNDOING_EXAMPLES } from '../../openapi/undoing-examples.js';
import { writeRequestOf } from '../../requests.js';
import { seatField, userField, writeFields } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameWriteSchema, writeDocs } from '../game-write.js';
import type { App } from '../routes.js';

export function playRoutes(app: App, services: Services): void {
  const schemas = schemasOf(services.catalog);
  const gameWrite = gameWriteSchema(services.catalog);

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
          externalId: userField,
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
          externalId: userField,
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

  const undoDocs = {
    ...writeDocs,
    errors: writeDocs.errors.filter((code) => code !== 'not-your-turn'),
  };
  const actorFields = {
    seat: seatField("Who acts. Without it, all the caller's seats."),
    externalId: userField,
    ...writeFields,
  };

  app.post(
    '/v1/games/:id/call-off',
    {
      schema: {
        ...gameWrite,
        operationId: 'callOffGame',
        summary: "End a game without a result, before one's first move",
        description:
          'Works while `you.canCallOff` is true. A rated or wallet game with chance or secrets cannot be called off.',
        body: z.strictObject(actorFields),
        docs: {
          ...undoDocs,
          bodyExamples: { 'Call it off': {} },
          example: UNDOING_EXAMPLES.calledOff,
        },
      },
    },
    async (request) =>
      services.play.callOff(await writeRequestOf(services, request), request.body.seat),
  );

  app.post(
    '/v1/games/:id/takeback',
    {
      schema: {
        ...gameWrite,
        operationId: 'takeback',
        summary: "Ask to take back one's last move, or answer such a request",
        description:
          'For a game with `takebacks`. A bot accepts at once. A takeback adds an entry, and makes the game `practice`.',
        body: z.strictObject({
          answer: z.enum(TAKEBACK_ANSWERS).optional().describe('Without it, the caller asks.'),
          ...actorFields,
        }),
        docs: {
          ...undoDocs,
          bodyExamples: { Ask: {}, Accept: { answer: 'accept' }, Decline: { answer: 'decline' } },
          example: UNDOING_EXAMPLES.asked,
        },
      },
    },
    async (request) => {
      const { answer, seat } = request.body;
      return services.play.takeback(await writeRequestOf(services, request), answer, seat);
    },
  );
}
