import { hash, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { problem } from '../../../services/core/problem.js';
import type { Metrics } from '../../metrics.js';
import { tokenOf } from '../../requests.js';
import type { App } from '../routes.js';

const EXAMPLE = `# HELP parlour_games Stored games.
# TYPE parlour_games gauge
parlour_games{type="dice",status="finished"} 1
`;

/** Compares hashes, so that the time taken tells neither the token's start nor its length. */
const isSame = (one: string, other: string): boolean =>
  timingSafeEqual(hash('sha256', one, 'buffer'), hash('sha256', other, 'buffer'));

export function metricsRoutes(app: App, metrics: Metrics, token?: string): void {
  app.get(
    '/metrics',
    {
      schema: {
        operationId: 'getMetrics',
        summary: 'Fetch metrics for Prometheus',
        description: 'Where the server has a `METRICS_TOKEN`, send that as the bearer token.',
        tags: ['Server'],
        response: {
          200: {
            description: 'Requests, latency, commits, games and the process.',
            content: { 'text/plain': { schema: z.string() } },
          },
        },
        docs: { token: 'unused', errors: ['unauthenticated'], example: { 'text/plain': EXAMPLE } },
      },
    },
    (request, reply) => {
      if (token !== undefined && !isSame(tokenOf(request) ?? '', token))
        throw problem('unauthenticated', "Send this server's METRICS_TOKEN as the bearer token.");
      reply.type('text/plain; version=0.0.4; charset=utf-8');
      return metrics.render();
    },
  );
}
