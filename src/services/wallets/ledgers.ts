import { isRefusal } from '../../domain/core/rules.js';
import { nextLine, type LedgerLine, type Transfer } from '../../domain/wallets/wallet.js';
import { ledgerStatement } from '../../store/wallets/ledger.js';
import type { Write } from '../../store/core/statement.js';
import type { Store } from '../../store/store.js';
import { KeyedLock } from '../core/keyed-lock.js';
import { refusalProblem } from '../core/problem.js';

/** Orders the changes to each wallet, so that two tables cannot both spend the same chips. */
export class Ledgers {
  readonly #store: Store;
  // The games' own queues, and the rate limit, bound this one.
  readonly #queue: KeyedLock;

  constructor(store: Store) {
    this.#store = store;
    this.#queue = new KeyedLock('wallet', store.peers);
  }

  async balanceOf(playerId: string): Promise<number> {
    return (await this.#lastLine(playerId))?.balance ?? 0;
  }

  /** Runs `task` while nothing else changes these wallets. */
  holding<Result>(playerIds: readonly string[], task: () => Promise<Result>): Promise<Result> {
    // Always taken in one order, or two commits could each wait for the other.
    const [first, ...rest] = [...new Set(playerIds)].sort();
    return first === undefined ? task() : this.#queue.run(first, () => this.holding(rest, task));
  }

  /** The lines for these transfers. Their wallets must be held until it is committed. */
  async writeFor(transfers: readonly Transfer[]): Promise<Write> {
    const lines: LedgerLine[] = [];
    for (const transfer of transfers) {
      const last =
        lines.findLast(({ playerId }) => playerId === transfer.playerId) ??
        (await this.#lastLine(transfer.playerId));
      const line = nextLine(last, transfer);
      if (isRefusal(line)) throw refusalProblem(line);
      lines.push(line);
    }
    return lines.map(ledgerStatement);
  }

  async #lastLine(playerId: string): Promise<LedgerLine | null> {
    const [last = null] = await this.#store.ledger(playerId, 1);
    return last;
  }
}
