import pg from 'pg';
import type { BulkLink } from '../core/bulk-reader.js';
import type { Address } from './address.js';
import { connect, QUERY_TIMEOUT_MS } from './connect.js';
import { withNumberedValues } from './dialect.js';
import { unavailable } from './failures.js';

/** Times are stored in UTC, which the driver would take for local time. */
const millisecondsFrom = (time: string): number => Date.parse(`${time.replace(' ', 'T')}Z`);

export function postgresBulkLink(address: Address): BulkLink {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.TIMESTAMP, millisecondsFrom);
  const connected = connect(address, {
    settings: ["SET DateStyle = 'ISO'"],
    timeoutMs: QUERY_TIMEOUT_MS,
  });
  return {
    async query(sql, values) {
      try {
        const client = await connected;
        const text = withNumberedValues(sql);
        return (await client.query({ text, values: [...values], rowMode: 'array', types })).rows;
      } catch (error) {
        throw unavailable(error);
      }
    },
    close: async () => (await connected).end(),
  };
}
