import type { Level, Engine } from '../../core/engine.js';
import type { Random } from '../../core/random.js';
import { explain, WHY_BET_LEAST, WHY_NO_INSURANCE } from './explain.js';
import { ACE } from './hand.js';
import { judge } from './judge.js';
import type { Move, Options, Play, View } from './schemas.js';
import { canIn, spotOf, type Can, type Seen } from './spot.js';
import { basicStrategy, type Spot } from './strategy.js';

/** Splits whatever can be split, never doubles, and stands from 15 whatever the dealer shows. */
function beginnersPlay({ total }: Spot, can: Can): Play {
  if (can('split')) return 'split';
  return total < 15 ? 'hit' : 'stand';
}

/** Knows the rules of thumb, but not soft hands, small pairs or surrender, and fears to hit 16. */
function casualPlay({ total, soft, pair, up }: Spot, can: Can): Play {
  if (can('split') && (pair === 8 || pair === ACE)) return 'split';
  if (can('double') && (total === 10 || total === 11) && up < total) return 'double';
  if (soft) return total < 17 ? 'hit' : 'stand';
  return total < (up <= 6 ? 12 : 16) ? 'hit' : 'stand';
}

function playAt(level: Level, seen: Seen): Play {
  const [spot, can] = [spotOf(seen), canIn(seen)];
  if (level === 'hard') return basicStrategy(spot, seen.options, can);
  return level === 'medium' ? casualPlay(spot, can) : beginnersPlay(spot, can);
}

/** A beginner always insures, and a casual player insures a good hand. */
function insuresAt(level: Level, seen: Seen): boolean {
  const canPay = seen.legal.some((move) => move.type === 'insurance' && move.take);
  return canPay && (level === 'easy' || (level === 'medium' && spotOf(seen).total >= 20));
}

/** A beginner bets on a whim, and a casual player bets more after a loss. */
function betAt(level: Level, { options, view, seat }: Seen, random: Random): number {
  const hasJustLost = (view.lastHand?.net[seat] ?? 0) < 0;
  const units = level === 'easy' ? 1 + random.below(4) : level === 'medium' && hasJustLost ? 2 : 1;
  return Math.min(units * options.minBet, options.maxBet, view.stacks[seat] ?? 0);
}

function choose(seen: Seen, level: Level, random: Random): Move {
  const { phase } = seen.view;
  if (phase === 'betting') return { type: 'bet', amount: betAt(level, seen, random) };
  if (phase === 'insurance') return { type: 'insurance', take: insuresAt(level, seen) };
  return { type: playAt(level, seen) };
}

export const engine: Engine<Options, View, Move> = {
  choose,
  judge,
  hint(seen, random) {
    const move = choose(seen, 'hard', random);
    if (move.type === 'bet') return { move, reason: WHY_BET_LEAST };
    if (move.type === 'insurance') return { move, reason: WHY_NO_INSURANCE };
    return { move, reason: explain(move.type, spotOf(seen)) };
  },
};
