import { catalogOf } from '../../src/domain/games/catalog.js';
import { openStore } from '../../src/store/store.js';
import { databaseUrlOf } from './database.js';

/** Stops the API while `use` has its database. */
export async function withStore(api, use) {
  await api.stop();
  const store = await openStore({
    databaseUrl: databaseUrlOf(api.file),
    catalog: catalogOf(),
    now: Date.now,
    onCommit() {},
    onFault() {},
  });
  try {
    return await use(store);
  } finally {
    await store.close();
    await api.start();
  }
}
