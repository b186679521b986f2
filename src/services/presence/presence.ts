import { LRUCache } from 'lru-cache';
import type { Game } from '../../domain/core/game.js';
import { seatsWhere, type Seat } from '../../domain/core/rules.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import { refuseOtherGamesToken, seatsHeld, type ReadRequest } from '../core/caller.js';
import type { Games } from '../core/games.js';

type PresentSeats = Readonly<{ seats: Seat[] }>;

/** How long one report counts. */
export const PRESENT_FOR_MS = 20_000;

// A seat's reports that come faster than this are not passed on to the other nodes.
const MIN_REPORT_GAP_MS = 2_000;

const MAX_SEATS_KEPT = 50_000;

const TOPIC = /^(present|left):(.+)$/;

/** With the entry that seated its player, since a seat can change hands before the start. */
const keyOf = ({ id, players }: Game, seat: Seat): string =>
  [id, seat, players[seat]?.joinedAt].join('.');

type Needs = Readonly<{ cluster: Cluster; games: Games; now: () => number }>;

/** Which seats have somebody at the table. It is kept in each node's memory, and never stored. */
export class Presence {
  readonly #needs: Needs;
  readonly #presentUntil = new LRUCache<string, number>({ max: MAX_SEATS_KEPT });
  #listeningSince = Infinity;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(): void {
    const { cluster, now } = this.#needs;
    this.#listeningSince = now();
    cluster.events
      .on('rejoined', () => (this.#listeningSince = now()))
      .on('news', (topic) => {
        const [, word, key] = TOPIC.exec(topic) ?? [];
        if (key !== undefined) this.#note(key, word === 'present');
      });
  }

  async read(gameId: string): Promise<PresentSeats> {
    return this.#presentIn(await this.#needs.games.get(gameId));
  }

  /** Speaks for all the seats that the caller holds, which may be none. */
  async report({ gameId, caller }: ReadRequest, isPresent: boolean): Promise<PresentSeats> {
    const game = await this.#needs.games.get(gameId);
    refuseOtherGamesToken(game, caller);
    await Promise.all(seatsHeld(game, caller).map((seat) => this.mark(game, seat, isPresent)));
    return this.#presentIn(game);
  }

  async mark(game: Game, seat: Seat, isPresent: boolean): Promise<void> {
    const key = keyOf(game, seat);
    const leftMs = this.#leftMs(key);
    const isNews = isPresent ? leftMs <= PRESENT_FOR_MS - MIN_REPORT_GAP_MS : leftMs > 0;
    if (!isNews) return;
    this.#note(key, isPresent);
    await this.#needs.cluster.announce(`${isPresent ? 'present' : 'left'}:${key}`);
  }

  /**
   * How long the game's creator has had no report that counts, which is negative while one does.
   * Null where this node has not listened for long enough to know.
   */
  creatorGoneForMs(game: Game): number | null {
    const now = this.#needs.now();
    const until = this.#presentUntil.get(keyOf(game, 0));
    const hasListened = now >= this.#listeningSince + PRESENT_FOR_MS;
    // Creating counts as a report, since another node's news of it may still be on its way.
    const goneForMs = now - (until ?? game.createdAt + PRESENT_FOR_MS);
    if (goneForMs < 0) return goneForMs;
    if (until !== undefined && until >= this.#listeningSince) return goneForMs;
    return hasListened ? Math.min(goneForMs, now - this.#listeningSince) : null;
  }

  #leftMs(key: string): number {
    return (this.#presentUntil.get(key) ?? -Infinity) - this.#needs.now();
  }

  #note(key: string, isPresent: boolean): void {
    this.#presentUntil.set(key, this.#needs.now() + (isPresent ? PRESENT_FOR_MS : 0));
  }

  #presentIn(game: Game): PresentSeats {
    return {
      seats: seatsWhere(game.players, (_player, seat) => this.#leftMs(keyOf(game, seat)) > 0),
    };
  }
}
