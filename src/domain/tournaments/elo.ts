import { gamesOf } from './pairing.js';
import { COUNTED_AS, pointsOf, type GameCounts } from './standings.js';
import type { TournamentState } from './tournament.js';

/** `margin` is half the 95% interval, or null while the games are too few or too alike to bound it. */
export type Elo = Readonly<{ difference: number; margin: number | null }>;

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z_95 = 1.959963984540054;

const eloAt = (share: number): number => 400 * Math.log10(share / (1 - share));

// Adding 0 turns -0 into 0.
const toHundredths = (value: number): number => Math.round(value * 100) / 100 + 0;

/** Null unless both sides have scored, since the difference is infinite until then. */
function eloFrom({ won, drawn, lost }: GameCounts): Elo | null {
  if (won + drawn === 0 || lost + drawn === 0) return null;
  const games = won + drawn + lost;
  const share = pointsOf({ won, drawn, lost }) / games;
  const squares = won * (1 - share) ** 2 + drawn * (0.5 - share) ** 2 + lost * share ** 2;
  const reach = (Z_95 * Math.sqrt(squares)) / games;
  const margin = (eloAt(share + reach) - eloAt(share - reach)) / 2;
  return {
    difference: toHundredths(eloAt(share)),
    margin: Number.isFinite(margin) && margin > 0 ? toHundredths(margin) : null,
  };
}

/**
 * How much stronger the earlier of exactly two entrants is. Forfeits and games without a result
 * say nothing of strength, and are left out.
 */
export function eloOf(state: TournamentState): Elo | null {
  if (state.entrants.length !== 2) return null;
  const earlier = Math.min(...state.entrants.map(({ number }) => number));
  const counts = { won: 0, drawn: 0, lost: 0 };
  for (const pairing of state.pairings) {
    const side = pairing.entrants[0] === earlier ? 0 : 1;
    for (const { result } of gamesOf(state, pairing)) {
      if (!result || result.how === 'forfeit') continue;
      if (result.scores.some((score) => score > 0)) counts[COUNTED_AS[result.scores[side]]]++;
    }
  }
  return eloFrom(counts);
}
