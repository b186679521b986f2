import { isRefusal } from '../../domain/core/rules.js';
import {
  nextLine,
  transfersOf,
  type LedgerLine,
  type Transfer,
} from '../../domain/wallets/wallet.js';
import type { Write } from '../../store/core/statement.js';
import { ledgerStatement, type LedgerReads } from '../../store/wallets/ledger.js';
import type { CommitEffect } from '../core/commits.js';
import { refusalProblem } from '../core/problem.js';

/** Held while a wallet changes, so that two tables cannot both spend the same chips. */
export const walletLock = (playerId: string): string => `wallet ${playerId}`;

/** Takes buy-ins and pays cash-outs in the commit of the change that causes them. */
export const walletEffect = (ledgers: Ledgers): CommitEffect => ({
  locks: ({ rules, before, game }) =>
    transfersOf(rules, before, game).map(({ playerId }) => walletLock(playerId)),
  write: ({ rules, before, game }) => ledgers.writeFor(transfersOf(rules, before, game)),
});

export class Ledgers {
  readonly #ledgerReads: LedgerReads;

  constructor(ledgerReads: LedgerReads) {
    this.#ledgerReads = ledgerReads;
  }

  async balanceOf(playerId: string): Promise<number> {
    return (await this.#lastLine(playerId))?.balance ?? 0;
  }

  /** The lines for these transfers. Their wallets' locks must be held until it is committed. */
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
    const [last = null] = await this.#ledgerReads.lines(playerId, 1);
    return last;
  }
}
