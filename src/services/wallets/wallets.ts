import { isoTime } from '../../domain/core/view.js';
import { chipsAtTable, topUpAmount, type LedgerLine } from '../../domain/wallets/wallet.js';
import type { Context } from '../context.js';
import { accepted } from '../core/game-writes.js';
import type { KeyedRequest } from '../core/idempotency.js';
import { Cursors, numberKey, type Page, type PageRequest } from '../core/paging.js';

export type Holdings = Readonly<{ chips: number; chipsAtTables: number }>;

type LedgerLineView = Omit<LedgerLine, 'playerId' | 'at'> & Readonly<{ at: string }>;

const CURSORS = new Cursors('ledger', numberKey);

/** What an account does with its wallet, apart from playing. */
export class Wallets {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  holdings(playerId: string): Promise<Holdings> {
    return this.#context.ledgers.holding([playerId], () => this.#count(playerId));
  }

  async ledger(playerId: string, page: PageRequest): Promise<Page<LedgerLineView>> {
    const before = CURSORS.read(page) ?? undefined;
    const lines = await this.#context.store.ledger(playerId, page.limit + 1, before);
    const views = lines.map(({ number, kind, amount, balance, gameId, at }) => ({
      number,
      kind,
      amount,
      balance,
      gameId,
      at: isoTime(at),
    }));
    return CURSORS.page(views, page, ({ number }) => number);
  }

  topUp(playerId: string, keyed: KeyedRequest | null): Promise<Holdings> {
    const { store, ledgers, idempotency, now } = this.#context;
    return idempotency.once<Holdings, Holdings>(keyed, {
      attempt: (receiptFor) =>
        ledgers.holding([playerId], async () => {
          const { chips, chipsAtTables } = await this.#count(playerId);
          const { amount } = accepted(topUpAmount(chips, chipsAtTables));
          const after = { chips: chips + amount, chipsAtTables };
          const write = await ledgers.writeFor([
            { playerId, kind: 'top-up', amount, gameId: null, at: now() },
          ]);
          await store.commit([...write, ...receiptFor(after)]);
          return after;
        }),
      replay: (after) => Promise.resolve(after),
    });
  }

  // From the store, not through the games' queues: one of those may be waiting for this wallet.
  async #count(playerId: string): Promise<Holdings> {
    const { catalog, store, ledgers } = this.#context;
    const tableTypes = catalog.types.filter(({ table }) => table).map(({ type }) => type);
    const tables = await store.games.openTablesOf(playerId, tableTypes);
    return {
      chips: await ledgers.balanceOf(playerId),
      chipsAtTables: tables.reduce(
        (sum, game) => sum + chipsAtTable(catalog.rulesOf(game.type), game, playerId),
        0,
      ),
    };
  }
}
