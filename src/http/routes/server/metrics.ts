import { z } from 'zod';
import type { Metrics } from '../../metrics.js';
import type { App } from '../routes.js';

const EXAMPLE = `# HELP parlour_games Stored games.
# TYPE parlour_games gauge
parlour_games{type="dice",status="finished"} 1
`;

export function metricsRoutes(app: App, metrics: Metrics): void {
  app.get(
    '/metrics',
    {
      schema: {
        operationId: 'getMetrics',
        summary: 'Fetch metrics for Prometheus',
        tags: ['Server'],
        response: {
          200: {
            description: 'Requests, latency, commits, games and the process.',
            content: { 'text/plain': { schema: z.string() } },
          },
        },
        docs: { token: 'unused', example: { 'text/plain': EXAMPLE } },
      },
    },
    (_request, reply) => {
      reply.type('text/plain; version=0.0.4; charset=utf-8');
      return metrics.render();
    },
  );
}
