import type { FastifyInstance, FastifyPluginAsync, RegisterOptions } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import { mount } from '../http/mount.js';
import { mountSettings } from './options.js';
import type { ParlourOptions } from './types.js';

async function register(
  host: FastifyInstance,
  // Fastify has applied its own options already.
  { prefix: _prefix, logSerializers: _serializers, ...options }: ParlourOptions & RegisterOptions,
): Promise<void> {
  await mount(host, { ...mountSettings(options), logLevel: options.logLevel ?? host.log.level });
}

/** `app.register(parlourPlugin, { prefix: '/games' })` serves all of Parlour under `/games`. */
export const parlourPlugin: FastifyPluginAsync<ParlourOptions> = fastifyPlugin(register, {
  name: 'parlour',
  fastify: '5.x',
  encapsulate: true,
});
