// Creating a tournament, and coming and going.
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { NEW_TOURNAMENTS, TOURNAMENT_EXAMPLES } from '../../openapi/tournament-examples.js';
import { addressOf, callerOf, keyedRequestOf } from '../../requests.js';
import { noQuery } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { entrySchema, withdrawalSchema } from '../../schemas/tournament-requests.js';
import {
  createdTournamentSchema,
  joinedTournamentSchema,
  tournamentSchema,
} from '../../schemas/tournament.js';
import type { App } from '../routes.js';
import { ofTournament, TAGS, tournamentRequestOf } from './common.js';

export function enteringRoutes(app: App, services: Services): void {
  app.post(
    '/v1/tournaments',
    {
      schema: {
        operationId: 'createTournament',
        summary: 'Create a tournament',
        description: 'It is open for entries until it is started. It needs no account.',
        tags: TAGS,
        querystring: noQuery,
        body: schemasOf(services.catalog).newTournament,
        response: {
          201: json("The tournament, and the organiser's token.", createdTournamentSchema),
        },
        docs: {
          token: 'optional',
          scope: 'manage',
          isIdempotent: true,
          hasLocation: true,
          errors: ['not-found', 'limit-reached'],
          bodyExamples: NEW_TOURNAMENTS,
          example: TOURNAMENT_EXAMPLES.created,
        },
      },
    },
    async (request, reply) => {
      const caller = await callerOf(services, request);
      const keyed = keyedRequestOf(request, caller, null);
      const address = addressOf(request);
      const created = await services.newTournaments.create(request.body, caller, keyed, address);
      reply.code(201).header('location', `/v1/tournaments/${created.id}`);
      return created;
    },
  );

  app.post(
    '/v1/tournaments/:id/join',
    {
      schema: {
        ...ofTournament,
        operationId: 'joinTournament',
        summary: 'Enter a tournament, or accept an invitation to one',
        description: 'After the start, only a Swiss takes new entrants.',
        querystring: noQuery,
        body: entrySchema,
        response: {
          200: json("The tournament, and for a guest their games' token.", joinedTournamentSchema),
        },
        docs: {
          token: 'optional',
          scope: 'play',
          invitation: 'join',
          isIdempotent: true,
          errors: [
            'not-found',
            'already-entered',
            'name-taken',
            'tournament-started',
            'tournament-over',
            'limit-reached',
          ],
          bodyExamples: {
            'As the guest Bea': { name: 'Bea' },
            'As the signed-in account': {},
            'A bot, from the organiser': { bot: 'easy' },
          },
          example: TOURNAMENT_EXAMPLES.joined,
        },
      },
    },
    async (request) =>
      services.entering.join(
        await tournamentRequestOf(services, request, { needsToken: false }),
        request.body,
      ),
  );

  app.post(
    '/v1/tournaments/:id/withdraw',
    {
      schema: {
        ...ofTournament,
        operationId: 'withdrawFromTournament',
        summary: 'Withdraw from a tournament',
        description:
          "The entrant forfeits the rest of the round's games, and is not paired again. " +
          'The organiser can withdraw anybody. Before the start, the entry can be made again.',
        querystring: noQuery,
        body: withdrawalSchema,
        response: { 200: json('The tournament.', tournamentSchema) },
        docs: {
          token: 'required',
          scope: 'play',
          isIdempotent: true,
          errors: ['not-found', 'tournament-over'],
          bodyExamples: { 'The third entrant': { entrant: 3 }, Oneself: {} },
          example: TOURNAMENT_EXAMPLES.open,
        },
      },
    },
    async (request) =>
      services.withdrawing.withdraw(
        await tournamentRequestOf(services, request),
        request.body.entrant,
      ),
  );
}
