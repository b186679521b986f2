import { z } from 'zod';
import { nameKey, publicPlayer, type Player } from '../../domain/core/player.js';
import { sumTallies, type Tally } from '../../domain/standings/tally.js';
import type { FinishedGameReads } from '../../store/standings/finished-games.js';
import type {
  NameKey,
  OpponentTally,
  PlayerReads,
  StoredPlayer,
  TallyFilter,
  TypeTally,
} from '../../store/standings/player-reads.js';
import type { RatingReads } from '../../store/standings/ratings.js';
import { accountIdOf, requireAccount, type Caller } from '../core/caller.js';
import { isUuid } from '../core/game-ids.js';
import { Cursors, type Page, type PageRequest } from '../core/paging.js';
import { noSuchPlayer } from '../core/problem.js';
import type { ScanRequest, Scans } from '../core/scans.js';
import { idRangeOf, isSpan, type Span } from '../core/spans.js';
import { DEFAULT_AVATAR, drawAvatar, type Avatar } from '../identity/avatars.js';
import type { UserIds } from '../identity/user-ids.js';
import { countRecord } from './span-record.js';

type StatsQuery = TallyFilter &
  Span &
  PageRequest &
  Readonly<{ opponentId?: string; visibility?: 'public' }>;

type PlayerView = Player & Readonly<{ externalId?: string }>;

type PlayerRecord = Readonly<{ types: TypeTally[]; opponents: OpponentTally[] }>;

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
export const PLAYER_CURSORS: Cursors<NameKey> = new Cursors(
  'players',
  z.object({ nameKey: nameKeySchema, id: z.uuid() }),
);
const OPPONENT_CURSORS = new Cursors('opponents', z.uuid());

export async function ratingsOf(ratingReads: RatingReads, playerId: string): Promise<RatingView[]> {
  const ratings = await ratingReads.of([playerId]);
  return ratings.map(({ type, rating, mu, sigma, games }) => ({ type, rating, mu, sigma, games }));
}

const ownersView = (user: StoredPlayer): PlayerView => ({
  ...publicPlayer(user),
  externalId: user.externalId,
});

type Needs = Readonly<{
  finishedGameReads: FinishedGameReads;
  scans: Scans;
  playerReads: PlayerReads;
  ratingReads: RatingReads;
  userIds: UserIds;
}>;

export class Players {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async get(id: string): Promise<Player> {
    return publicPlayer(await this.#stored(id));
  }

  async avatar(id: string): Promise<string> {
    const { name } = await this.get(id);
    return drawAvatar(
      nameKey(name),
      ((await this.#needs.playerReads.avatar(id)) as Avatar | null) ?? DEFAULT_AVATAR,
    );
  }

  /** The calling back end's guest with this id, as a list of one or none. */
  async external(caller: Caller, externalId: string): Promise<Page<PlayerView>> {
    const id = await this.#needs.userIds.current(requireAccount(caller).player.id, externalId);
    const user = (await this.#needs.playerReads.byIds([id])).get(id);
    // The id is given back as it was asked for, because an older release did not store it.
    const items =
      user === undefined || user.isErased ? [] : [{ ...publicPlayer(user), externalId }];
    return { items, nextCursor: null };
  }

  /** `ownerId` keeps that account's users, and shows their `externalId`. */
  async search(
    nameStart: string,
    ownerId: string | undefined,
    page: PageRequest,
    request: ScanRequest,
  ): Promise<Page<PlayerView>> {
    const { playerReads, scans } = this.#needs;
    const range = [nameKey(nameStart), PLAYER_CURSORS.read(page), page.limit + 1] as const;
    const found = await (ownerId === undefined
      ? scans.runIfLong(request, playerReads.listed(...range))
      : playerReads.usersOf(ownerId, ...range));
    const views = found.map(ownerId === undefined ? publicPlayer : ownersView);
    return PLAYER_CURSORS.page(views, page, ({ id, name }) => ({ nameKey: nameKey(name), id }));
  }

  async stats(id: string, query: StatsQuery, caller: Caller, request: ScanRequest): Promise<Stats> {
    const player = await this.#stored(id);
    const { types, opponents } =
      isSpan(query) || query.visibility !== undefined
        ? await this.#countedRecord(id, query, request)
        : await this.#storedRecord(id, query);
    const showsRatings = player.ownerId === null || player.ownerId === accountIdOf(caller);
    return {
      player: publicPlayer(player),
      ...sumTallies(types),
      types,
      ratings: showsRatings ? await ratingsOf(this.#needs.ratingReads, id) : [],
      headToHead: OPPONENT_CURSORS.page(opponents, query, ({ opponent }) => opponent.id),
    };
  }

  async #stored(id: string): Promise<StoredPlayer> {
    const player = isUuid(id) ? (await this.#needs.playerReads.byIds([id])).get(id) : undefined;
    if (player === undefined) throw noSuchPlayer(id);
    return player;
  }

  async #storedRecord(id: string, query: StatsQuery): Promise<PlayerRecord> {
    const { playerReads } = this.#needs;
    const afterId = OPPONENT_CURSORS.read(query);
    return {
      types: await playerReads.tallies(id, query),
      opponents: await playerReads.headToHead(id, query, afterId, query.limit + 1),
    };
  }

  async #countedRecord(id: string, query: StatsQuery, request: ScanRequest): Promise<PlayerRecord> {
    const { finishedGameReads, playerReads, scans } = this.#needs;
    const { type, practice, visibility, opponentId, limit } = query;
    const games = finishedGameReads.ofPlayer(id, {
      type,
      practice,
      visibility,
      ...idRangeOf(query),
    });
    const wanted = { opponentId, afterId: OPPONENT_CURSORS.read(query), limit: limit + 1 };
    const counted = await scans.run(request, countRecord(id, games, wanted));

    const players = await playerReads.byIds(counted.opponents.map(([playerId]) => playerId));
    const opponents = counted.opponents.flatMap(([playerId, tally]) => {
      const opponent = players.get(playerId);
      return opponent ? [{ opponent: publicPlayer(opponent), ...tally }] : [];
    });
    return { types: counted.types, opponents };
  }
}
