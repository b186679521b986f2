// How `hard` plays hold'em against one player: it solves each street for both ranges, and plays its holding's part.
import { hash } from 'node:crypto';
import type { Observation } from '../../../core/engine.js';
import { quickRandom, type Random } from '../../../core/random.js';
import type { Codes } from '../engine/scorer.js';
import type { Spot } from '../engine/spot.js';
import { STREETS, type Move, type Options, type Street, type View } from '../schemas.js';
import { FACE_UP, sum } from '../state.js';
import { bettingTree, FOLD, leastShareOf, pushOrFoldTree, type Player } from './betting-tree.js';
import { boardMatchups } from './board-matchups.js';
import { solve, type Solved } from './equilibrium.js';
import { holdingOf, HOLDINGS } from './holdings.js';
import { massesOf, type ByPlayer, type Matchups, type Range } from './matchups.js';
import { ANY_HOLDING, coarsePreflop, exactPreflop } from './preflop-matchups.js';
import { handOf, type Hand, type StreetSoFar } from './read-hand.js';

/** In big blinds. With more, a small raise is clearly better than going all in. */
const PUSH_OR_FOLD_STACK = 12;
const ITERATIONS = { street: 100, pushOrFold: 300 };
const RULES_OF_THUMB_PERCENT = 40;
const TICKETS = 1_000;
/** A choice that is rarer than this is only what is left of the solver's first guesses. */
const NOISE = 0.02;
const REMEMBERED = 200;

/** Both ranges as a street begins. */
type Start = Readonly<{ ranges: ByPlayer<Range>; matchups: Matchups }>;

type Solution = Start & Readonly<{ line: readonly Solved[] }>;

/** Each decision of a hand builds on the earlier ones, so the latest answers are kept. */
function remembering<Answer>(work: (hand: Hand, board: Codes) => Answer): typeof work {
  const answers = new Map<string, Answer>();
  return (hand, board) => {
    const key = JSON.stringify([hand, board]);
    const answer = answers.get(key) ?? work(hand, board);
    answers.delete(key);
    answers.set(key, answer);
    if (answers.size > REMEMBERED) answers.delete(answers.keys().next().value as string);
    return answer;
  };
}

const lastStreetOf = ({ streets }: Hand): StreetSoFar => streets.at(-1) as StreetSoFar;

function isShort({ streets }: Hand): boolean {
  const { cap, bigBlind } = (streets[0] as StreetSoFar).round;
  return cap <= PUSH_OR_FOLD_STACK * bigBlind;
}

const withLine = (hand: Hand, line: readonly number[]): Hand => ({
  own: hand.own,
  streets: hand.streets.with(-1, { ...lastStreetOf(hand), line }),
});

/** After the solution's line, and the check or call that ended the street. */
function rangeAfter(
  { ranges, matchups, line }: Solution,
  player: Player,
  closing: number,
  own: Player,
): Range {
  const likelihoods = new Float64Array(matchups.size).fill(1);
  for (const { decision, strategy } of line.filter((each) => each.decision.player === player)) {
    const row = (decision.taken?.index ?? decision.choices.indexOf(closing)) * matchups.size;
    const least = leastShareOf(player === own, 0, 1);
    likelihoods.forEach((likelihood, group) => {
      const share = strategy[row + group] as number;
      likelihoods[group] = likelihood * (decision.taken ? share : Math.max(share, least));
    });
  }
  return ranges[player].map(
    (weight, holding) => weight * (likelihoods[matchups.groups[holding] as number] as number),
  );
}

function possibleOn(board: Codes, range: Range): Range {
  const possible = range.map((weight, holding) =>
    // No weight is 0, or a holding that is really there could be in no group.
    HOLDINGS[holding]?.some((code) => board.includes(code)) ? 0 : Math.max(weight, 1e-100),
  );
  const total = possible.reduce((sum, weight) => sum + weight, 0);
  return possible.map((weight) => weight / total);
}

const startOf: (hand: Hand, board: Codes) => Start = remembering((hand, board) => {
  if (board.length === 0) return { ranges: [ANY_HOLDING, ANY_HOLDING], matchups: coarsePreflop() };
  const earlier = { own: hand.own, streets: hand.streets.slice(0, -1) };
  const { line } = lastStreetOf(earlier);
  const earlierBoard = board.slice(0, FACE_UP[STREETS[earlier.streets.length - 1] as Street]);
  const solution = solutionOf(withLine(earlier, line.slice(0, -1)), earlierBoard);
  const rangeOf = (player: Player): Range =>
    possibleOn(board, rangeAfter(solution, player, line.at(-1) as number, hand.own));
  const ranges = [rangeOf(0), rangeOf(1)] as const;
  return { ranges, matchups: boardMatchups(board, ranges) };
});

const solutionOf: (hand: Hand, board: Codes) => Solution = remembering((hand, board) => {
  const { round, line } = lastStreetOf(hand);
  // With equal blinds the button can check, and has no need to fold.
  const mayFold = round.blinds[0] < round.blinds[1];
  const isPushOrFold = isShort(hand) && mayFold && (line.length === 0 || line[0] === round.cap);
  const start = startOf(withLine(hand, []), board);
  const { ranges } = start;
  const [tree, matchups, iterations] = isPushOrFold
    ? [pushOrFoldTree(round, line.length > 0), exactPreflop(), ITERATIONS.pushOrFold]
    : [bettingTree(round, line, hand.own), start.matchups, ITERATIONS.street];
  const masses = [massesOf(ranges[0], matchups), massesOf(ranges[1], matchups)] as const;
  return { ranges, matchups, line: solve(tree, matchups, masses, iterations) };
});

/** Where a group folds only at times, its weakest holdings do. The other choices are drawn. */
function choiceOf({ matchups, line }: Solution, holding: number, random: Random): number {
  const { decision, strategy } = line.at(-1) as Solved;
  const shares = decision.choices.map((_, index) => {
    const share = strategy[index * matchups.size + (matchups.groups[holding] as number)] as number;
    return share < NOISE ? 0 : Math.round(TICKETS * share);
  });
  const tickets = shares.map((share, index) => (decision.choices[index] === FOLD ? 0 : share));
  const place = matchups.places?.[holding] ?? random.below(TICKETS) / TICKETS;
  if (sum(tickets) === 0 || place * sum(shares) > sum(tickets)) return FOLD;
  let drawn = random.below(sum(tickets));
  return decision.choices[tickets.findIndex((count) => (drawn -= count) < 0)] as number;
}

/**
 * An equilibrium wins little from a player who never bluffs or calls too much, so some hands are played by
 * rules of thumb. The cards decide which, since all decisions of a hand must agree and only they are secret.
 */
const isByRulesOfThumb = (holding: number, handNumber: number): boolean =>
  quickRandom(hash('sha256', `${holding} ${handNumber}`)).below(100) < RULES_OF_THUMB_PERCENT;

/** Null for a hand that is not hold'em between two, or is not to be solved. */
export function headsUpMove(
  { seat, view, options }: Observation<Options, View, Move>,
  { hole, board, raiseLimits, toCall }: Spot,
  random: Random,
): Move | null {
  const hand = hole.length === 2 ? handOf(view, seat, options.bigBlind) : null;
  if (hand === null || (!isShort(hand) && isByRulesOfThumb(holdingOf(hole), view.hand)))
    return null;
  const choice = choiceOf(solutionOf(hand, board), holdingOf(hole), random);
  if (raiseLimits !== null && choice > view.currentBet)
    return { type: 'raise', to: Math.max(raiseLimits.min, choice) };
  if (toCall === 0) return { type: 'check' };
  return { type: choice === FOLD ? 'fold' : 'call' };
}
