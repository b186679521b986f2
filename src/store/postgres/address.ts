import pg from 'pg';
import { StoreOpenError } from '../core/errors.js';
import { tlsFor } from './tls.js';

export type Address = {
  config: pg.ClientConfig;
  /** Where TLS is optional: what `config` becomes once the server has said that it has none. */
  readonly withoutTls?: pg.ClientConfig;
  readonly schema: string;
  /** Names the database for people, and never holds a password. */
  readonly label: string;
};

const CONNECT_TIMEOUT_MS = 5_000;

function configOf(url: string, sslmode?: string): pg.ClientConfig {
  // Of two parameters with one name, the driver takes the last.
  const separator = url.includes('?') ? '&' : '?';
  return {
    connectionString: sslmode === undefined ? url : `${url}${separator}sslmode=${sslmode}`,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    fallback_application_name: 'parlour',
    keepAlive: true,
  };
}

export function addressOf(url: string): Address {
  try {
    // In this mode the driver reads the URL without a warning.
    const { host, port, database } = new pg.Client(configOf(url, 'verify-full'));
    const parameters = new URLSearchParams(url.split('?')[1]);
    const { driverMode, isOptional } = tlsFor(host, parameters);
    return {
      config: configOf(url, driverMode),
      withoutTls: isOptional ? configOf(url, 'disable') : undefined,
      // Prisma's name for it, which the driver ignores.
      schema: parameters.get('schema') || 'public',
      label: `${database} on ${host}:${port}`,
    };
  } catch (error) {
    // The driver's own error would hold the URL.
    const { code, path } = error as NodeJS.ErrnoException;
    const cause =
      path === undefined ? 'its URL is malformed' : `the file ${path} cannot be read (${code})`;
    throw new StoreOpenError(`Cannot open the PostgreSQL database: ${cause}.`);
  }
}
