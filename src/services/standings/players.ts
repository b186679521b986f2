import { z } from 'zod';
import { nameKey, type Player } from '../../domain/core/player.js';
import { sumTallies, type Tally } from '../../domain/standings/tally.js';
import type {
  OpponentTally,
  PlayerReads,
  TallyFilter,
  TypeTally,
} from '../../store/standings/player-reads.js';
import type { RatingReads } from '../../store/standings/ratings.js';
import { requireAccount, type Caller } from '../core/caller.js';
import { isUuid } from '../core/game-ids.js';
import { Cursors, type Page, type PageRequest } from '../core/paging.js';
import { excerpt, problem } from '../core/problem.js';
import { DEFAULT_AVATAR, drawAvatar, type Avatar } from '../identity/avatars.js';
import type { GameTokens } from '../identity/tokens.js';

type StatsQuery = TallyFilter & Readonly<{ opponentId?: string }>;

export type RatingView = Readonly<{
  type: string;
  rating: number;
  mu: number;
  sigma: number;
  games: number;
}>;

type Stats = Tally &
  Readonly<{
    player: Player;
    types: readonly TypeTally[];
    ratings: readonly RatingView[];
    headToHead: Page<OpponentTally>;
  }>;

// PostgreSQL cannot take a NUL, and no name has one.
const nameKeySchema = z.string().refine((key) => !key.includes('\0'));
const PLAYER_CURSORS = new Cursors('players', z.object({ nameKey: nameKeySchema, id: z.uuid() }));
const OPPONENT_CURSORS = new Cursors('opponents', z.uuid());

export async function ratingsOf(ratingReads: RatingReads, playerId: string): Promise<RatingView[]> {
  const ratings = await ratingReads.of([playerId]);
  return ratings.map(({ type, rating, mu, sigma, games }) => ({ type, rating, mu, sigma, games }));
}

type Needs = Readonly<{
  playerReads: PlayerReads;
  ratingReads: RatingReads;
  tokens: GameTokens;
}>;

export class Players {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async get(id: string): Promise<Player> {
    const player = isUuid(id) ? await this.#needs.playerReads.byId(id) : null;
    if (player === null)
      throw problem('not-found', `There is no player with the id "${excerpt(id)}".`);
    return player;
  }

  async avatar(id: string): Promise<string> {
    const { name } = await this.get(id);
    return drawAvatar(
      nameKey(name),
      ((await this.#needs.playerReads.avatar(id)) as Avatar | null) ?? DEFAULT_AVATAR,
    );
  }

  /** The calling back end's guest with this id, as a list of one or none. */
  async external(caller: Caller, externalId: string): Promise<Page<Player>> {
    const id = this.#needs.tokens.externalPlayerId(requireAccount(caller).player.id, externalId);
    const player = await this.#needs.playerReads.byId(id);
    return { items: player === null ? [] : [player], nextCursor: null };
  }

  async search(nameStart: string, page: PageRequest): Promise<Page<Player>> {
    const found = await this.#needs.playerReads.search(
      nameKey(nameStart),
      PLAYER_CURSORS.read(page),
      page.limit + 1,
    );
    return PLAYER_CURSORS.page(found, page, ({ id, name }) => ({ nameKey: nameKey(name), id }));
  }

  async stats(id: string, query: StatsQuery, page: PageRequest): Promise<Stats> {
    const player = await this.get(id);
    const types = await this.#needs.playerReads.tallies(id, query);
    const opponents = await this.#needs.playerReads.headToHead(
      id,
      query,
      OPPONENT_CURSORS.read(page),
      page.limit + 1,
    );
    const headToHead = OPPONENT_CURSORS.page(opponents, page, ({ opponent }) => opponent.id);
    return {
      player,
      ...sumTallies(types),
      types,
      ratings: await ratingsOf(this.#needs.ratingReads, id),
      headToHead,
    };
  }
}
