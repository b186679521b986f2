// Decides, before any work is done for a request, whether it is served at all.
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import { accountIdOf, NOBODY } from '../services/caller.js';
import { overloaded, rateLimited } from '../services/problem.js';
import type { Services } from '../services/services.js';
import { addressOf, callerOf } from './requests.js';

const MINUTE_MS = 60_000;
const TRACKED_CALLERS = 20_000;

// What watches the server must get through when nothing else does.
const UNLIMITED_ROUTES = new Set(['/health', '/metrics']);

/**
 * Requests that arrive together are served within one turn of the event loop, so the age of the
 * turn is how long this one has waited. The queues of writes have limits of their own.
 */
export function shedBacklog(app: FastifyInstance, maxWaitMs: number): void {
  let turnStartedAt: number | null = null;
  const endTurn = (): void => {
    turnStartedAt = null;
  };

  app.addHook('onRequest', (request, _reply, done) => {
    const now = performance.now();
    if (turnStartedAt === null) {
      turnStartedAt = now;
      setImmediate(endTurn);
    }
    const isShed =
      now - turnStartedAt > maxWaitMs && !UNLIMITED_ROUTES.has(request.routeOptions.url ?? '');
    done(isShed ? overloaded() : undefined);
  });
}

export async function limitRate(
  app: FastifyInstance,
  services: Services,
  perMinute: number,
): Promise<void> {
  if (perMinute === 0) return;
  await app.register(rateLimit, { global: false, cache: TRACKED_CALLERS });
  const count = app.createRateLimit({
    max: perMinute,
    timeWindow: MINUTE_MS,
    async keyGenerator(request) {
      // A bad token is for the route to refuse.
      const caller = await callerOf(services, request).catch(() => NOBODY);
      return accountIdOf(caller) ?? addressOf(request);
    },
  });

  app.addHook('onRequest', async (request) => {
    if (UNLIMITED_ROUTES.has(request.routeOptions.url ?? '')) return;
    const verdict = await count(request);
    if (!verdict.isAllowed && verdict.isExceeded) {
      throw rateLimited(`${perMinute} requests a minute`, verdict.ttlInSeconds);
    }
  });
}
