import { chipsText } from '../cards/chips.js';
import type { Hint, Level, Engine, Observation } from '../../core/engine.js';
import type { Random } from '../../core/random.js';
import { chancesOf } from './odds.js';
import { handName, rankHand, type Ranking } from './ranking.js';
import type { Hand, Move, Options, View } from './schemas.js';
import { ANTE_BONUS, qualifies } from './settlement.js';
import { leastCost } from './state.js';

type Seen = Observation<Options, View, Move>;

const QUEEN_SIX_FOUR = rankHand(['Qs', '6h', '4d']);

/** From here up, playing loses less on average than the ante that a fold gives away. */
export const isWorthPlaying = (hand: Ranking): boolean => hand.strength >= QUEEN_SIX_FOUR.strength;

type Style = Readonly<{ plays(hand: Ranking): boolean; likesPairPlus(random: Random): boolean }>;

const STYLES: Readonly<Record<Level, Style>> = {
  easy: { plays: () => true, likesPairPlus: () => true },
  medium: { plays: qualifies, likesPairPlus: (random) => random.below(4) === 0 },
  hard: { plays: isWorthPlaying, likesPairPlus: () => false },
};

function choose({ seat, options, view }: Seen, level: Level, random: Random): Move {
  const style = STYLES[level];
  const cards = view.holeCards[seat];
  if (cards) return { type: style.plays(rankHand(cards)) ? 'play' : 'fold' };
  const { minBet } = options;
  const canPayPairPlus = (view.stacks[seat] ?? 0) >= leastCost(options) + minBet;
  return canPayPairPlus && style.likesPairPlus(random)
    ? { type: 'bet', ante: minBet, pairPlus: minBet }
    : { type: 'bet', ante: minBet };
}

const betHint = ({ minBet }: Options): Hint<Move> => ({
  move: { type: 'bet', ante: minBet },
  reason:
    `Bet the smallest ante, ${chipsText(minBet)}, and skip Pair Plus. In the long run the house ` +
    'keeps about 3 of every 100 chips that you ante, and about 7 of every 100 on Pair Plus.',
});

/** Never 100% for what can still be lost. */
const percent = (chance: number): string => `${Math.floor(chance * 1_000) / 10}%`;

function decisionHint(cards: Hand): Hint<Move> {
  const hand = rankHand(cards);
  const chances = chancesOf(cards);
  const odds = { win: chances.win + chances['dealer-not-qualified'], tie: chances.push };
  const holding = `You have ${handName(cards)}`;
  if (!isWorthPlaying(hand))
    return {
      move: { type: 'fold' },
      reason:
        `${holding}, below queen-six-four, the weakest hand worth playing. You would lose both ` +
        `the ante and the play bet ${percent(chances.loss)} of the time, so folding costs less.`,
      odds,
    };
  const why =
    ANTE_BONUS[hand.category] === undefined
      ? 'With queen-six-four or better, playing does better on average than giving up the ante.'
      : 'Playing also earns the ante bonus, whatever the dealer has.';
  return {
    move: { type: 'play' },
    reason:
      `${holding}, which wins ${percent(odds.win)} of the time, counting the hands in which the ` +
      `dealer does not qualify. ${why}`,
    odds,
  };
}

export const engine: Engine<Options, View, Move> = {
  choose,
  hint({ seat, options, view }) {
    const cards = view.holeCards[seat];
    return cards ? decisionHint(cards) : betHint(options);
  },
};
