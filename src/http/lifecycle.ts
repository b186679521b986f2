// What starting and stopping take, whether the server is Parlour's own or a host's.
import type { Server } from 'node:http';
import {
  DefinitionError,
  openServices,
  StoreOpenError,
  type ServiceOptions,
  type Services,
} from '../services/services.js';
import { checkBoardFiles } from './routes/server/board-files.js';
import { StartError } from './start-error.js';

const CLOSE_IDLE_EVERY_MS = 100;

async function openChecked(options: ServiceOptions): Promise<Services> {
  const services = await openServices(options);
  await checkBoardFiles(services.catalog).catch(async (error: unknown) => {
    await services.close();
    throw error;
  });
  return services;
}

export const startServices = (options: ServiceOptions): Promise<Services> =>
  openChecked(options).catch((error: unknown) => {
    const isExplained = error instanceof StoreOpenError || error instanceof DefinitionError;
    throw isExplained ? new StartError(error.message, { cause: error }) : error;
  });

/**
 * A closing server ends only the connections that are idle at the call, not those that fall idle
 * later. This ends those, until the function that it gives is called. An HTTP/2 server has no such method.
 */
export function closeIdleConnections(
  server: Partial<Pick<Server, 'closeIdleConnections'>>,
): () => void {
  const timer = setInterval(() => server.closeIdleConnections?.(), CLOSE_IDLE_EVERY_MS);
  return () => clearInterval(timer);
}
