// Reading a table's chat, and waiting for it to change.
import { performance } from 'node:perf_hooks';
import type { Game } from '../../domain/core/game.js';
import type { BlockReads } from '../../store/blocks/blocks.js';
import type { ChatLine, ChatReads } from '../../store/play/chat.js';
import { accountIdOf, type Caller } from '../core/caller.js';
import { Cursors, numberKey, pageRange, type Page, type PageRequest } from '../core/paging.js';
import type { Feed, Wait } from '../live/feed.js';
import { viewOfLine, type ChatView } from './chat.js';

/** `removals` is how many the caller knows of, if it wants to hear of others. */
type ChatRequest = PageRequest & Readonly<{ gameId: string; caller: Caller; removals?: number }>;

type ChatPage = Page<ChatView> & Readonly<{ removals?: number; removed?: readonly number[] }>;

const CURSORS = new Cursors('chat', numberKey);

// A page can follow any number of hidden lines, and they are passed over in reads of this size.
const HIDDEN_AT_ONCE = { limit: 500 };

const speakerIdOf = (game: Game, line: ChatLine): string | undefined =>
  line.playerId ?? game.players[line.seat]?.id;

type Needs = Readonly<{ feed: Feed; chatReads: ChatReads; blockReads: BlockReads }>;

export class ChatReading {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The lines after `wait.after`, or after the cursor. It waits while there is no news. */
  async page(request: ChatRequest, wait: Wait): Promise<ChatPage> {
    const { gameId, removals } = request;
    const endsAt = performance.now() + wait.seconds * 1000;
    const hasRemoval = (game: Game): boolean =>
      removals !== undefined && game.chatRemovals !== removals;
    let after = CURSORS.read(request) ?? wait.after;
    const hasNews = (game: Game): boolean => game.chatLines > after || hasRemoval(game);
    for (;;) {
      const seconds = Math.max(endsAt - performance.now(), 0) / 1000;
      const game = await this.#needs.feed.poll(gameId, { ...wait, seconds }, hasNews);
      const lines = await this.#shownAfter(game, after, request);
      const wereAllHidden = lines.length === 0 && game.chatLines > after;
      if (!wereAllHidden || hasRemoval(game) || seconds === 0)
        return this.#pageOf(game, lines, request);
      after = game.chatLines;
    }
  }

  async #pageOf(game: Game, lines: ChatLine[], request: ChatRequest): Promise<ChatPage> {
    const page = CURSORS.page(lines.map(viewOfLine), request, ({ number }) => number);
    if (request.removals === undefined) return page;
    const isKnown = request.removals === game.chatRemovals;
    const removed = isKnown ? [] : await this.#needs.chatReads.removedNumbers(game.id);
    return { ...page, removals: game.chatRemovals, removed };
  }

  /** More than a page's worth, wherever there is a next page. */
  async #shownAfter(game: Game, after: number, request: ChatRequest): Promise<ChatLine[]> {
    const all = { first: 1, last: game.chatLines };
    const shown: ChatLine[] = [];
    let range = pageRange(all, after, request);
    while (range.first <= range.last && shown.length <= request.limit) {
      const lines = await this.#needs.chatReads.lines(game.id, range);
      shown.push(...(await this.#withoutBlocked(game, lines, request.caller)));
      range = pageRange(all, range.last, HIDDEN_AT_ONCE);
    }
    return shown;
  }

  /** The answer to a rematch stays: the server words it, and whoever offered is waiting for it. */
  async #withoutBlocked(game: Game, lines: ChatLine[], caller: Caller): Promise<ChatLine[]> {
    const accountId = accountIdOf(caller);
    if (accountId === null) return lines;
    const speakerIds = new Set(lines.flatMap((line) => speakerIdOf(game, line) ?? []));
    const blocked = await this.#needs.blockReads.blockedAmong(accountId, [...speakerIds]);
    return lines.filter(
      (line) => line.answer !== null || !blocked.includes(speakerIdOf(game, line) ?? ''),
    );
  }
}
