// A log line and a measurement for every request.
import { randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { RulesFault } from '../domain/core/rules-fault.js';
import { isUuid } from '../services/core/game-ids.js';
import type { Monitor } from '../services/core/monitor.js';
import type { Metrics } from './metrics.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** A stream or a long poll, whose time says nothing about the server's speed. */
    isWaiting: boolean;
  }
}

/** Unique across restarts, and cheaper than a UUID each. */
export function requestIds(): () => string {
  const prefix = randomBytes(4).toString('hex');
  let count = 0;
  return () => `${prefix}-${(count += 1)}`;
}

function idOf({ params }: FastifyRequest): string | undefined {
  const { id } = (params ?? {}) as { id?: string };
  return id !== undefined && isUuid(id) ? id : undefined;
}

export function observe(app: FastifyInstance, monitor: Monitor, metrics: Metrics): void {
  monitor.on('fault', (err, id) => app.log.error({ err, id }, 'fault'));
  app.decorateRequest('problemCode');
  app.decorateRequest('isWaiting', false);

  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    // The route's pattern, never the URL or a header: people put tokens in the wrong places.
    const route = request.routeOptions.url ?? 'unknown';
    const { method } = request;
    metrics.countRequest({ method, route, status }, request.isWaiting ? null : elapsedTime / 1000);
    const ms = Math.round(elapsedTime * 10) / 10;
    request.log.info(
      { method, route, id: idOf(request), status, code: request.problemCode, ms },
      'request',
    );
    done();
  });
}

export function reportFaults(
  app: FastifyInstance,
  monitor: Monitor,
  report: (error: unknown) => void,
): void {
  monitor.on('fault', (error) => report(error));
  app.addHook('onError', (_request, _reply, error, done) => {
    if (error instanceof RulesFault) report(error);
    done();
  });
}
