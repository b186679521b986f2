// What an opponent is likely to hold, given what it has done in this hand.
import type { Random } from '../../../core/random.js';
import type { Range } from './equity.js';
import { rankOfCode, scorerFor, suitOfCode, type Codes } from './scorer.js';
import type { Action } from './spot.js';
import { Unseen } from './unseen.js';

const CANDIDATES = 120;
/** However a seat bets, it may be bluffing or drawing; and it may call with anything. */
const BLUFF_WEIGHT = 0.12;
const LOOSE_CALL_WEIGHT = 0.25;

function twoCardPromise(a: number, b: number): number {
  const high = Math.max(rankOfCode(a), rankOfCode(b));
  const low = Math.min(rankOfCode(a), rankOfCode(b));
  if (high === low) return 25 + 2 * high;
  const suited = suitOfCode(a) === suitOfCode(b) ? 3 : 0;
  return 2 * high + low + suited + Math.max(0, 3 - (high - low));
}

/** Orders holdings before the flop: by pairs, high cards, suits and closeness. */
function promise(hole: Codes): number {
  let total = 0;
  for (let first = 0; first < hole.length; first += 1)
    for (let second = 0; second < first; second += 1)
      total += twoCardPromise(hole[first] ?? 0, hole[second] ?? 0);
  return total;
}

/** For each holding, the part of the others that it is ahead of on this board. */
function standings(holdings: readonly Codes[], board: Codes): number[] {
  const scorer = scorerFor(holdings[0]?.length ?? 0);
  scorer.setBoard(board);
  const scores = holdings.map((hole) => (board.length > 0 ? scorer.strength(hole) : promise(hole)));
  const sorted = Int32Array.from(scores).sort();
  return scores.map((score) => sorted.indexOf(score) / holdings.length);
}

/** Rises smoothly from 0 to 1 as `standing` passes `bar`. */
const above = (standing: number, bar: number): number => 1 / (1 + Math.exp((bar - standing) * 14));

function likelihood({ kind, size, raisesBefore, boardSize }: Action, standing: number): number {
  if (kind === 'check') return 1 - 0.7 * above(standing, 0.72);
  const pressure = Math.min(size, 2);
  if (kind === 'call') {
    const isLimp = boardSize === 0 && raisesBefore === 0;
    if (isLimp) return 1 - 0.5 * above(standing, 0.8);
    return LOOSE_CALL_WEIGHT + above(standing, 0.25 + 0.3 * pressure);
  }
  const raisingPart = (0.42 - 0.14 * pressure) * 0.4 ** raisesBefore;
  return BLUFF_WEIGHT / (1 + raisesBefore) + above(standing, 1 - raisingPart);
}

/** As many holdings again, each repeated in proportion to its weight. */
function resampled(holdings: readonly Codes[], weights: readonly number[]): Codes[] {
  const step = weights.reduce((sum, weight) => sum + weight, 0) / holdings.length;
  // In a stored hand of many hundred raises the weights underflow, and a step of 0 would never end.
  if (step === 0) return [...holdings];
  const range: Codes[] = [];
  let owed = step / 2;
  holdings.forEach((holding, index) => {
    for (owed += weights[index] ?? 0; owed > step; owed -= step) range.push(holding);
  });
  return range;
}

/** `histories` has each opponent's actions. */
export function likelyRanges(
  hole: Codes,
  board: Codes,
  histories: readonly (readonly Action[])[],
  random: Random,
): Range[] {
  if (histories.every((actions) => actions.length === 0)) return histories.map(() => null);
  const unseen = new Unseen([...hole, ...board]);
  const holdings = Array.from({ length: CANDIDATES }, () => {
    const holding = [...hole];
    unseen.gather();
    unseen.deal(holding, 0, random);
    return holding;
  });
  const byBoardSize: number[][] = [];

  return histories.map((actions) => {
    if (actions.length === 0) return null;
    let weights = holdings.map(() => 1);
    for (const action of actions) {
      const { boardSize } = action;
      const then = (byBoardSize[boardSize] ??= standings(holdings, board.slice(0, boardSize)));
      weights = weights.map((weight, index) => weight * likelihood(action, then[index] ?? 0));
    }
    return resampled(holdings, weights);
  });
}
