import { z } from 'zod';
import type { Range } from '../../store/core/game-reads.js';
import { invalidField } from './problem.js';

export type PageRequest = Readonly<{ cursor?: string; limit: number }>;

export type Page<Item> = Readonly<{ items: readonly Item[]; nextCursor: string | null }>;

function parseCursor(cursor: string): unknown {
  try {
    return JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    return null;
  }
}

/** The cursors of one list. Each holds the key of a page's last item, and the list's name. */
export class Cursors<Key> {
  readonly #list: string;
  readonly #schema: z.ZodType<[string, Key]>;

  constructor(list: string, keySchema: z.ZodType<Key>) {
    this.#list = list;
    this.#schema = z.tuple([z.literal(list), keySchema]) as z.ZodType<[string, Key]>;
  }

  read({ cursor }: PageRequest): Key | null {
    // A client's loop may well send an empty cursor for its first page.
    if (cursor === undefined || cursor === '') return null;
    const parsed = this.#schema.safeParse(parseCursor(cursor));
    if (parsed.success) return parsed.data[1];
    throw invalidField(
      'cursor',
      'This is not a cursor of this list. Send a nextCursor as it was given.',
    );
  }

  /** A page of a short list in memory, whose items are their own keys. */
  pageOfList(list: readonly Key[], request: PageRequest): Page<Key> {
    const after = this.read(request);
    return this.page(
      after === null ? list : list.slice(list.indexOf(after) + 1),
      request,
      (key) => key,
    );
  }

  /** `found` holds one item more than the limit wherever there is a next page. */
  page<Item>(
    found: readonly Item[],
    { limit }: PageRequest,
    keyOf: (item: Item) => Key,
  ): Page<Item> {
    const items = found.slice(0, limit);
    const last = items.at(-1);
    if (found.length <= limit || last === undefined) return { items, nextCursor: null };
    return {
      items,
      nextCursor: Buffer.from(JSON.stringify([this.#list, keyOf(last)])).toString('base64url'),
    };
  }
}

/** An entry's or a round's number, as a key. */
export const numberKey: z.ZodType<number> = z.int32().min(0);

/** The numbers to read for one page of a list that counts up from `all.first`. */
export function pageRange(all: Range, after: number | null, { limit }: PageRequest): Range {
  const first = after === null ? all.first : Math.min(after, all.last) + 1;
  return { first, last: Math.min(first + limit, all.last) };
}
