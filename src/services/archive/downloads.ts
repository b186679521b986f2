// Files that are too large to build before they are sent.
import { accountIdOf } from '../core/caller.js';
import { pastLimit } from '../core/problem.js';
import type { ListRequest } from './game-list.js';

/** Nothing is read until the next of `parts` is asked for. */
export type Download = Readonly<{
  name: string;
  mediaType: string;
  parts: AsyncIterable<string>;
}>;

export const TABLE_FORMATS = ['csv', 'ndjson'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export const TABLE_MEDIA_TYPES: Readonly<Record<TableFormat, string>> = {
  csv: 'text/csv',
  ndjson: 'application/x-ndjson',
};

const MAX_EACH = 2;
const MAX_IN_ALL = 16;

type Slot = Readonly<{ address: string; accountId: string | null }>;

/** Limits the downloads that are under way on this node. */
export class DownloadSlots {
  readonly #taken = new Set<Slot>();

  async run(
    { address, caller }: Pick<ListRequest, 'address' | 'caller'>,
    send: () => Promise<void>,
  ): Promise<void> {
    const slot = { address, accountId: accountIdOf(caller) };
    const isFull = (key: keyof Slot): boolean =>
      slot[key] !== null &&
      [...this.#taken].filter((other) => other[key] === slot[key]).length >= MAX_EACH;
    if (isFull('accountId')) throw pastLimit(`${MAX_EACH} exports at once for one account`);
    if (isFull('address')) throw pastLimit(`${MAX_EACH} exports at once from one address`);
    if (this.#taken.size >= MAX_IN_ALL) throw pastLimit(`${MAX_IN_ALL} exports at once in all`);

    this.#taken.add(slot);
    try {
      await send();
    } finally {
      this.#taken.delete(slot);
    }
  }
}
