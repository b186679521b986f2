// The leaderboards that no index has in order: those of a span of time, and a back end's own.
import type { PlayerKind } from '../../domain/core/player.js';
import { whereCounted } from '../../domain/standings/counting.js';
import { tallyOf } from '../../domain/standings/tally.js';
import { TallyWindow } from '../../domain/standings/tally-window.js';
import type { GameSteps } from '../../store/standings/finished-games.js';
import type { Contender, MeritKey, PlayerRecord } from '../../store/standings/leaderboard-reads.js';
import type { PlayerReads } from '../../store/standings/player-reads.js';
import type { UserRecord } from '../../store/standings/user-records.js';
import type { Sanctions } from '../core/sanctions.js';
import { countedPlayers } from './span-record.js';

type RecordSteps = AsyncGenerator<PlayerRecord[], void>;

type Whose = Readonly<{ kind?: PlayerKind; ownerId?: string }>;

type Wanted = Whose & Readonly<{ after: MeritKey | null; limit: number }>;

// Twice this many tallies are held at most. More players take another pass over the games.
const PLAYERS_A_PASS = 15_000;
const RECORDS_A_STEP = 200;

/** Added to the wins of a user without a rating, so that they rank below all who have one. */
const UNRATED = -(2 ** 30);

export const byMeritThenId = (one: MeritKey, other: MeritKey): number =>
  other.merit - one.merit ||
  Number(other.playerId > one.playerId) - Number(other.playerId < one.playerId);

/** Everybody's wins in some games. `games` starts to read them, anew for each pass. */
export async function* recordsIn(
  games: () => GameSteps,
  { kind, ownerId }: Whose,
  playersAPass: number = PLAYERS_A_PASS,
): RecordSteps {
  const place = ownerId === undefined ? 'onLeaderboards' : 'inRecords';
  let afterId: string | null = null;
  do {
    const window: TallyWindow = new TallyWindow(afterId, playersAPass);
    for await (const step of games()) {
      for (const game of step.filter((one) => whereCounted(one)[place]))
        for (const player of countedPlayers(game))
          if (
            player.kind === (kind ?? player.kind) &&
            player.ownerId === (ownerId ?? player.ownerId)
          )
            window.add(player.playerId, tallyOf(game.outcome, player.seat));
      yield [];
    }
    const tallies = window.all();
    for (let first = 0; first < tallies.length; first += RECORDS_A_STEP)
      yield tallies
        .slice(first, first + RECORDS_A_STEP)
        .map(([playerId, tally]) => ({ playerId, merit: tally.won, tally }));
    afterId = window.lastId;
  } while (afterId !== null);
}

export async function* recordsOfUsers(steps: AsyncIterable<UserRecord[]>): RecordSteps {
  for await (const users of steps)
    yield users.map((user) => ({ ...user, merit: user.rating ?? UNRATED + user.tally.won }));
}

/** The best `limit` records below the cursor, less banned players and a back end's own erased users. */
export async function* bestOf(
  { playerReads, sanctions }: Readonly<{ playerReads: PlayerReads; sanctions: Sanctions }>,
  steps: RecordSteps,
  { after, limit, ownerId }: Wanted,
): AsyncGenerator<void, Contender[]> {
  let best: Contender[] = [];
  for await (const records of steps) {
    const last = best.at(limit - 1);
    const better = records.filter(
      (record) =>
        (after === null || byMeritThenId(after, record) < 0) &&
        (last === undefined || byMeritThenId(record, last) < 0),
    );
    const players = await playerReads.byIds(better.map(({ playerId }) => playerId));
    const named = better.flatMap((record) => {
      const player = players.get(record.playerId);
      if (!player || sanctions.isBanned(player)) return [];
      return ownerId !== undefined && player.isErased ? [] : [{ ...record, player }];
    });
    best = [...best, ...named].sort(byMeritThenId).slice(0, limit);
    yield;
  }
  return best;
}
