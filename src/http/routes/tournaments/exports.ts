import { z } from 'zod';
import { NOBODY } from '../../../services/core/caller.js';
import type { Services } from '../../../services/services.js';
import { tournamentExportMediaTypes } from '../../../services/tournaments/exports.js';
import { sendDownload } from '../../download.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { TOURNAMENT_EXAMPLES } from '../../openapi/tournament-examples.js';
import { addressOf } from '../../requests.js';
import { fileAnswer } from '../archive/export-requests.js';
import type { App } from '../routes.js';
import { ofTournament } from './common.js';

export function tournamentExportRoutes(app: App, services: Services): void {
  const mediaTypes = tournamentExportMediaTypes(services.catalog);

  app.get(
    '/v1/tournaments/:id/export',
    {
      exposeHeadRoute: false,
      schema: {
        ...ofTournament,
        operationId: 'exportTournament',
        summary: "Export a tournament's cross-table, or its games",
        querystring: z.strictObject({
          format: z
            .enum(Object.keys(mediaTypes))
            .default('csv')
            .describe("`csv` is the cross-table. A type's own format has the finished games."),
        }),
        response: { 200: fileAnswer('A file.', mediaTypes) },
        docs: {
          token: 'if-private',
          errors: ['not-found'],
          example: { ...EXAMPLES.exports, ...TOURNAMENT_EXAMPLES.exports },
        },
      },
    },
    async (request, reply) => {
      const { params, query } = request;
      const address = addressOf(request);
      const download = await services.tournamentExports.download(params.id, query.format, address);
      await services.downloadSlots.run({ address, caller: NOBODY }, () => {
        request.isWaiting = true;
        return sendDownload(reply, download);
      });
    },
  );
}
