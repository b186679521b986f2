// What only the organiser can do.
import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { json, type RouteDocs } from '../../openapi/route-docs.js';
import { TOURNAMENT_EXAMPLES } from '../../openapi/tournament-examples.js';
import { noQuery } from '../../schemas/fields.js';
import { resultSchema, startSchema } from '../../schemas/tournament-requests.js';
import { tournamentSchema } from '../../schemas/tournament.js';
import type { App } from '../routes.js';
import { ofTournament, tournamentRequestOf } from './common.js';

const common = {
  ...ofTournament,
  querystring: noQuery,
  response: { 200: json('The tournament.', tournamentSchema) },
};

const access = { token: 'required', scope: 'manage', isIdempotent: true } satisfies RouteDocs;

const ENDINGS = [
  {
    name: 'finish',
    summary: 'Finish a tournament early',
    description: 'The standings count as they are, and running games are abandoned.',
    errors: ['tournament-not-started'],
    example: TOURNAMENT_EXAMPLES.finished,
  },
  {
    name: 'cancel',
    summary: 'Cancel a tournament',
    description: 'It has no winner, and running games are abandoned.',
    errors: [],
    example: TOURNAMENT_EXAMPLES.cancelled,
  },
] as const;

export function organisingRoutes(app: App, services: Services): void {
  app.post(
    '/v1/tournaments/:id/start',
    {
      schema: {
        ...common,
        operationId: 'startTournament',
        summary: 'Start a tournament',
        description:
          'Pairs round 1. Each later round starts when the one before has all its results.',
        body: startSchema,
        docs: {
          ...access,
          errors: [
            'not-found',
            'tournament-over',
            'tournament-started',
            'too-few-entrants',
            'too-many-rounds',
            'limit-reached',
          ],
          bodyExamples: { Now: {} },
          example: TOURNAMENT_EXAMPLES.running,
        },
      },
    },
    async (request) =>
      services.organising.start(await tournamentRequestOf(services, request), request.body.rounds),
  );

  for (const { name, summary, description, errors, example } of ENDINGS) {
    app.post(
      `/v1/tournaments/:id/${name}`,
      {
        schema: {
          ...common,
          operationId: `${name}Tournament`,
          summary,
          description,
          body: z.strictObject({}),
          docs: {
            ...access,
            errors: ['not-found', 'tournament-over', ...errors],
            bodyExamples: { Now: {} },
            example,
          },
        },
      },
      async (request) => services.organising[name](await tournamentRequestOf(services, request)),
    );
  }

  app.post(
    '/v1/tournaments/:id/results',
    {
      schema: {
        ...common,
        operationId: 'decidePairing',
        summary: 'Enter the result of a game that is stuck, or was played on a real board',
        description: 'A running game is abandoned. A result that has `canBeCorrected` is replaced.',
        body: resultSchema,
        docs: {
          ...access,
          errors: [
            'not-found',
            'tournament-not-started',
            'tournament-over',
            'already-decided',
            'limit-reached',
          ],
          bodyExamples: {
            'A win on board 1': { board: 1, scores: [1, 0] },
            'A correction, to a draw': { round: 1, board: 1, game: 1, scores: [0.5, 0.5] },
            'Neither player came': { board: 1, scores: [0, 0], forfeit: true },
          },
          example: TOURNAMENT_EXAMPLES.running,
        },
      },
    },
    async (request) =>
      services.organising.decide(await tournamentRequestOf(services, request), request.body),
  );
}
