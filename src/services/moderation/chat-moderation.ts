import type { Session } from '../../domain/core/player.js';
import type { ChatLine, ChatReads } from '../../store/play/chat.js';
import type { Games } from '../core/games.js';
import { problem } from '../core/problem.js';
import { REMOVED_TEXT, type ChatRemoval } from '../play/chat-removal.js';
import { logLineWrite } from './log-line.js';

type Needs = Readonly<{
  games: Games;
  chatReads: ChatReads;
  chatRemoval: ChatRemoval;
  now: () => number;
}>;

export class ChatModeration {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async line(gameId: string, number: number): Promise<ChatLine> {
    const { games, chatReads } = this.#needs;
    await games.get(gameId);
    const [line] = await chatReads.lines(gameId, { first: number, last: number });
    if (line === undefined) throw problem('not-found', `This game has no chat line ${number}.`);
    return line;
  }

  /** Does nothing to a line that is removed already. */
  async remove(admin: Session, gameId: string, number: number): Promise<void> {
    const { chatRemoval, now } = this.#needs;
    const { playerId, isRemoved } = await this.line(gameId, number);
    if (isRemoved) return;
    const act = {
      adminId: admin.player.id,
      action: 'remove-chat-line',
      playerId: playerId ?? undefined,
      gameId,
      facts: { line: number },
    } as const;
    const also = logLineWrite(act, now());
    await chatRemoval.remove(gameId, { numbers: [number], text: REMOVED_TEXT, also });
  }
}
