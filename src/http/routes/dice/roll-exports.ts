import { z } from 'zod';
import { csvFile } from '../../../services/archive/csv.js';
import { TABLE_FORMATS, TABLE_MEDIA_TYPES } from '../../../services/archive/downloads.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLE_GAME_ID } from '../../openapi/examples.js';
import { fileAnswer, MINE_FILTERS, sendExport } from '../archive/export-requests.js';
import { gameFilters } from '../archive/game-filters.js';
import type { App } from '../routes.js';

const EXAMPLE_ROLL = {
  gameId: EXAMPLE_GAME_ID,
  round: 1,
  seat: 0,
  player: 'John',
  die1: 6,
  die2: 1,
  score: 7,
  at: '2026-01-02T07:43:02.400Z',
};

export function rollExportRoutes(app: App, services: Services): void {
  app.get(
    '/v1/exports/rolls',
    {
      exposeHeadRoute: false,
      schema: {
        operationId: 'exportRolls',
        summary: 'Export every roll of the dice games that a list keeps',
        tags: ['History'],
        querystring: z.strictObject({
          format: z.enum(TABLE_FORMATS).default('csv'),
          ...gameFilters(services.catalog),
          ...MINE_FILTERS,
        }),
        response: {
          200: fileAnswer(
            'A file with a row for each pair of dice in a completed round, newest game first.',
            TABLE_MEDIA_TYPES,
          ),
        },
        docs: {
          token: 'optional',
          scope: 'read',
          example: {
            'text/csv': csvFile([Object.keys(EXAMPLE_ROLL), Object.values(EXAMPLE_ROLL)]),
            'application/x-ndjson': `${JSON.stringify(EXAMPLE_ROLL)}\n`,
          },
        },
      },
    },
    ({ query }, reply) =>
      sendExport(services, query, reply, (request) => services.exportRolls(request, query.format)),
  );
}
