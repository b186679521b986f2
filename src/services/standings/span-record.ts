// A player's record, counted from their games by the rules that keep the stored tallies.
import { whereCounted } from '../../domain/standings/counting.js';
import {
  countedSeats,
  sumTallies,
  tallyAgainst,
  tallyOf,
  type Tally,
} from '../../domain/standings/tally.js';
import { TallyWindow } from '../../domain/standings/tally-window.js';
import type {
  FinishedGame,
  GameSteps,
  SeatedPlayer,
} from '../../store/standings/finished-games.js';
import type { TypeTally } from '../../store/standings/player-reads.js';

/** Which opponents to count: one, or `limit` of those after `afterId`. */
type Opponents = Readonly<{ opponentId?: string; afterId: string | null; limit: number }>;

type SpanRecord = Readonly<{
  types: TypeTally[];
  opponents: (readonly [id: string, tally: Tally])[];
}>;

/** Each player of a game once, with the seat that counts for them. */
export function countedPlayers({
  players,
  outcome,
}: FinishedGame): (SeatedPlayer & { seat: number })[] {
  const seats = countedSeats(
    players.map(({ playerId }) => playerId),
    outcome,
  );
  return players.flatMap((player, seat) => (seats.includes(seat) ? [{ ...player, seat }] : []));
}

export async function* countRecord(
  playerId: string,
  steps: GameSteps,
  { opponentId, afterId, limit }: Opponents,
): AsyncGenerator<void, SpanRecord> {
  const byType = new Map<string, Tally>();
  const byOpponent = new TallyWindow(afterId, limit);
  for await (const games of steps) {
    for (const game of games) {
      if (!whereCounted(game).inRecords) continue;
      const { type, outcome } = game;
      const players = countedPlayers(game);
      const own = players.find((player) => player.playerId === playerId);
      // The player has given the seat up since the step's ids were read.
      if (own === undefined) continue;
      const [before, tally] = [byType.get(type), tallyOf(outcome, own.seat)];
      byType.set(type, before ? sumTallies([before, tally]) : tally);
      for (const other of players)
        if (other !== own && other.playerId === (opponentId ?? other.playerId))
          byOpponent.add(other.playerId, tallyAgainst(outcome, own.seat, other.seat));
    }
    yield;
  }
  const types = [...byType].map(([type, tally]) => ({ type, ...tally }));
  return {
    types: types.sort((one, other) => (one.type < other.type ? -1 : 1)),
    opponents: byOpponent.lowest(),
  };
}
