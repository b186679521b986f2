import { backUp, StoreOpenError } from '../services/maintenance.js';
import { CommandError } from './command-error.js';
import { loadSettings } from './settings.js';

export function backup(file: string): void {
  try {
    backUp(loadSettings().databaseUrl, file);
  } catch (error) {
    throw error instanceof StoreOpenError ? new CommandError(error.message) : error;
  }
  console.log(`Backed up to ${file}`);
}
