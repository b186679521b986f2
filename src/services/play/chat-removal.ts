// The one way in which a chat line loses its text: by an admin, or with its speaker.
import { unchanged } from '../../domain/core/entries.js';
import { answerWrite, type Receipts } from '../../store/core/receipts.js';
import type { Write } from '../../store/core/statement.js';
import { lineRemovalWrite, type SpokenLineReads } from '../../store/play/chat-removal.js';
import type { Games } from '../core/games.js';
import type { Kept } from '../core/idempotency.js';
import type { Pacer } from '../core/pacer.js';
import { unlessGone } from '../core/problem.js';

export const ERASED_TEXT = '(erased)';
export const REMOVED_TEXT = '(removed)';

/** `text` is what the lines read from now on. `also` commits with their removal. */
type Removal = Readonly<{ numbers: readonly number[]; text: string; also?: Write }>;

type Needs = Readonly<{
  games: Games;
  receipts: Receipts;
  spokenLineReads: SpokenLineReads;
  pacer: Pacer;
}>;

export class ChatRemoval {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Through the game's queue, so that caches and waiting readers on every node hear of it. */
  async remove(gameId: string, removal: Removal): Promise<void> {
    const { numbers, text, also = [] } = removal;
    const reworded = await this.#receiptWrite(gameId, removal);
    await this.#needs.games.change(gameId, (game) => ({
      change: unchanged({ ...game, chatRemovals: game.chatRemovals + 1 }),
      also: [...lineRemovalWrite(gameId, numbers, text), ...reworded, ...also],
    }));
  }

  /** In small commits, each of which can be repeated. */
  async eraseAllBy(playerId: string, address: string): Promise<void> {
    const { spokenLineReads, pacer } = this.#needs;
    for await (const lines of pacer.each(address, spokenLineReads.by(playerId))) {
      const erasures = [...new Set(lines.map(({ gameId }) => gameId))].map((gameId) => {
        const numbers = lines.filter((line) => line.gameId === gameId).map(({ number }) => number);
        return unlessGone(this.remove(gameId, { numbers, text: ERASED_TEXT }));
      });
      await Promise.all(erasures);
    }
  }

  /** A receipt is reworded and not deleted: without it, a retry would say the line again. */
  async #receiptWrite(gameId: string, { numbers, text }: Removal): Promise<Write> {
    const receipts = await this.#needs.receipts.ofGameWith(gameId, 'text');
    return receipts.flatMap(({ id, answer }) => {
      const kept = JSON.parse(answer) as Kept<Readonly<{ number: number }>>;
      if (!('memo' in kept && numbers.includes(kept.memo.number))) return [];
      const memo = { ...kept.memo, text, removed: true };
      return answerWrite({ id, answer: JSON.stringify({ memo }) });
    });
  }
}
