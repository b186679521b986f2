import type { Catalog } from '../../domain/core/catalog.js';
import { isoTime } from '../../domain/core/view.js';
import { chipsAtTable, topUpAmount, type LedgerLine } from '../../domain/wallets/wallet.js';
import type { Writer } from '../../store/core/database.js';
import type { GameReads } from '../../store/core/game-reads.js';
import type { LedgerReads } from '../../store/wallets/ledger.js';
import type { Idempotency, IdempotencyKey, KeyedRequest } from '../core/idempotency.js';
import type { KeyedLock } from '../core/keyed-lock.js';
import { Cursors, numberKey, type Page, type PageRequest } from '../core/paging.js';
import { accepted } from '../core/write-context.js';
import { walletLock, type Ledgers } from './ledgers.js';

export type Holdings = Readonly<{ chips: number; chipsAtTables: number }>;

type LedgerLineView = Omit<LedgerLine, 'playerId' | 'at'> & Readonly<{ at: string }>;

const CURSORS = new Cursors('ledger', numberKey);

type Needs = Readonly<{
  catalog: Catalog;
  idempotency: Idempotency;
  ledgers: Ledgers;
  locks: KeyedLock;
  gameReads: GameReads;
  ledgerReads: LedgerReads;
  writer: Writer;
  now: () => number;
}>;

/** What an account does with its wallet, apart from playing. */
export class Wallets {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  holdings(playerId: string): Promise<Holdings> {
    return this.#needs.locks.run(walletLock(playerId), () => this.#count(playerId));
  }

  async ledger(playerId: string, page: PageRequest): Promise<Page<LedgerLineView>> {
    const before = CURSORS.read(page) ?? undefined;
    const lines = await this.#needs.ledgerReads.lines(playerId, page.limit + 1, before);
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
    const { idempotency, locks } = this.#needs;
    const key = idempotency.keyOf<Holdings>(keyed);
    return locks
      .run(walletLock(playerId), () => this.#topUp(playerId, key))
      .catch((error: unknown) => key.recover(error));
  }

  async #topUp(playerId: string, key: IdempotencyKey<Holdings>): Promise<Holdings> {
    const { ledgers, writer, now } = this.#needs;
    const { chips, chipsAtTables } = await this.#count(playerId);
    const { amount } = accepted(topUpAmount(chips, chipsAtTables));
    const after = { chips: chips + amount, chipsAtTables };
    const write = await ledgers.writeFor([
      { playerId, kind: 'top-up', amount, gameId: null, at: now() },
    ]);
    await writer.write([...write, ...key.receipt(after)]);
    return after;
  }

  // Not through the games' queues: a queued commit may be waiting for the wallet's lock held here.
  async #count(playerId: string): Promise<Holdings> {
    const { catalog, ledgers, gameReads, ledgerReads } = this.#needs;
    const types = catalog.types.filter(({ stakes }) => stakes).map(({ type }) => type);
    const ids = await ledgerReads.openTablesOf(playerId, types);
    const tables = ids.length === 0 ? [] : await gameReads.byIds(ids);
    return {
      chips: await ledgers.balanceOf(playerId),
      chipsAtTables: tables.reduce(
        (sum, game) => sum + chipsAtTable(catalog.rulesOf(game.type), game, playerId),
        0,
      ),
    };
  }
}
