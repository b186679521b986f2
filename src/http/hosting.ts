// What the app does differently when it is mounted in another.
import type { IncomingMessage } from 'node:http';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyRequest,
  FastifyServerOptions,
} from 'fastify';

export type Hosting = Readonly<{
  /** Such as `/games`. Requests arrive without it. */
  prefix: string;
  log: FastifyBaseLogger;
  /** The same request, as the host has it. */
  requestOf(raw: IncomingMessage): FastifyRequest | undefined;
}>;

type Logging = Pick<FastifyServerOptions, 'loggerInstance' | 'genReqId'>;

export const hostedLogging = (hosting: Hosting, level: string): Logging => ({
  loggerInstance: hosting.log.child({}, { level }),
  genReqId: (raw) => String(hosting.requestOf(raw)?.id),
});

export function followHost(app: FastifyInstance, hosting: Hosting): void {
  app.addHook('onRequest', (request, _reply, done) => {
    // The host knows which proxies it believes.
    Object.defineProperty(request, 'ip', { value: hosting.requestOf(request.raw)?.ip });
    done();
  });
  app.addHook('onSend', (_request, reply, _payload, done) => {
    const location = reply.getHeader('location');
    if (typeof location === 'string' && location.startsWith('/'))
      reply.header('location', hosting.prefix + location);
    done();
  });
}
