import { BulkReaderOnDemand } from '../core/bulk-reader.js';
import type { CommitReport, Database } from '../core/database.js';
import { addressOf } from './address.js';
import { postgresBulkLink } from './bulk-link.js';
import { withConnection } from './connect.js';
import { openFailure } from './failures.js';
import { GameRowReader } from './game-rows.js';
import { migrate } from './migrate.js';
import { newsStatement } from './news.js';
import { SharedRateWindows } from './rate-windows.js';
import { openReader } from './reader.js';
import { Session } from './session.js';
import { readColumnTypes } from './tables.js';
import { PostgresWriter } from './writer.js';

export async function openPostgres(
  url: string,
  onCommit: (report: CommitReport) => void,
): Promise<Database> {
  const address = addressOf(url);
  const typeOf = await withConnection(address, async (client) => {
    await migrate(client, address.schema);
    return readColumnTypes(client);
  });
  const writer = new PostgresWriter(address, typeOf, onCommit);
  const session = new Session(address, (tag) => writer.isOwnTag(tag));
  const reads = openReader(address);
  const gameRowReader = new GameRowReader(address);
  const bulkReader = new BulkReaderOnDemand(() => postgresBulkLink(address));
  return {
    reader: reads.reader,
    bulkReader,
    gameRows: (ids) => gameRowReader.read(ids),
    writer,
    cluster: {
      events: session.events,
      rateWindows: () => new SharedRateWindows(session),
      isCacheTrusted: false,
      takeOverEveryMs: 1_000,
      ready: () => session.client().then(() => {}),
      isAlone: () => session.isAlone(),
      tell: (topic) => [newsStatement(topic)],
      announce: (topic) => session.announce(topic),
      exclusively: (key, task) => session.exclusively(key, task),
      claim: (key) => session.claim(key),
    },
    join: (onJoin) => session.join(onJoin),
    openFailure: (cause) => openFailure(address, cause),
    async close() {
      await writer.close();
      await bulkReader.close();
      await gameRowReader.close();
      await session.close();
      await reads.close();
    },
  };
}
