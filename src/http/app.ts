import cors from '@fastify/cors';
import fastify, { LogController } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Services } from '../services/services.js';
import { limitRate, shedBacklog } from './admission.js';
import { acceptJsonBodies, MAX_BODY_BYTES } from './body.js';
import { guardDoor } from './club-door.js';
import type { StreamTimes } from './event-stream.js';
import { followHost, hostedLogging, type Hosting } from './hosting.js';
import { endIdleConnectionsOnClose } from './idle-connections.js';
import { batchedLog } from './log-stream.js';
import { createMetrics } from './metrics.js';
import { observe, reportFaults, requestIds } from './observe.js';
import { indentIfAsked } from './pretty.js';
import { guardPrivateRoutes } from './privacy.js';
import { noSuchRoute, sendProblem } from './problems.js';
import { indexRoutes } from './route-index.js';
import { ROUTER_OPTIONS } from './router-options.js';
import { accountExportRoutes } from './routes/accounts/account-export.js';
import { accountRoutes } from './routes/accounts/accounts.js';
import { gameExportRoutes } from './routes/archive/game-exports.js';
import { gameListRoutes } from './routes/archive/game-lists.js';
import { historyRoutes } from './routes/archive/history.js';
import { importRoutes } from './routes/archive/imports.js';
import { reviewRoutes } from './routes/archive/reviews.js';
import { hintRoutes } from './routes/bots/hints.js';
import { accessRoutes } from './routes/club/access.js';
import { invitationRoutes } from './routes/club/invitations.js';
import { rollExportRoutes } from './routes/dice/roll-exports.js';
import { rollRoutes } from './routes/dice/rolls.js';
import { diceStatsRoutes } from './routes/dice/stats.js';
import { wordRoutes } from './routes/dictionaries/words.js';
import { accountEventRoutes } from './routes/events/account-events.js';
import { apiKeyRoutes } from './routes/identity/api-keys.js';
import { avatarRoutes } from './routes/identity/avatars.js';
import { sessionRoutes } from './routes/identity/sessions.js';
import { eventRoutes } from './routes/live/events.js';
import { newGameRoutes } from './routes/lobby/new-games.js';
import { seatRoutes } from './routes/lobby/seats.js';
import { moderationRoutes } from './routes/moderation/moderation.js';
import { chatRoutes } from './routes/play/chat.js';
import { playRoutes } from './routes/play/play.js';
import { previewRoutes } from './routes/play/preview.js';
import { presenceRoutes } from './routes/presence/presence.js';
import type { App } from './routes/routes.js';
import { boardRoutes } from './routes/server/boards.js';
import { fileRoutes } from './routes/server/files.js';
import { gameTypeRoutes } from './routes/server/game-types.js';
import { healthRoutes } from './routes/server/health.js';
import { metricsRoutes } from './routes/server/metrics.js';
import { routeListRoutes } from './routes/server/route-list.js';
import { timeRoutes } from './routes/server/time.js';
import { sendPage, wantsPage, webRoutes } from './routes/server/web.js';
import { playerRoutes } from './routes/standings/players.js';
import { tournamentRoutes } from './routes/tournaments/tournaments.js';
import { userRoutes } from './routes/users/users.js';
import { walletRoutes } from './routes/wallets/wallet.js';
import { webhookRoutes } from './routes/webhooks/webhooks.js';
import { offerTextAnswers } from './text-answers.js';
import { refuseUnreadableRequest } from './unreadable-requests.js';
import { SCHEMA_CONTROLLER } from './validation.js';

export type AppOptions = Partial<StreamTimes> &
  Readonly<{
    logLevel: string;
    /** Origins whose pages may call the API. All, unless given. */
    corsOrigins?: '*' | readonly string[];
    /** The addresses and ranges of proxies whose `X-Forwarded-For` is believed. */
    trustedProxies?: readonly string[];
    /** For each caller. 0, the default here, is no limit. */
    rateLimitPerMinute?: number;
    /** The bearer token that `/metrics` asks for, if any. */
    metricsToken?: string;
    /** Beside the log, hears of faults in a game's rules and in the background. */
    onFault?: (error: unknown) => void;
    /** How long a client may take to send its request. */
    requestTimeoutMs?: number;
    /** How long a request may wait behind others before it is shed. */
    maxWaitMs?: number;
  }>;

const PREFLIGHT_MAX_AGE_SECONDS = 7200;

// Ends a client that stops reading its answer, and an idle connection.
const SILENCE_TIMEOUT_MS = 75_000;

/** Assembles the app, and does not listen. */
export async function buildApp(
  services: Services,
  options: AppOptions,
  hosting?: Hosting,
): Promise<App> {
  const { logLevel, corsOrigins = '*', trustedProxies = [], rateLimitPerMinute = 0 } = options;
  const {
    requestTimeoutMs = 15_000,
    maxWaitMs = 2_000,
    heartbeatMs = 15_000,
    slowReaderMs = 10_000,
  } = options;
  const prefix = hosting?.prefix ?? '';
  const site = { prefix, access: services.access };
  const logging = hosting
    ? hostedLogging(hosting, logLevel)
    : { logger: { level: logLevel, stream: batchedLog(process.stdout) }, genReqId: requestIds() };
  const app = fastify({
    ...logging,
    trustProxy: trustedProxies.length > 0 && [...trustedProxies],
    requestTimeout: requestTimeoutMs,
    connectionTimeout: SILENCE_TIMEOUT_MS,
    // A request that has reached a closing server is served; its connection then ends.
    return503OnClosing: false,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: ROUTER_OPTIONS,
    frameworkErrors(error, request, reply) {
      indentIfAsked(request, reply);
      sendProblem(error, request, reply);
    },
    schemaController: SCHEMA_CONTROLLER,
    clientErrorHandler: refuseUnreadableRequest,
    http: {
      requireHostHeader: false,
      headersTimeout: requestTimeoutMs,
      connectionsCheckingInterval: 1_000,
    },
  }).withTypeProvider<ZodTypeProvider>();

  // Node would answer an unknown Expect header itself, with no word of why.
  app.server.on('checkExpectation', (request, response) => app.routing(request, response));
  if (hosting) followHost(app, hosting);
  acceptJsonBodies(app);
  indexRoutes(app, prefix, services.catalog.names);
  offerTextAnswers(app, services);
  guardPrivateRoutes(app, services);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler((request, reply) =>
    wantsPage(request)
      ? sendPage(reply.code(404), site)
      : sendProblem(noSuchRoute(request), request, reply),
  );

  await app.register(cors, {
    origin: corsOrigins === '*' ? corsOrigins : [...corsOrigins],
    methods: ['GET', 'HEAD', 'POST', 'PATCH', 'DELETE'],
    exposedHeaders: 'Location, Retry-After, Content-Disposition, X-Request-Id',
    maxAge: PREFLIGHT_MAX_AGE_SECONDS,
    strictPreflight: false,
  });
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    // A name such as <b> must not make a browser take an answer for a page.
    reply.header('x-content-type-options', 'nosniff');
    indentIfAsked(request, reply);
    done();
  });

  const metrics = createMetrics(services);
  observe(app, services.monitor, metrics);
  if (options.onFault) reportFaults(app, services.monitor, options.onFault);
  if (services.upgradeCopy !== undefined)
    app.log.warn({ copy: services.upgradeCopy }, 'database upgraded; the copy has it as it was');
  shedBacklog(app, maxWaitMs);
  if (rateLimitPerMinute > 0) limitRate(app, services);
  guardDoor(app, services);

  endIdleConnectionsOnClose(app);
  // An open stream or long poll would keep the server from closing.
  app.addHook('preClose', () => services.windDown());

  fileRoutes(app, services.catalog);
  webRoutes(app, site, services.catalog.names);
  boardRoutes(app, services.catalog);
  newGameRoutes(app, services);
  rollRoutes(app, services);
  playRoutes(app, services);
  seatRoutes(app, services);
  eventRoutes(app, services, { heartbeatMs, slowReaderMs });
  chatRoutes(app, services);
  presenceRoutes(app, services);
  tournamentRoutes(app, services);
  moderationRoutes(app, services);
  invitationRoutes(app, services);
  gameListRoutes(app, services);
  historyRoutes(app, services);
  gameExportRoutes(app, services);
  rollExportRoutes(app, services);
  diceStatsRoutes(app, services);
  hintRoutes(app, services);
  previewRoutes(app, services);
  reviewRoutes(app, services);
  await importRoutes(app, services);
  playerRoutes(app, services);
  sessionRoutes(app, services);
  accountRoutes(app, services);
  accountExportRoutes(app, services);
  apiKeyRoutes(app, services);
  userRoutes(app, services);
  accountEventRoutes(app, services, { heartbeatMs, slowReaderMs });
  webhookRoutes(app, services);
  walletRoutes(app, services);
  avatarRoutes(app, services);
  gameTypeRoutes(app, services);
  wordRoutes(app, services);
  routeListRoutes(app);
  timeRoutes(app, services);
  accessRoutes(app, services);
  healthRoutes(app, services);
  metricsRoutes(app, metrics, options.metricsToken);

  await app.ready();
  return app;
}
