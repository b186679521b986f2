// Decides, before any work is done for a request, whether it is served at all.
import type { FastifyInstance } from 'fastify';
import { accountIdOf, NOBODY } from '../services/core/caller.js';
import { pastLimit } from '../services/core/problem.js';
import type { Services } from '../services/services.js';
import { paceLongReads } from './long-reads.js';
import { addressOf, identify } from './requests.js';
import { limitWritesUnderWay } from './writes-under-way.js';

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
    done(isShed ? pastLimit(`a wait of ${maxWaitMs / 1000} s behind other requests`) : undefined);
  });
}

export function limitRate(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', async (request) => {
    if (UNLIMITED_ROUTES.has(request.routeOptions.url ?? '')) return;
    const address = addressOf(request);
    services.visitors.notice(address);
    // A bad token is for the route to refuse.
    const caller = await identify(services, request).catch(() => NOBODY);
    await services.requests.take(accountIdOf(caller) ?? address);
  });
  limitWritesUnderWay(app);
  paceLongReads(app, services.visitors);
}
