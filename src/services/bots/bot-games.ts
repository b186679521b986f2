import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Game } from '../../domain/core/game.js';
import { newBotGameWrite, type BotGameReads } from '../../store/bots/bot-games.js';
import type { Write } from '../../store/core/statement.js';
import { KeyedLock } from '../core/keyed-lock.js';
import { rateLimited } from '../core/problem.js';
import type { GameTokens } from '../identity/tokens.js';

/** Gives what must commit with a new game. */
export type Enrol = (game: Game) => Write;

const MAX_PER_ADDRESS = 500;

// A game that its player has walked away from costs nothing, and may never end.
const IDLE_MS = 60 * 60_000;

const RETRY_AFTER_SECONDS = 60;

/** Games that were stored without a share have this one between them. */
const UNKNOWN_SHARE = '';

type Needs = Readonly<{
  botGameReads: BotGameReads;
  tokens: GameTokens;
  locks: KeyedLock;
  hasRateLimits: boolean;
  now: () => number;
}>;

/** Bots play on the share of the address that created their game. Accounts are too cheap to go by. */
export class BotGames {
  readonly #needs: Needs;
  readonly #shareKeys = new LRUCache<string, string>({ max: 10_000 });

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Runs `create`, which stores a game with bots, if the address has room for one more. */
  admit<Result>(address: string, create: (enrol: Enrol) => Promise<Result>): Promise<Result> {
    return this.withRoom(this.#needs.tokens.shareKeyOf(address), async (room, enrol) => {
      if (room > 0) return create(enrol);
      const limit = `${MAX_PER_ADDRESS} running games with bots from one address; finish or quit one`;
      throw rateLimited(limit, RETRY_AFTER_SECONDS);
    });
  }

  /** Runs `create`, which may store as many games with bots as the share has `room` for. */
  withRoom<Result>(
    shareKey: string,
    create: (room: number, enrol: Enrol) => Promise<Result>,
  ): Promise<Result> {
    const { botGameReads, locks, now, hasRateLimits } = this.#needs;
    const enrol: Enrol = (game) => {
      this.#shareKeys.set(game.id, shareKey);
      return newBotGameWrite(game, shareKey);
    };
    if (!hasRateLimits) return create(Infinity, enrol);

    // One create at a time for an address, or many at once would all pass the limit.
    return locks.run(`bot games ${shareKey}`, async () => {
      // SQLite reads hold the thread, so others are served between the counts.
      await nextTurn();
      const active = await botGameReads.countActive(shareKey, now() - IDLE_MS);
      return create(Math.max(MAX_PER_ADDRESS - active, 0), enrol);
    });
  }

  async shareKeyOf(gameId: string): Promise<string> {
    const shareKey =
      this.#shareKeys.get(gameId) ??
      (await this.#needs.botGameReads.shareKeyOf(gameId)) ??
      UNKNOWN_SHARE;
    this.#shareKeys.set(gameId, shareKey);
    return shareKey;
  }
}
