// The writes of a batch share a transaction, and others are served before the next.
const WRITES_AT_ONCE = 32;

/** After a failure it waits for the rest of that batch, so that no write outlives the tournament's lock. */
export async function inBatches<Item>(
  items: readonly Item[],
  write: (item: Item) => Promise<unknown>,
): Promise<void> {
  for (let first = 0; first < items.length; first += WRITES_AT_ONCE) {
    const writes = items.slice(first, first + WRITES_AT_ONCE).map(write);
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }
}
