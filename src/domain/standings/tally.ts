import type { Outcome } from '../core/outcome.js';
import type { Seat } from '../core/rules.js';

export type Tally = Readonly<{ played: number; won: number; drawn: number; lost: number }>;

const NOTHING: Tally = { played: 0, won: 0, drawn: 0, lost: 0 };
const PLAYED: Tally = { ...NOTHING, played: 1 };
const WON: Tally = { ...PLAYED, won: 1 };
const DRAWN: Tally = { ...PLAYED, drawn: 1 };
const LOST: Tally = { ...PLAYED, lost: 1 };

/** What one finished game adds to a seat's record. */
export function tallyOf({ result, places }: Outcome, seat: Seat): Tally {
  if (result === 'none') return PLAYED;
  if (places[seat] !== 1) return LOST;
  return result === 'win' ? WON : DRAWN;
}

/** What it adds to a seat's record against one opponent: the better place wins. */
export function tallyAgainst({ result, places }: Outcome, seat: Seat, opponent: Seat): Tally {
  if (result === 'none') return PLAYED;
  const lead = (places[opponent] ?? 0) - (places[seat] ?? 0);
  if (lead === 0) return DRAWN;
  return lead > 0 ? WON : LOST;
}

export const sumTallies = (tallies: readonly Tally[]): Tally =>
  tallies.reduce(
    (sum, tally) => ({
      played: sum.played + tally.played,
      won: sum.won + tally.won,
      drawn: sum.drawn + tally.drawn,
      lost: sum.lost + tally.lost,
    }),
    NOTHING,
  );

/** One seat for each player. A bot can have several, and then its best placed one counts. */
export function countedSeats(playerIds: readonly string[], { places }: Outcome): Seat[] {
  const byPlace = [...playerIds.keys()].sort(
    (one, other) => (places[one] ?? 0) - (places[other] ?? 0),
  );
  return [...playerIds.keys()].filter(
    (seat) => byPlace.find((best) => playerIds[best] === playerIds[seat]) === seat,
  );
}
