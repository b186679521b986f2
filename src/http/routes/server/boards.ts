// Serves the boards of one's own games. Each file has a route of its own, so that no request can name
// what lies beside it. They are outside /v1, because a browser sends no token with an import.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Catalog } from '../../../domain/core/catalog.js';
import { problem } from '../../../services/core/problem.js';
import type { App } from '../routes.js';
import { boardFilesOf } from './board-files.js';

export const boardPathOf = (type: string): string => `/assets/boards/${type}.js`;

export function boardRoutes(app: App, catalog: Catalog): void {
  for (const [type, file] of boardFilesOf(catalog)) {
    app.get(boardPathOf(type), async (request, reply) => {
      // Read each time, so that an edit shows on a reload.
      const source = await readFile(file).catch((error: unknown) => {
        request.log.error({ err: error, type }, 'a board cannot be read');
        throw problem('not-found', `The board of ${type} cannot be read. The log says why.`);
      });
      const hash = createHash('sha256').update(source).digest('base64url');
      reply.headers({ etag: `"${hash}"`, 'cache-control': 'no-cache' });
      // A proxy that compresses may have weakened the tag, or added to it.
      if (request.headers['if-none-match']?.includes(hash)) return reply.code(304).send();
      return reply.type('text/javascript; charset=utf-8').send(source);
    });
  }
}
