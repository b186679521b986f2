import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { UNDOING_EXAMPLES } from '../../openapi/undoing-examples.js';
import {
  addressOf,
  callerOf,
  joinRequestOf,
  keyedRequestOf,
  writeRequestOf,
} from '../../requests.js';
import { noQuery, seatField, writeFields } from '../../schemas/fields.js';
import { invitationField } from '../../schemas/visibility.js';
import { arrivalFields } from '../../schemas/new-game.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameParams, sendAdmitted, type App } from '../routes.js';

const common = { tags: ['Play apart'], querystring: noQuery };

export function seatRoutes(app: App, services: Services): void {
  const { game, seatedGame, newMatch } = schemasOf(services.catalog);

  app.post(
    '/v1/games/:id/join',
    {
      schema: {
        ...common,
        operationId: 'joinGame',
        summary: 'Take an open seat, or accept a challenge',
        params: gameParams,
        body: z.strictObject({
          ...arrivalFields,
          seat: seatField(
            'By default the seat that is kept for the caller, else the first open one.',
          ),
          invitation: invitationField,
          ...writeFields,
        }),
        response: { 200: json("The game, and for a guest the seat's token.", seatedGame) },
        docs: {
          token: 'optional',
          scope: 'play',
          isIdempotent: true,
          invitation: 'join',
          errors: [
            'forbidden',
            'not-found',
            'no-open-seat',
            'game-over',
            'stale-version',
            'illegal-move',
          ],
          bodyExamples: { 'As the guest Tom': { name: 'Tom' }, 'As the signed-in account': {} },
          example: EXAMPLES.joined,
        },
      },
    },
    async (request, reply) =>
      sendAdmitted(
        reply,
        await services.join(await joinRequestOf(services, request), request.body),
      ),
  );

  app.post(
    '/v1/games/:id/decline',
    {
      schema: {
        ...common,
        operationId: 'declineGame',
        summary: 'Decline a challenge or a rematch',
        description:
          'Abandons a waiting game that keeps a seat for the caller, for the reason `declined`. ' +
          'On a finished game, with a token of that game, it declines its rematch.',
        params: gameParams,
        body: z.strictObject(writeFields),
        response: { 200: json('The game that was declined.', game) },
        docs: {
          token: 'required',
          scope: 'play',
          isIdempotent: true,
          errors: ['not-found', 'no-open-seat', 'game-over', 'stale-version'],
          bodyExamples: { 'No, thanks': {} },
          example: UNDOING_EXAMPLES.declined,
        },
      },
    },
    async (request) => services.decline(await writeRequestOf(services, request)),
  );

  app.post(
    '/v1/games/:id/rematch',
    {
      schema: {
        ...common,
        operationId: 'rematch',
        summary: 'Offer or accept a rematch',
        description:
          'The same terms, with the first seat moved to the end. The first call makes the game and ' +
          'keeps the other seats for their holders, who make the same call.',
        params: gameParams,
        body: z.strictObject(writeFields),
        response: {
          200: json("The rematch, with the caller's seats taken.", seatedGame),
          201: json('The new game.', seatedGame),
        },
        docs: {
          token: 'required',
          scope: 'play',
          isIdempotent: true,
          hasLocation: true,
          errors: [
            'not-found',
            'game-not-over',
            'game-not-started',
            'game-over',
            'stale-version',
            'illegal-move',
          ],
          bodyExamples: { Again: {} },
          example: EXAMPLES.created,
        },
      },
    },
    async (request, reply) =>
      sendAdmitted(
        reply,
        await services.rematch(await writeRequestOf(services, request), addressOf(request)),
      ),
  );

  app.post(
    '/v1/matchmaking',
    {
      schema: {
        ...common,
        operationId: 'findMatch',
        summary: 'Find an opponent',
        description:
          'Takes the oldest seat that matchmaking opened on the same terms, else opens a game.',
        body: newMatch,
        response: {
          200: json('The game that had a seat.', seatedGame),
          201: json('A new game, waiting for the next caller.', seatedGame),
        },
        docs: {
          token: 'optional',
          scope: 'play',
          isIdempotent: true,
          hasLocation: true,
          errors: ['not-found', 'forbidden', 'illegal-move'],
          bodyExamples: {
            'As John': { type: 'dice', name: 'John' },
            'As Tom': { type: 'dice', name: 'Tom' },
          },
          example: EXAMPLES.joined,
        },
      },
    },
    async (request, reply) => {
      const caller = await callerOf(services, request);
      const keyed = keyedRequestOf(request, caller, null);
      return sendAdmitted(reply, await services.matchmaking.match(request.body, caller, keyed));
    },
  );
}
