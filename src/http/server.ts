import type { AddressInfo } from 'node:net';
import type { ServiceOptions } from '../services/services.js';
import { buildApp, type AppOptions } from './app.js';
import { StartError } from './start-error.js';
import { startServices } from './start-services.js';
import { urlOf } from './url.js';

export type ServerOptions = ServiceOptions & AppOptions & Readonly<{ host: string; port: number }>;

type Server = Readonly<{ url: string; close(): Promise<void> }>;

const CLOSE_GRACE_MS = 5_000;

// Connections that may wait to be accepted, as when every client returns after a restart.
const BACKLOG = 4_096;

function listenFailure(error: NodeJS.ErrnoException, { host, port }: ServerOptions): string {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} on ${host} is in use. Stop what uses it, or set PORT.`;
  if (error.code === 'EACCES')
    return `This user may not listen on port ${port}. Set PORT to 1024 or more.`;
  return `Cannot listen on ${host} (${error.code ?? error.message}). Set HOST to an address of this machine.`;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const services = await startServices(options);
  const app = await buildApp(services, options).catch(async (error: unknown) => {
    await services.close();
    throw error;
  });

  async function close(): Promise<void> {
    const closeAll = setTimeout(() => app.server.closeAllConnections(), CLOSE_GRACE_MS);
    await app.close();
    clearTimeout(closeAll);
    await services.close();
  }

  // Fastify logs the address; the caller prints it as a plain line.
  app.log.level = 'silent';
  try {
    await app.listen({ host: options.host, port: options.port, backlog: BACKLOG });
  } catch (error) {
    await close();
    throw new StartError(listenFailure(error as NodeJS.ErrnoException, options), { cause: error });
  }
  app.log.level = options.logLevel;
  return { url: urlOf(options.host, (app.server.address() as AddressInfo).port), close };
}
