import { z } from 'zod';
import { MAX_ENTRANTS } from '../../../domain/tournaments/limits.js';
import { TOURNAMENT_STATUSES } from '../../../domain/tournaments/tournament.js';
import { invalidField } from '../../../services/core/problem.js';
import type { Services } from '../../../services/services.js';
import { LONG_READ } from '../../long-reads.js';
import { json, type RouteDocs } from '../../openapi/route-docs.js';
import { TOURNAMENT_EXAMPLES } from '../../openapi/tournament-examples.js';
import { addressOf, callerOf } from '../../requests.js';
import { pageFields, pageOf, queryBoolean, queryNumber } from '../../schemas/fields.js';
import { countUpTo } from '../../schemas/tournament-requests.js';
import {
  entrantSchema,
  standingsSchema,
  tournamentRoundSchema,
  tournamentSchema,
} from '../../schemas/tournament.js';
import { waitFields, waitOf } from '../../waiting.js';
import { requireTypeFilter, typeFilter } from '../known-types.js';
import type { App } from '../routes.js';
import { ofTournament, TAGS } from './common.js';

const asCaller = { token: 'optional', scope: 'read' } satisfies RouteDocs;

const entrantsPage = z.strictObject({
  cursor: pageFields.cursor,
  limit: queryNumber(countUpTo(MAX_ENTRANTS))
    .default(MAX_ENTRANTS)
    .describe('The most items on a page. By default all entrants fit on one.'),
});

export function tournamentReadRoutes(app: App, services: Services): void {
  const { tournaments } = services;

  app.get(
    '/v1/tournaments',
    {
      ...LONG_READ,
      schema: {
        operationId: 'listTournaments',
        summary: 'List tournaments',
        tags: TAGS,
        querystring: z.strictObject({
          status: z.enum(TOURNAMENT_STATUSES).optional(),
          type: typeFilter(services.catalog),
          mine: queryBoolean()
            .optional()
            .describe('Those that the calling account organises or is in, of any visibility.'),
          ...pageFields,
        }),
        response: { 200: json('Public tournaments, newest first.', pageOf(tournamentSchema)) },
        docs: { ...asCaller, example: TOURNAMENT_EXAMPLES.list },
      },
    },
    async (request) => {
      const { query } = request;
      const caller = await callerOf(services, request);
      await requireTypeFilter(services, query.type);
      return tournaments.list({ ...query, caller });
    },
  );

  app.get(
    '/v1/tournaments/:id',
    {
      schema: {
        ...ofTournament,
        operationId: 'getTournament',
        summary: 'Fetch a tournament, or wait for it to change',
        querystring: z.strictObject(
          waitFields('For a long poll: answer once the version is above this.'),
        ),
        response: { 200: json("The tournament, and the caller's games in it.", tournamentSchema) },
        docs: {
          ...asCaller,
          invitation: 'look',
          errors: ['not-found'],
          example: TOURNAMENT_EXAMPLES.running,
        },
      },
    },
    async (request, reply) => {
      const { params, query } = request;
      if (query.after === undefined && query.wait !== undefined)
        throw invalidField('after', 'Say which version to wait beyond.');
      const wait = query.after === undefined ? undefined : waitOf(query, reply);
      return tournaments.get(params.id, await callerOf(services, request), wait);
    },
  );

  app.get(
    '/v1/tournaments/:id/entrants',
    {
      ...LONG_READ,
      schema: {
        ...ofTournament,
        operationId: 'listEntrants',
        summary: "List a tournament's entrants",
        querystring: entrantsPage,
        response: { 200: json('In order of entry.', pageOf(entrantSchema)) },
        docs: { ...asCaller, errors: ['not-found'], example: TOURNAMENT_EXAMPLES.entrants },
      },
    },
    async (request) =>
      tournaments.entrants(request.params.id, await callerOf(services, request), request.query),
  );

  app.get(
    '/v1/tournaments/:id/rounds',
    {
      ...LONG_READ,
      schema: {
        ...ofTournament,
        operationId: 'listTournamentRounds',
        summary: "List a tournament's rounds, with their pairings and results",
        querystring: z.strictObject({
          round: queryNumber(countUpTo()).optional().describe('Only this round.'),
          ...pageFields,
        }),
        response: {
          200: json(
            'The rounds paired so far, oldest first. A page of many games may end before `limit`.',
            pageOf(tournamentRoundSchema),
          ),
        },
        docs: { token: 'if-private', errors: ['not-found'], example: TOURNAMENT_EXAMPLES.rounds },
      },
    },
    ({ params, query }) => tournaments.rounds(params.id, query),
  );

  app.get(
    '/v1/tournaments/:id/standings',
    {
      ...LONG_READ,
      schema: {
        ...ofTournament,
        operationId: 'getStandings',
        summary: "Fetch a tournament's standings",
        querystring: entrantsPage,
        response: { 200: json('Best first, from every result so far.', standingsSchema) },
        docs: {
          token: 'if-private',
          errors: ['not-found'],
          example: TOURNAMENT_EXAMPLES.standings,
        },
      },
    },
    (request) => tournaments.standings(request.params.id, request.query, addressOf(request)),
  );
}
