// How each level picks its move.
import type { Level } from '../../../core/engine.js';
import { shuffled, type Random } from '../../../core/random.js';
import type { Move } from '../schemas.js';
import { RACK_SIZE, valueOf, without } from '../tiles.js';
import { bestBy, canExchange, moveOf, rackOf, topScorer, type Seen } from './choices.js';
import type { Candidate } from './generator.js';
import { leaveValue } from './leave.js';

export type Plan =
  | Readonly<{ type: 'play'; play: Candidate }>
  | Readonly<{ type: 'exchange'; tiles: string; leave: string }>
  | Readonly<{ type: 'pass' }>;

export function moveFor(plan: Plan): Move {
  if (plan.type === 'play') return moveOf(plan.play);
  return plan.type === 'exchange' ? { type: 'exchange', tiles: plan.tiles } : plan;
}

const EASY = { longestWord: 5, leastAim: 8, aims: 11 };
/** The share of the top score that `medium` aims at, in percent. */
const MEDIUM = { leastAim: 60, aims: 31 };
/** Roughly what another turn lets an opponent score once the bag is empty. */
const COST_OF_STAYING_IN = 12;
/** After so many scoreless turns, an exchange could bring the game to an early end. */
const TOO_MANY_SCORELESS = 4;

function playOrElse(seen: Seen, play: Candidate | null): Plan {
  if (play !== null) return { type: 'play', play };
  return canExchange(seen)
    ? { type: 'exchange', tiles: rackOf(seen), leave: '' }
    : { type: 'pass' };
}

function easy(seen: Seen, plays: readonly Candidate[], random: Random): Plan {
  const { board } = seen.view;
  const aim = EASY.leastAim + random.below(EASY.aims);
  const nearness = ({ score }: Candidate): number => -Math.abs(score - aim);
  const short = plays.filter(({ word }) => word.length <= EASY.longestWord);
  return playOrElse(
    seen,
    bestBy(board, shuffled(short, random), nearness) ?? bestBy(board, plays, nearness),
  );
}

function medium(seen: Seen, plays: readonly Candidate[], random: Random): Plan {
  const { board } = seen.view;
  const share = (MEDIUM.leastAim + random.below(MEDIUM.aims)) / 100;
  const aim = share * (topScorer(board, plays)?.score ?? 0);
  return playOrElse(
    seen,
    bestBy(board, plays, ({ score }) => -Math.abs(score - aim)),
  );
}

/** With an empty bag nothing is drawn: what counts is going out, now or with the next play. */
function endgameWorth(plays: readonly Candidate[], rack: string): (leave: string) => number {
  const nextScores = new Map<string, number>();
  for (const { leave, score } of plays) {
    const used = without(rack, leave);
    nextScores.set(used, Math.max(score, nextScores.get(used) ?? 0));
  }
  return (leave) => {
    if (leave === '') return COST_OF_STAYING_IN;
    const next = nextScores.get(leave);
    // Halved, as this play or the reply may take the place that it needs.
    if (next !== undefined) return next / 2 - COST_OF_STAYING_IN;
    return -2 * (COST_OF_STAYING_IN + valueOf(leave));
  };
}

export const mayRiskExchange = (seen: Seen): boolean =>
  canExchange(seen) && seen.view.scorelessTurns < TOO_MANY_SCORELESS;

export function bestExchange(
  rack: string,
  worthOf: (leave: string) => number,
): Readonly<{ tiles: string; leave: string }> {
  const leaves = rack
    .split('')
    .reduce((all, tile) => all.flatMap((kept) => [kept, kept + tile]), ['']);
  const leave = leaves
    .filter((kept) => kept !== rack)
    .reduce((best, kept) => (worthOf(kept) > worthOf(best) ? kept : best));
  return { tiles: without(rack, leave), leave };
}

export function hard(seen: Seen, plays: readonly Candidate[]): Plan {
  const { board, bagCount } = seen.view;
  // Kept tiles matter less when few turns remain to use them.
  const weight = Math.min(1, 0.5 + bagCount / (2 * RACK_SIZE));
  const worthOf =
    bagCount === 0
      ? endgameWorth(plays, rackOf(seen))
      : (leave: string) => weight * leaveValue(leave);
  const leaves = new Set(plays.map(({ leave }) => leave));
  const worths = new Map([...leaves].map((leave) => [leave, worthOf(leave)]));
  const meritOf = ({ score, leave }: Candidate): number => score + (worths.get(leave) ?? 0);

  const play = bestBy(board, plays, meritOf);
  if (mayRiskExchange(seen)) {
    const exchange = bestExchange(rackOf(seen), leaveValue);
    if (play === null || worthOf(exchange.leave) > meritOf(play))
      return { type: 'exchange', ...exchange };
  }
  return playOrElse(seen, play);
}

export const STRATEGIES: Readonly<
  Record<Level, (seen: Seen, plays: readonly Candidate[], random: Random) => Plan>
> = { easy, medium, hard };
