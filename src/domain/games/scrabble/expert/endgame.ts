// Once the bag is empty, two players know each other's tiles, and the game can be searched to its end.
import type { Budget } from '../../../core/engine.js';
import type { Lanes } from '../engine/lanes.js';
import { allPlays, topPlaysByLeave, type Play } from '../engine/play-finder.js';
import { SCORELESS_TURNS_TO_END, valueOf } from '../tiles.js';
import { inEndgameOrder } from './worth.js';

/** From the side of the player to move. */
type Endgame = Readonly<{
  lanes: Lanes;
  own: string;
  theirs: string;
  scorelessTurns: number;
  /** After a pass within the search, another ends the game: whoever passed once would pass again. */
  followsPass: boolean;
}>;

/** Null is a pass. */
type Choice = Play | null;

/** `spread` is what the mover gains on the opponent from here on. */
type Solution = Readonly<{ choice: Choice; spread: number; isExact: boolean }>;

const LAST_SHARE = 0.95;
const WIDENING = 2;
/** Where a pass is tried among the plays. */
const PASS_RANK = 12;

const withPass = (plays: readonly Play[]): Choice[] =>
  (plays as readonly Choice[]).toSpliced(PASS_RANK, 0, null);

/**
 * Alpha-beta that always reaches the end of the game, and is limited in width. A position tries as
 * many moves as its `width`, and its nth move passes on an nth of that.
 */
class Search {
  hasLeftOut = false;
  isOutOfTime = false;

  constructor(private readonly budget: Budget) {}

  /** The best of `choices`, of which no more than `width` are tried. */
  best(
    game: Endgame,
    choices: readonly Choice[],
    width: number,
    [floor, ceiling]: readonly [number, number],
  ): Omit<Solution, 'isExact'> {
    let best = { choice: choices[0] ?? null, spread: -Infinity };
    for (const [index, choice] of choices.entries()) {
      if (best.spread >= ceiling) break;
      if (index >= width) {
        this.hasLeftOut = true;
        break;
      }
      const bar = Math.max(floor, best.spread);
      let spread =
        index === 0 ? Infinity : this.spreadOf(game, choice, width / (index + 1), [bar, bar + 1]);
      // A narrow look may have missed the answer, so a move that seems better gets the full width.
      if (spread > bar) spread = this.spreadOf(game, choice, width, [bar, ceiling]);
      if (this.isOutOfTime) break;
      if (spread > best.spread) best = { choice, spread };
    }
    return best;
  }

  private spreadOf(
    { lanes, own, theirs, scorelessTurns, followsPass }: Endgame,
    choice: Choice,
    width: number,
    [floor, ceiling]: readonly [number, number],
  ): number {
    const { score, leave } = choice ?? { score: 0, leave: own };
    if (leave === '') return score + 2 * valueOf(theirs);
    const scoreless = score > 0 ? 0 : scorelessTurns + 1;
    if (scoreless >= SCORELESS_TURNS_TO_END || (choice === null && followsPass))
      return valueOf(theirs) - valueOf(leave);
    this.isOutOfTime ||= this.budget.usedShare() >= LAST_SHARE;
    if (this.isOutOfTime) return 0;

    const next: Endgame = {
      lanes: choice === null ? lanes : lanes.after(choice),
      own: theirs,
      theirs: leave,
      scorelessTurns: scoreless,
      followsPass: choice === null,
    };
    // The narrowest look takes one play, and need not list all.
    const plays = (width <= 1 ? topPlaysByLeave : allPlays)(next.lanes, theirs);
    const choices = withPass(inEndgameOrder(plays, theirs, leave));
    return score - this.best(next, choices, width, [score - ceiling, score - floor]).spread;
  }
}

/** Searches ever more widely, until nothing is left out or time is up. `plays` are those to choose from. */
export function solveEndgame(game: Endgame, plays: readonly Play[], budget: Budget): Solution {
  let choices = withPass(inEndgameOrder(plays, game.own, game.theirs));
  let solution: Solution = { choice: choices[0] ?? null, spread: 0, isExact: false };
  for (let width = WIDENING; !solution.isExact; width *= WIDENING) {
    const search = new Search(budget);
    const { choice, spread } = search.best(game, choices, width, [-Infinity, Infinity]);
    if (spread > -Infinity)
      solution = { choice, spread, isExact: !search.hasLeftOut && !search.isOutOfTime };
    if (search.isOutOfTime) break;
    choices = [choice, ...choices.filter((other) => other !== choice)];
  }
  return solution;
}

/** The spread when both sides take the play that looks best, to the end. */
export const greedySpread = (game: Endgame): number =>
  new Search({ usedShare: () => 0 }).best(
    game,
    withPass(inEndgameOrder(topPlaysByLeave(game.lanes, game.own), game.own, game.theirs)),
    1,
    [-Infinity, Infinity],
  ).spread;
