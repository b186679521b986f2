import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import type { Game } from '../../domain/core/game.js';
import type { Seat } from '../../domain/core/rules.js';
import { isoTime } from '../../domain/core/view.js';
import { unlessErasedWrite } from '../../store/core/seat-writes.js';
import type { Write } from '../../store/core/statement.js';
import {
  chatStatement,
  type ChatLine,
  type ChatReads,
  type RematchAnswer,
} from '../../store/play/chat.js';
import { holdsNoSeat, requireSeat } from '../core/caller.js';
import type { Decision, Games } from '../core/games.js';
import type { Idempotency } from '../core/idempotency.js';
import { Cursors, numberKey, pageRange, type Page, type PageRequest } from '../core/paging.js';
import { RateLimiter, type RateLimits } from '../core/rate-limiter.js';
import { writeContextOf, type WriteRequest } from '../core/write-context.js';
import type { Feed, Wait } from '../live/feed.js';

type ChatView = Readonly<{
  number: number;
  seat: Seat;
  playerId?: string;
  text: string;
  rematchId?: string;
  rematch?: 'offered' | RematchAnswer;
  at: string;
}>;

const CURSORS = new Cursors('chat', numberKey);
const LIMIT = { max: 20, windowMs: 60_000, description: 'chat lines a minute for each seat' };

const viewOf = ({ number, seat, playerId, text, rematchId, answer, at }: ChatLine): ChatView => ({
  number,
  seat,
  playerId: playerId ?? undefined,
  text,
  rematchId: rematchId ?? undefined,
  rematch: answer ?? (rematchId === null ? undefined : 'offered'),
  at: isoTime(at),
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
  feed: Feed;
  chatReads: ChatReads;
  rateLimits: RateLimits;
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
      const { line } = await games.change(request.gameId, (game) => {
        const speaker = this.#speakerIn(game, request, givenSeat);
        const said = withChatLine(game, { ...speaker, text });
        return { ...said, also: [...said.also, ...key.receipt(viewOf(said.line))] };
      });
      return viewOf(line);
    } catch (error) {
      return key.recover(error);
    }
  }

  /** The lines after `wait.after`, or after the cursor. It waits while there are none. */
  async lines(gameId: string, page: PageRequest, wait: Wait): Promise<Page<ChatView>> {
    const after = CURSORS.read(page) ?? wait.after;
    const game = await this.#needs.feed.poll(gameId, wait, ({ chatLines }) => chatLines > after);
    const lines = await this.#needs.chatReads.lines(
      gameId,
      pageRange({ first: 1, last: game.chatLines }, after, page),
    );
    return CURSORS.page(lines.map(viewOf), page, ({ number }) => number);
  }

  #speakerIn(game: Game, request: WriteRequest, givenSeat?: Seat): Pick<ChatLine, 'seat' | 'at'> {
    const { held, userSeat, entryContext } = writeContextOf(this.#needs, game, request);
    const seat =
      givenSeat === undefined ? (userSeat ?? held[0]) : requireSeat(game, held, givenSeat);
    if (seat === undefined) throw holdsNoSeat();
    return { seat, at: entryContext.at };
  }
}
