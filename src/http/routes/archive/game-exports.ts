import { z } from 'zod';
import { csvFile } from '../../../services/archive/csv.js';
import { gameExportMediaTypes } from '../../../services/archive/game-exports.js';
import { gameTable } from '../../../services/archive/game-table.js';
import type { GameView } from '../../../domain/core/view.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLES } from '../../openapi/examples.js';
import type { App } from '../routes.js';
import { fileAnswer, MINE_FILTERS, sendExport } from './export-requests.js';
import { gameFilters } from './game-filters.js';

function examples(): object {
  const game = { ...(EXAMPLES.finished as GameView), you: null };
  const { titles, rowOf } = gameTable(game.players.length, false);
  return {
    ...EXAMPLES.exports,
    'text/csv': csvFile([titles, rowOf(game)]),
    'application/x-ndjson': `${JSON.stringify(game)}\n`,
  };
}

export function gameExportRoutes(app: App, services: Services): void {
  const mediaTypes = gameExportMediaTypes(services.catalog);

  app.get(
    '/v1/exports/games',
    {
      exposeHeadRoute: false,
      schema: {
        operationId: 'exportGames',
        summary: 'Export all the games that a list keeps',
        tags: ['History'],
        querystring: z.strictObject({
          format: z
            .enum(Object.keys(mediaTypes))
            .default('csv')
            .describe("A type's own format, such as `pgn`, keeps the games of that type."),
          ...gameFilters(services.catalog),
          ...MINE_FILTERS,
        }),
        response: { 200: fileAnswer('A file of the games, newest first.', mediaTypes) },
        docs: { token: 'optional', scope: 'read', example: examples() },
      },
    },
    ({ query }, reply) =>
      sendExport(services, query, reply, (request) =>
        services.gameExports.download(request, query.format),
      ),
  );
}
