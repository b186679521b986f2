import fastify from 'fastify';
import { onTestFinished } from 'vitest';
import { parlourPlugin } from '../../src/index.js';
import { scratchFile } from './scratch.js';

/** Somebody's own Fastify app, which is closed after the test. */
export function newHost(options) {
  const host = fastify(options);
  onTestFinished(() => host.close());
  return host;
}

export const mountIn = (host, prefix, { file = scratchFile(), ...options } = {}) =>
  host.register(parlourPlugin, { prefix, databaseUrl: `file:${file}`, botDelayMs: 0, ...options });

/** Gives the host's origin. */
export const listenOn = (host) => host.listen({ host: '127.0.0.1', port: 0 });
