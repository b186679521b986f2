// What kept tiles are worth, in points of later turns.
import type { Play } from '../engine/play-finder.js';
import table from '../tables/leaves.json' with { type: 'json' };
import { RACK_SIZE, valueOf, without } from '../tiles.js';
import { sumOfTerms, termsOf } from './leave-terms.js';

/** The score and the leave of an average rack's best play. */
export const USUAL_TURN: number = table.usualTurn;

const weights = Float64Array.from(table.weights);
const NO_TILES = sumOfTerms(weights, termsOf(''));

/** Against tiles drawn at random, as scripts/tables/scrabble-leaves.ts has learnt it. */
export const learntWorth = (leave: string): number =>
  leave.length === RACK_SIZE ? 0 : sumOfTerms(weights, termsOf(leave)) - NO_TILES;

/** Roughly what an opponent scores with one more turn, once the bag is empty. */
const LAST_TURN = 16;
/** The chance that a place is still there after the opponent's turn. */
const STILL_OPEN = 0.8;

/** Best first, for an empty bag: by going out, now or with the next play. It orders, and proves nothing. */
export function inEndgameOrder(plays: readonly Play[], rack: string, theirs: string): Play[] {
  const topScores = new Map<string, number>();
  for (const { leave, score } of plays)
    if (score > (topScores.get(leave) ?? -1)) topScores.set(leave, score);

  const theirValue = valueOf(theirs);
  function worthOf(leave: string): number {
    if (leave === '') return 2 * theirValue + LAST_TURN;
    const stuck = -2 * valueOf(leave) - LAST_TURN / 2;
    // The play that keeps the other tiles is the one that goes out with these.
    const next = topScores.get(without(rack, leave));
    if (next === undefined || theirs.length <= 2) return stuck;
    return STILL_OPEN * (next + theirValue / 2) + (1 - STILL_OPEN) * stuck;
  }
  const worths = new Map([...topScores.keys()].map((leave) => [leave, worthOf(leave)]));
  return plays
    .map((play) => ({ play, merit: play.score + (worths.get(play.leave) as number) }))
    .sort((one, other) => other.merit - one.merit)
    .map(({ play }) => play);
}
