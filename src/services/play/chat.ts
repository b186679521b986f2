import { unchanged } from '../../domain/core/entries.js';
import type { Game } from '../../domain/core/game.js';
import type { Seat } from '../../domain/core/rules.js';
import { isoTime } from '../../domain/core/view.js';
import { chatStatement, type ChatLine } from '../../store/play/chat.js';
import type { Write } from '../../store/core/statement.js';
import { holdsNoSeat, requireSeat } from '../core/caller.js';
import type { Context } from '../context.js';
import type { Feed, Wait } from '../live/feed.js';
import { writeContextOf, type WriteRequest } from '../core/game-writes.js';
import type { Decision } from '../core/games.js';
import { Cursors, numberKey, pageRange, type Page, type PageRequest } from '../core/paging.js';
import { RateLimiter } from '../core/rate-limiter.js';

type ChatView = Readonly<{
  number: number;
  seat: Seat;
  playerId?: string;
  text: string;
  rematchId?: string;
  at: string;
}>;

const CURSORS = new Cursors('chat', numberKey);
const LIMIT = { max: 20, windowMs: 60_000, description: 'chat lines a minute for each seat' };

const viewOf = ({ number, seat, playerId, text, rematchId, at }: ChatLine): ChatView => ({
  number,
  seat,
  playerId: playerId ?? undefined,
  text,
  rematchId: rematchId ?? undefined,
  at: isoTime(at),
});

export function withChatLine(
  game: Game,
  said: Omit<ChatLine, 'number' | 'playerId'>,
): Decision & Readonly<{ also: Write; line: ChatLine }> {
  const playerId = game.players[said.seat]?.id ?? null;
  const line = { number: game.chatLines + 1, playerId, ...said };
  return {
    change: unchanged({ ...game, chatLines: line.number }),
    also: [chatStatement(game.id, line)],
    line,
  };
}

export class Chat {
  readonly #context: Context;
  readonly #feed: Feed;
  readonly #limiter: RateLimiter;

  constructor(context: Context, feed: Feed) {
    this.#context = context;
    this.#feed = feed;
    this.#limiter = new RateLimiter(LIMIT, context);
  }

  say(request: WriteRequest, text: string, givenSeat?: Seat): Promise<ChatView> {
    const { games, idempotency } = this.#context;
    return idempotency.once<ChatView, ChatView>(request.keyed, {
      attempt: async (receiptFor) => {
        const speaker = this.#speakerIn(await games.get(request.gameId), request, givenSeat);
        await this.#limiter.take(`${request.gameId}.${speaker.seat}`);
        const { line } = await games.change(request.gameId, (game) => {
          const said = withChatLine(game, {
            ...this.#speakerIn(game, request, givenSeat),
            text,
            rematchId: null,
          });
          return { ...said, also: [...said.also, ...receiptFor(viewOf(said.line))] };
        });
        return viewOf(line);
      },
      replay: (view) => Promise.resolve(view),
    });
  }

  /** The lines after `wait.after`, or after the cursor. It waits while there are none. */
  async lines(gameId: string, page: PageRequest, wait: Wait): Promise<Page<ChatView>> {
    const after = CURSORS.read(page) ?? wait.after;
    const game = await this.#feed.poll(gameId, wait, ({ chatLines }) => chatLines > after);
    const lines = await this.#context.store.chat(
      gameId,
      pageRange({ first: 1, last: game.chatLines }, after, page),
    );
    return CURSORS.page(lines.map(viewOf), page, ({ number }) => number);
  }

  #speakerIn(game: Game, request: WriteRequest, givenSeat?: Seat): Pick<ChatLine, 'seat' | 'at'> {
    const { held, entryContext } = writeContextOf(this.#context, game, request);
    const seat = givenSeat === undefined ? held[0] : requireSeat(game, held, givenSeat);
    if (seat === undefined) throw holdsNoSeat();
    return { seat, at: entryContext.at };
  }
}
