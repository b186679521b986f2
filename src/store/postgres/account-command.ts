import { nameKey } from '../../domain/core/player.js';
import { ACCOUNT_BY_NAME_KEY, type NameWrite } from '../identity/accounts.js';
import { requireMigrated } from '../core/migrations.js';
import { addressOf } from './address.js';
import { Batcher } from './batch.js';
import { withConnection } from './connect.js';
import { withNumberedValues } from './dialect.js';
import { pendingMigrations } from './migrate.js';
import { readColumnTypes } from './tables.js';

export function writeForAccountInPostgres(
  url: string,
  name: string,
  writeFor: NameWrite,
): Promise<boolean> {
  const address = addressOf(url);
  return withConnection(address, async (client) => {
    requireMigrated(await pendingMigrations(client));
    const {
      rows: [account],
    } = await client.query<{ playerId: string }>(withNumberedValues(ACCOUNT_BY_NAME_KEY), [
      nameKey(name),
    ]);
    const batcher = new Batcher(address.schema, await readColumnTypes(client));
    const write = writeFor(account?.playerId);
    for (const query of batcher.transaction([write])) await client.query(query);
    return account !== undefined;
  });
}
