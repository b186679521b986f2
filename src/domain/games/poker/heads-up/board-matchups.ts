// Two ranges' chances against each other from the flop on, over the cards to come.
import { quickRandom, shuffled } from '../../../core/random.js';
import { DECK } from '../../cards/card.js';
import type { Codes } from '../engine/scorer.js';
import { BOARD_SIZE } from '../schemas.js';
import { eachTie, holdingIn, HOLDINGS, rankedOn } from './holdings.js';
import { groupsBy, tableOf, type ByPlayer, type Matchups, type Range } from './matchups.js';

const GROUPS = 28;
/** Fixed, so that a street is solved alike each time that it is looked at. */
const RUNOUT_SEED = '243f6a8885a308d313198a2e03707344';

/** Every river. After the flop a sample, in which each card comes four times. */
function fullBoards(board: Codes): Codes[] {
  if (board.length === BOARD_SIZE) return [board];
  const rest = [...DECK.keys()].filter((code) => !board.includes(code));
  if (board.length === BOARD_SIZE - 1) return rest.map((code) => [...board, code]);
  const ring = shuffled(rest, quickRandom(RUNOUT_SEED));
  return ring.flatMap((code, place) =>
    [1, 2].map((step) => [...board, code, ring[(place + step) % ring.length] as number]),
  );
}

/** By holding: its share of the pot against a range, up to a common factor. */
function strengthsAgainst(range: Range, rankings: readonly Int32Array[]): Float64Array {
  const [beaten, boards] = [new Float64Array(HOLDINGS.length), new Float64Array(HOLDINGS.length)];
  for (const ranked of rankings) {
    let below = 0;
    eachTie(ranked, (start, end) => {
      let tied = 0;
      for (let at = start; at < end; at += 1)
        tied += range[holdingIn(ranked[at] as number)] as number;
      for (let at = start; at < end; at += 1) {
        const holding = holdingIn(ranked[at] as number);
        beaten[holding] = (beaten[holding] as number) + below + tied / 2;
        boards[holding] = (boards[holding] as number) + 1;
      }
      below += tied;
    });
  }
  return beaten.map((sum, holding) => sum / ((boards[holding] as number) || 1));
}

/** By a group of `own` and one of `other`: how much of them meets with the first ahead, or half of a tie. */
function winsOf(
  [own, other]: ByPlayer<Range>,
  groups: Int16Array,
  rankings: readonly Int32Array[],
): Float64Array {
  const wins = new Float64Array(GROUPS * GROUPS);
  const below = new Float64Array(GROUPS);

  function addHalves(ranked: Int32Array, start: number, end: number): void {
    for (let at = start; at < end; at += 1) {
      const holding = holdingIn(ranked[at] as number);
      const group = groups[holding] as number;
      below[group] = (below[group] as number) + (other[holding] as number) / 2;
    }
  }

  for (const ranked of rankings) {
    below.fill(0);
    eachTie(ranked, (start, end) => {
      addHalves(ranked, start, end);
      for (let at = start; at < end; at += 1) {
        const holding = holdingIn(ranked[at] as number);
        const row = (groups[holding] as number) * GROUPS;
        const weight = own[holding] as number;
        for (let group = 0; group < GROUPS; group += 1)
          wins[row + group] = (wins[row + group] as number) + weight * (below[group] as number);
      }
      addHalves(ranked, start, end);
    });
  }
  return wins;
}

/** The ranges add up to 1 each, and have no holding with a card of the board. */
export function boardMatchups(board: Codes, [button, bigBlind]: ByPlayer<Range>): Matchups {
  const rankings = fullBoards(board).map(rankedOn);
  const both = button.map((weight, holding) => weight + (bigBlind[holding] as number));
  const grouping = groupsBy(strengthsAgainst(both, rankings), both, GROUPS);
  const ahead = winsOf([button, bigBlind], grouping.groups, rankings);
  const behind = winsOf([bigBlind, button], grouping.groups, rankings);
  const shareOf = (own: number, other: number): number => {
    const won = ahead[own * GROUPS + other] as number;
    const all = won + (behind[other * GROUPS + own] as number);
    return all === 0 ? 0.5 : won / all;
  };
  const shares = [
    tableOf(GROUPS, shareOf),
    tableOf(GROUPS, (own, other) => 1 - shareOf(other, own)),
  ] as const;
  return { ...grouping, shares, overlaps: null };
}
