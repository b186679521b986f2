// What an imagined game is worth to each seat.
import type { GameType } from '../../../core/define-game.js';
import { RulesFault } from '../../../core/rules-fault.js';
import type { Seat } from '../../../core/vocabulary.js';

/** By seat, from −1 (last alone) to 1 (first alone). For a seat that plays alone, its score. */
export type Rewards = readonly number[];

export const WIN = 1;

/** How much of a playout's reward is its margin, and how soon a margin counts in full. */
const MARGIN = { share: 0.5, steepness: 3 };

export const rewardOf = (rewards: Rewards, seat: Seat): number => rewards[seat] ?? 0;

/** The average of `compare` with each of the others in `playing`. */
function againstEach(
  scores: readonly number[],
  playing: readonly Seat[],
  compare: (own: number, other: number) => number,
): Rewards {
  if (playing.length === 1) return scores;
  return scores.map((own, seat) => {
    let sum = 0;
    for (const other of playing) if (other !== seat) sum += compare(own, scores[other] ?? 0);
    return sum / (playing.length - 1);
  });
}

export const byPlace = (scores: readonly number[], playing: readonly Seat[]): Rewards =>
  againstEach(scores, playing, (own, other) => Math.sign(own - other));

/** After random play a narrow win is mostly luck, so the margin tells more than the place alone. */
export const byPlaceAndMargin = (scores: readonly number[], playing: readonly Seat[]): Rewards =>
  againstEach(scores, playing, (own, other) => {
    if (own === other) return 0;
    const lead = (own - other) / (Math.abs(own) + Math.abs(other));
    const margin = Math.tanh(MARGIN.steepness * lead);
    return (1 - MARGIN.share) * Math.sign(lead) + MARGIN.share * margin;
  });

/** An author's estimate. It stays short of a real win or loss. */
export function evaluated(game: GameType, state: unknown, seat: Seat): number {
  const value = game.evaluate?.(state, seat);
  if (value !== undefined && Number.isFinite(value)) return Math.min(Math.max(value, -0.99), 0.99);
  throw new RulesFault(game.type, `evaluate gave ${String(value)}, not a number from −1 to 1`);
}
