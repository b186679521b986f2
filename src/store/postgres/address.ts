import pg from 'pg';
import { StoreOpenError } from '../errors.js';

/** `label` names the database for people, and never holds a password. */
export type Address = Readonly<{ config: pg.ClientConfig; schema: string; label: string }>;

const CONNECT_TIMEOUT_MS = 5_000;

export function addressOf(url: string): Address {
  const config = {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    fallback_application_name: 'parlour',
    keepAlive: true,
  };
  try {
    const { host, port, database } = new pg.Client(config);
    // Prisma's name for it, which the driver ignores.
    const schema = new URLSearchParams(url.split('?')[1]).get('schema') || 'public';
    return { config, schema, label: `${database} on ${host}:${port}` };
  } catch (error) {
    // The driver's own error would hold the URL.
    const { code, path } = error as NodeJS.ErrnoException;
    const cause =
      path === undefined ? 'its URL is malformed' : `the file ${path} cannot be read (${code})`;
    throw new StoreOpenError(`Cannot open the PostgreSQL database: ${cause}.`);
  }
}
