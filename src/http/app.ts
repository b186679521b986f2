import cors from '@fastify/cors';
import fastify, { LogController } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Services } from '../services/services.js';
import { acceptJsonBodies, MAX_BODY_BYTES } from './body.js';
import { registerOpenApi } from './openapi/document.js';
import { registerSwaggerUi } from './openapi/swagger-ui.js';
import { noSuchRoute, sendProblem } from './problems.js';
import { gameTypeRoutes } from './routes/game-types.js';
import { healthRoutes } from './routes/health.js';
import { historyRoutes } from './routes/history.js';
import { playRoutes } from './routes/play.js';
import { playerRoutes } from './routes/players.js';
import type { App } from './routes/routes.js';
import { refuseUnreadableRequest } from './unreadable-requests.js';
import { validatorCompiler } from './validation.js';

export type AppOptions = Readonly<{
  logLevel: string;
  /** Origins whose pages may call the API. All, unless given. */
  corsOrigins?: '*' | readonly string[];
}>;

const PREFLIGHT_MAX_AGE_SECONDS = 7200;

/** Assembles the app, and does not listen. */
export async function buildApp(services: Services, options: AppOptions): Promise<App> {
  const { logLevel, corsOrigins = '*' } = options;
  const app = fastify({
    logger: { level: logLevel },
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: { ignoreTrailingSlash: true, ignoreDuplicateSlashes: true },
    frameworkErrors: sendProblem,
    clientErrorHandler: refuseUnreadableRequest,
    http: { requireHostHeader: false },
  }).withTypeProvider<ZodTypeProvider>();

  // Node would answer an unknown Expect header itself, with no word of why.
  app.server.on('checkExpectation', (request, response) => app.routing(request, response));
  acceptJsonBodies(app);
  app.setValidatorCompiler(validatorCompiler);
  // Views are built from named fields, and the tests hold every answer to its schema.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler((request, reply) => sendProblem(noSuchRoute(request), request, reply));

  await app.register(cors, {
    origin: corsOrigins === '*' ? corsOrigins : [...corsOrigins],
    methods: ['GET', 'HEAD', 'POST', 'PATCH', 'DELETE'],
    exposedHeaders: ['Location', 'Retry-After', 'Content-Disposition'],
    maxAge: PREFLIGHT_MAX_AGE_SECONDS,
    strictPreflight: false,
  });
  app.addHook('onRequest', (_request, reply, done) => {
    // A name such as <b> must not make a browser take an answer for a page.
    reply.header('x-content-type-options', 'nosniff');
    done();
  });

  await registerOpenApi(app);
  await registerSwaggerUi(app);
  app.get('/', (_request, reply) => reply.redirect('docs'));
  playRoutes(app, services);
  historyRoutes(app, services);
  playerRoutes(app, services);
  gameTypeRoutes(app);
  healthRoutes(app, services);

  await app.ready();
  return app;
}
