// The routes of the web client's files, Swagger UI and OpenAPI. Their packages take a tenth of a
// start, and most servers are first asked for something else, so they are loaded when needed.
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Catalog } from '../../../domain/core/catalog.js';
import { copyHeaders } from '../../raw-headers.js';
import type { App } from '../routes.js';

export function fileRoutes(app: App, catalog: Catalog): void {
  const replies = new WeakMap<IncomingMessage, FastifyReply>();
  let building: Promise<FastifyInstance> | undefined;
  async function build(): Promise<FastifyInstance> {
    const { buildFileApp } = await import('../../file-app.js');
    const { prefix, declared } = app.routeIndex;
    const routes = declared.map(({ method, url, schema }) => ({ method, url, schema }));
    return buildFileApp({ prefix, catalog, routes, replyTo: (raw) => replies.get(raw) });
  }
  const fileApp = (): Promise<FastifyInstance> =>
    (building ??= build().catch((error: unknown) => {
      // The cause may pass, as a lack of file handles does.
      building = undefined;
      throw error;
    }));

  for (const path of ['/assets/*', '/docs', '/docs/yaml', '/docs/static/*']) {
    app.get(path, ({ raw }, reply) => {
      replies.set(raw, reply);
      copyHeaders(reply);
      fileApp().then(
        (files) => files.routing(raw, reply.raw),
        (error: unknown) => reply.send(error),
      );
    });
  }
  app.get('/docs/static/index.html', (_request, reply) => reply.redirect('/docs/'));
  for (const path of ['/openapi.json', '/docs/json'])
    app.get(path, async () => (await fileApp()).swagger());
}
