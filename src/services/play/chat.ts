import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import type { Game } from '../../domain/core/game.js';
import type { Seat } from '../../domain/core/rules.js';
import { isoTime } from '../../domain/core/view.js';
import { unlessErasedWrite } from '../../store/core/seat-writes.js';
import type { Write } from '../../store/core/statement.js';
import type { AccountReads } from '../../store/identity/accounts.js';
import { chatStatement, type ChatLine, type RematchAnswer } from '../../store/play/chat.js';
import { holdsNoSeat, requireSeat } from '../core/caller.js';
import type { Decision, Games } from '../core/games.js';
import type { Idempotency } from '../core/idempotency.js';
import { RateLimiter, type RateLimits } from '../core/rate-limiter.js';
import type { Sanctions } from '../core/sanctions.js';
import { writeContextOf, type WriteRequest } from '../core/write-context.js';
import { ERASED_TEXT, type ChatRemoval } from './chat-removal.js';

export type ChatView = Readonly<{
  number: number;
  seat: Seat;
  playerId?: string;
  text: string;
  removed?: true;
  rematchId?: string;
  rematch?: 'offered' | RematchAnswer;
  at: string;
}>;

const LIMIT = { max: 20, windowMs: 60_000, description: 'chat lines a minute for each seat' };

export const viewOfLine = (line: ChatLine): ChatView => ({
  number: line.number,
  seat: line.seat,
  playerId: line.playerId ?? undefined,
  text: line.text,
  removed: line.isRemoved || undefined,
  rematchId: line.rematchId ?? undefined,
  rematch: line.answer ?? (line.rematchId === null ? undefined : 'offered'),
  at: isoTime(line.at),
});

export function withChatLine(
  game: Game,
  said: Pick<ChatLine, 'seat' | 'text' | 'at'> & Partial<Pick<ChatLine, 'rematchId' | 'answer'>>,
): Decision & Readonly<{ also: Write; line: ChatLine }> {
  const speaker = game.players[said.seat];
  const line = {
    number: game.chatLines + 1,
    playerId: speaker?.id ?? null,
    rematchId: null,
    answer: null,
    isRemoved: false,
    ...said,
  };
  return {
    change: unchanged({ ...game, chatLines: line.number }),
    also: [chatStatement(game.id, line), ...(speaker ? unlessErasedWrite(speaker, said.at) : [])],
    line,
  };
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  idempotency: Idempotency;
  chatRemoval: ChatRemoval;
  accountReads: AccountReads;
  rateLimits: RateLimits;
  sanctions: Sanctions;
  now: () => number;
}>;

export class Chat {
  readonly #needs: Needs;
  readonly #limiter: RateLimiter;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#limiter = new RateLimiter(LIMIT, needs.rateLimits);
  }

  async say(request: WriteRequest, text: string, givenSeat?: Seat): Promise<ChatView> {
    const { games, idempotency } = this.#needs;
    const key = idempotency.keyOf<ChatView>(request.keyed);
    try {
      const { seat } = this.#speakerIn(await games.get(request.gameId), request, givenSeat);
      await this.#limiter.take(`${request.gameId}.${seat}`);
      const { change, line } = await games.change(request.gameId, (game) => {
        const speaker = this.#speakerIn(game, request, givenSeat);
        const said = withChatLine(game, { ...speaker, text });
        return { ...said, also: [...said.also, ...key.receipt(viewOfLine(said.line))] };
      });
      await this.#eraseIfDeleted(change.game, line);
      return viewOfLine(line);
    } catch (error) {
      return key.recover(error);
    }
  }

  /** Either this finds the deletion of the line's account, or the deletion finds the line. */
  async #eraseIfDeleted({ id, players }: Game, { seat, number }: ChatLine): Promise<void> {
    const { accountReads, chatRemoval } = this.#needs;
    const speaker = players[seat];
    if (speaker?.kind === 'account' && !(await accountReads.exists(speaker.id)))
      await chatRemoval.remove(id, { numbers: [number], text: ERASED_TEXT });
  }

  #speakerIn(game: Game, request: WriteRequest, givenSeat?: Seat): Pick<ChatLine, 'seat' | 'at'> {
    const { held, userSeat, entryContext } = writeContextOf(this.#needs, game, request);
    const seat =
      givenSeat === undefined ? (userSeat ?? held[0]) : requireSeat(game, held, givenSeat);
    if (seat === undefined) throw holdsNoSeat();
    return { seat, at: entryContext.at };
  }
}
