import { databaseUrlSchema, isPostgresUrl } from '../services/database-url.js';
import { copyToPostgres, StoreOpenError, type CopyProgress } from '../services/maintenance.js';
import { CommandError } from './command-error.js';

const LABELS = { copying: 'Copying', verifying: 'Verifying' };

const counted = (count: number): string => count.toLocaleString('en-US');

/** A line for each tenth of a stage, which reads as well in a log as on a terminal. */
function progressPrinter(): (progress: CopyProgress) => void {
  let last = '';
  return ({ stage, table, done, total }) => {
    const percent = Math.floor((done / total) * 100);
    const step = `${stage} ${Math.floor(percent / 10)}`;
    if (step === last) return;
    last = step;
    console.log(
      `${LABELS[stage]}: ${percent}% (${counted(done)} of ${counted(total)} rows, at ${table})`,
    );
  };
}

// Neither argument is repeated in a message, because a URL can hold a password.
function checked(from: string, to: string): [from: string, to: string] {
  if (/^(?!file:)[a-z]{2,}:/i.test(from) || !isPostgresUrl(to)) {
    throw new CommandError(
      'FROM must be an SQLite file, and TO a postgresql:// URL. Nothing is copied the other way.',
    );
  }
  const fault = databaseUrlSchema.safeParse(to).error?.issues[0];
  if (fault !== undefined) throw new CommandError(`TO ${fault.message}.`);
  return [from, to];
}

export async function copy(from: string, to: string): Promise<void> {
  const rows = await copyToPostgres(...checked(from.trim(), to.trim()), progressPrinter()).catch(
    (error: unknown) => {
      throw error instanceof StoreOpenError ? new CommandError(error.message) : error;
    },
  );
  console.log(
    `Copied and verified ${counted(rows)} rows. Now set DATABASE_URL, and start the server.`,
  );
}
