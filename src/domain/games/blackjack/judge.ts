// A decision beside its price and its odds. Every card but the dealer's hole card lies face up.
import { markFor, type Judgement, type Line, type MarkBars } from '../../core/engine.js';
import type { Card } from '../cards/card.js';
import { percent, rounded } from '../cards/figures.js';
import { explain, WHY_NO_INSURANCE } from './explain.js';
import { drawChances, Prospects } from './prospects.js';
import type { Move, Play } from './schemas.js';
import { activeHandOf, canIn, spotOf, type Seen } from './spot.js';
import { basicStrategy } from './strategy.js';

/** Insurance pays 2:1. */
const INSURANCE_PRICE = 1 / 3;

const BETS_LOST: MarkBars = { inaccuracy: 0.02, mistake: 0.08, blunder: 0.25 };

const gainText = (gain: number): string =>
  `${gain < 0 ? 'loses' : 'wins'} ${Math.abs(gain).toFixed(2)} of the bet on average`;

function chancesIn({ view, options }: Seen): (value: number) => number {
  const hands = view.playerHands.flat().flatMap(({ cards }) => cards);
  return drawChances(options.decks, [...hands, view.dealer[0] as Card]);
}

function judgement(played: Line<Move>, advised: Line<Move>, why: string): Judgement<Move> {
  const mark = markFor(advised.evaluation - played.evaluation, BETS_LOST);
  const best = advised.evaluation > played.evaluation ? advised : played;
  return { played, best, mark, comment: mark && why };
}

function judgeInsurance(seen: Seen, take: boolean): Judgement<Move> {
  const win = chancesIn(seen)(10);
  const verdict = `insurance needs ${percent(INSURANCE_PRICE)}, and has ${percent(win)}`;
  // It costs half the bet.
  const lineOf = (takes: boolean): Line<Move> => ({
    move: { type: 'insurance', take: takes },
    evaluation: takes ? rounded((win / INSURANCE_PRICE - 1) / 2) : 0,
    verdict,
  });
  return {
    ...judgement(lineOf(take), lineOf(false), WHY_NO_INSURANCE),
    price: rounded(INSURANCE_PRICE),
    odds: { win: rounded(win), tie: 0 },
  };
}

function judgePlay(seen: Seen, play: Play): Judgement<Move> {
  const spot = spotOf(seen);
  const { cards } = activeHandOf(seen);
  const prospects = new Prospects(chancesIn(seen), spot.up, seen.options);
  function lineOf(type: Play): Line<Move> {
    const { gain, win } = prospects.of(type, cards);
    return {
      move: { type },
      evaluation: rounded(gain),
      verdict: `${percent(win)} to win; ${gainText(gain)}`,
    };
  }
  const advised = basicStrategy(spot, seen.options, canIn(seen));
  const { win, tie } = prospects.of(play, cards);
  return {
    ...judgement(lineOf(play), lineOf(advised), explain(advised, spot)),
    odds: { win: rounded(win), tie: rounded(tie) },
  };
}

/** A bet is made before any card is seen, so there is nothing to judge it by. */
export function judge(seen: Seen, move: Move): Judgement<Move> | null {
  if (move.type === 'bet') return null;
  return move.type === 'insurance' ? judgeInsurance(seen, move.take) : judgePlay(seen, move.type);
}
