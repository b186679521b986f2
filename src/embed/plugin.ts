import type { FastifyInstance, FastifyPluginAsync, RegisterOptions } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import { refuseInGameModule } from './game-module-guard.js';
import type { ParlourOptions } from './types.js';

async function register(
  host: FastifyInstance,
  // Fastify has applied its own options already.
  { prefix: _prefix, logSerializers: _serializers, ...options }: ParlourOptions & RegisterOptions,
): Promise<void> {
  refuseInGameModule('parlourPlugin');
  // Loaded only now, since each of the bots' threads imports `parlour` with a game's module.
  const { mountSettings } = await import('./options.js');
  const { mount } = await import('../http/mount.js');
  await mount(host, { ...mountSettings(options), logLevel: options.logLevel ?? host.log.level });
}

/** `app.register(parlourPlugin, { prefix: '/games' })` serves all of Parlour under `/games`. */
export const parlourPlugin: FastifyPluginAsync<ParlourOptions> = fastifyPlugin(register, {
  name: 'parlour',
  fastify: '5.x',
  encapsulate: true,
});
