// An app of its own for files and OpenAPI, because Fastify takes no plugin once it has started.
import type { IncomingMessage } from 'node:http';
import { fileURLToPath } from 'node:url';
import serveStatic from '@fastify/static';
import fastify, { type FastifyInstance, type FastifyReply, type RouteOptions } from 'fastify';
import type { Catalog } from '../domain/core/catalog.js';
import { packageFile } from '../package-files.js';
import { registerOpenApi } from './openapi/document.js';
import { registerSwaggerUi } from './openapi/swagger-ui.js';
import { ROUTER_OPTIONS } from './router-options.js';
import { SCHEMA_CONTROLLER } from './validation.js';

type Needs = Readonly<{
  prefix: string;
  catalog: Catalog;
  /** The API's, which are only described here. */
  routes: readonly Pick<RouteOptions, 'method' | 'url' | 'schema'>[];
  /** The main app's reply to the same request, which sends every refusal. */
  replyTo: (raw: IncomingMessage) => FastifyReply | undefined;
}>;

export async function buildFileApp(needs: Needs): Promise<FastifyInstance> {
  const { prefix, catalog, routes, replyTo } = needs;
  const app = fastify({ routerOptions: ROUTER_OPTIONS, schemaController: SCHEMA_CONTROLLER });
  app.setNotFoundHandler(({ raw }, reply) => {
    reply.hijack();
    replyTo(raw)?.callNotFound();
  });
  app.setErrorHandler((error, { raw }, reply) => {
    reply.hijack();
    void replyTo(raw)?.send(error);
  });

  await registerOpenApi(app, prefix, catalog);
  await registerSwaggerUi(app, prefix);
  await app.register(serveStatic, {
    root: fileURLToPath(packageFile('dist/web/assets')),
    prefix: '/assets/',
    decorateReply: false,
    index: false,
    preCompressed: true,
    // A file's name changes with its content.
    immutable: true,
    maxAge: '1y',
  });
  for (const route of routes)
    app.route({ ...route, handler: (_request, reply) => reply.callNotFound() });
  await app.ready();
  return app;
}
