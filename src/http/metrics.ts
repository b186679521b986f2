import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { STATUSES } from '../domain/core/game.js';
import type { Services } from '../services/services.js';

type RequestLabels = Readonly<{ method: string; route: string; status: number }>;

export type Metrics = Readonly<{
  countRequest(labels: RequestLabels, seconds: number | null): void;
  /** In Prometheus's text format. */
  render(): Promise<string>;
}>;

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

let processRegistry: Registry | undefined;

/** These watch the process for as long as it lives, so all its servers share one set. */
function processMetrics(): Registry {
  if (processRegistry === undefined) {
    processRegistry = new Registry();
    collectDefaultMetrics({ register: processRegistry });
  }
  return processRegistry;
}

export function createMetrics(services: Services): Metrics {
  const registry = Registry.merge([processMetrics()]);
  const registers = [registry];

  const requests = new Counter({
    name: 'parlour_http_requests_total',
    help: 'Requests answered.',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  const latency = new Histogram({
    name: 'parlour_http_request_duration_seconds',
    help: 'From a request to the end of its answer.',
    labelNames: ['method', 'route'],
    buckets: SECONDS,
    registers,
  });
  const commits = new Counter({
    name: 'parlour_commits_total',
    help: 'Commits, by whether the database failed.',
    labelNames: ['result'],
    registers,
  });
  const batchSize = new Histogram({
    name: 'parlour_commit_batch_size',
    help: 'Writes that shared a commit.',
    buckets: [1, 2, 4, 8, 16, 32, 64, 128, 256, 1024],
    registers,
  });
  const commitTime = new Histogram({
    name: 'parlour_commit_duration_seconds',
    help: 'The time of a commit, with its sync.',
    buckets: SECONDS,
    registers,
  });
  const games = new Gauge({
    name: 'parlour_games',
    help: 'Stored games.',
    labelNames: ['type', 'status'],
    registers,
  });

  const watchers = new Gauge({
    name: 'parlour_watchers',
    help: 'Open streams and long polls.',
    registers,
  });

  const engineTasksWaiting = new Gauge({
    name: 'parlour_thinkers_waiting',
    help: 'Bot moves, hints and moves under review that wait for a thread.',
    registers,
  });

  services.monitor.on('commit', ({ writes, seconds, hasFailed }) => {
    commits.inc({ result: hasFailed ? 'failed' : 'ok' });
    batchSize.observe(writes);
    commitTime.observe(seconds);
  });

  return {
    countRequest(labels, seconds) {
      requests.inc(labels);
      if (seconds !== null)
        latency.observe({ method: labels.method, route: labels.route }, seconds);
    },
    async render() {
      const counts = await services.countGames();
      for (const type of services.catalog.names)
        STATUSES.forEach((status) => games.set({ type, status }, 0));
      for (const { type, status, count } of counts) games.set({ type, status }, count);
      watchers.set(services.feed.size);
      engineTasksWaiting.set(services.enginePool.waiting);
      return registry.metrics();
    },
  };
}
