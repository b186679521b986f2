// Serves Parlour under a prefix of somebody else's Fastify app. Parlour stays an app of its own, to
// which the host hands raw requests: as a mere scope it would inherit the host's router options,
// schemas and decorators, and could not register a plugin that the host has too.
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { ServiceOptions } from '../services/services.js';
import { buildApp, type AppOptions } from './app.js';
import { dropUnreadableContentType } from './body.js';
import { endIdleConnectionsOnClose } from './idle-connections.js';
import { copyHeaders } from './raw-headers.js';
import type { App } from './routes/routes.js';
import { StartError } from './start-error.js';
import { startServices } from './start-services.js';

const PLAIN_PREFIX = /^(\/[\w.~-]+)+$/;

// The host's @fastify/cors and @fastify/swagger read these, and leave the routes alone.
const ROUTE_OPTIONS = { config: { cors: false }, schema: { hide: true } };

function prefixOf(host: FastifyInstance): string {
  const prefix = host.prefix.replace(/\/$/, '');
  if (PLAIN_PREFIX.test(prefix)) return prefix;
  throw new StartError(
    'Bad option: prefix must be a path of letters, digits, "-", "_", "." and "~", such as /games.',
  );
}

/** Goes by segments, because the host's router also takes other spellings of the prefix. */
function withoutPrefix(prefix: string): (url: string) => string {
  const segments = prefix.split('/').length - 1;
  const start = new RegExp(`^(?:https?://[^/]+)?(?:/+[^/?]+){${segments}}/?`, 'i');
  return (url) => url.replace(start, '/');
}

function handOver(app: App, url: string, { raw }: FastifyRequest, reply: FastifyReply): void {
  if (raw.readableDidRead)
    throw new Error("A hook has read the request's body, which Parlour must read itself.");
  const response = reply.hijack().raw;
  copyHeaders(reply);

  // The host's log and its onResponse hooks get the URL back as it came.
  const asSent = raw.url;
  response.prependOnceListener('finish', () => (raw.url = asSent));
  raw.url = url;
  app.routing(raw, response);
}

/** `host` must be a scope of Parlour's own, with the prefix. */
export async function mount(
  host: FastifyInstance,
  options: ServiceOptions & AppOptions,
): Promise<void> {
  const prefix = prefixOf(host);
  const services = await startServices(options);
  endIdleConnectionsOnClose(host);
  host.addHook('preClose', () => services.windDown());
  host.addHook('onClose', () => services.close());

  const hostRequests = new WeakMap<IncomingMessage, FastifyRequest>();
  const app = await buildApp(services, options, {
    prefix,
    log: host.log,
    requestOf: (raw) => hostRequests.get(raw),
  });
  host.addHook('onClose', () => app.close());

  dropUnreadableContentType(host);
  host.removeAllContentTypeParsers();
  host.addContentTypeParser('*', (_request, _unread, done) => done(null));

  // In the handler and no sooner, so that every hook with which the host guards its routes has run.
  const pathWithin = withoutPrefix(prefix);
  for (const path of ['/', '/*']) {
    host.all(path, ROUTE_OPTIONS, (request, reply) => {
      hostRequests.set(request.raw, request);
      handOver(app, pathWithin(request.url), request, reply);
    });
  }
}
