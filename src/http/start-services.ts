import {
  DefinitionError,
  openServices,
  StoreOpenError,
  type ServiceOptions,
  type Services,
} from '../services/services.js';
import { checkBoardFiles } from './routes/server/board-files.js';
import { StartError } from './start-error.js';

async function openChecked(options: ServiceOptions): Promise<Services> {
  const services = await openServices(options);
  await checkBoardFiles(services.catalog).catch(async (error: unknown) => {
    await services.close();
    throw error;
  });
  return services;
}

/** For a server of Parlour's own and for a host's alike. */
export const startServices = (options: ServiceOptions): Promise<Services> =>
  openChecked(options).catch((error: unknown) => {
    const isExplained = error instanceof StoreOpenError || error instanceof DefinitionError;
    throw isExplained ? new StartError(error.message, { cause: error }) : error;
  });
