// A decision beside its price and its odds, from what its maker could see.
import { hash } from 'node:crypto';
import {
  markFor,
  type Judgement,
  type Line,
  type MarkBars,
  type Observation,
} from '../../../core/engine.js';
import { quickRandom } from '../../../core/random.js';
import { chipsText } from '../../cards/chips.js';
import { percent, rounded } from '../../cards/figures.js';
import type { Move, Options, View } from '../schemas.js';
import { estimate } from './equity.js';
import { likelyRanges } from './ranges.js';
import { spotOf } from './read-table.js';
import { isLastBet, priceOf, type Spot } from './spot.js';

const SAMPLES = { ranges: 4, deals: 500 };
/** By how much the chances must miss the price. Cards to come bring more bets, which can repay a call or undo it. */
const LEEWAY = { lastBet: 0.06, moreToCome: 0.14 };

const BIG_BLINDS_LOST: MarkBars = { inaccuracy: 0.5, mistake: 2.5, blunder: 8 };

/** Against the cards that the others' bets suggest. */
function chancesIn(spot: Spot): Readonly<{ win: number; tie: number; share: number }> {
  const random = quickRandom(hash('sha256', JSON.stringify(spot)));
  const samples = Array.from({ length: SAMPLES.ranges }, () => {
    const ranges = likelyRanges(spot.hole, spot.board, spot.opponents, random);
    return estimate(spot.hole, spot.board, ranges, SAMPLES.deals, random);
  });
  const mean = (name: 'win' | 'tie' | 'share'): number =>
    samples.reduce((sum, sample) => sum + sample[name], 0) / samples.length;
  return { win: mean('win'), tie: mean('tie'), share: mean('share') };
}

function priceText(spot: Spot): string {
  if (spot.toCall === 0) return `nothing to call, with ${chipsText(spot.pot)} in the pot`;
  const { toCall, pot, owedByOthers } = spot;
  const ifOthersCall = owedByOthers > 0 ? ', if the others call,' : '';
  return `${chipsText(toCall)} to call for ${chipsText(pot + owedByOthers)}${ifOthersCall} needs ${percent(priceOf(spot))}`;
}

/** The odds are against everybody, and say too little of a pot that only some can win. */
const hasSidePot = ({ statuses, totals }: View, { opponents }: Spot): boolean =>
  opponents.length > 1 &&
  statuses.some((status, seat) => status === 'all-in' && totals[seat] !== Math.max(...totals));

export function judge(observation: Observation<Options, View, Move>, move: Move): Judgement<Move> {
  const { view, options } = observation;
  const spot = spotOf(observation);
  const { win, tie, share } = chancesIn(spot);
  const price = priceOf(spot);
  const verdict = `${priceText(spot)}; ${view.handName} has ${percent(share)}`;
  // In big blinds against folding, if the hand were checked down from here.
  const staying =
    (share * (spot.pot + spot.toCall + spot.owedByOthers) - spot.toCall) / options.bigBlind;
  const lineOf = (shown: Move): Line<Move> => ({
    move: shown,
    evaluation: shown.type === 'fold' ? 0 : rounded(staying),
    verdict,
  });

  const played = lineOf(
    move.type === 'raise' ? { type: 'raise', to: move.to } : { type: move.type },
  );
  const other = lineOf({ type: staying < 0 ? 'fold' : spot.toCall === 0 ? 'check' : 'call' });
  // A raise also wins when the others fold, which nobody can put a figure on.
  const isComparable = move.type !== 'raise' && !hasSidePot(view, spot);
  const isWaste = move.type === 'fold' && spot.toCall === 0;
  const best = isWaste || (isComparable && other.evaluation > played.evaluation) ? other : played;
  const isClear = Math.abs(share - price) > (isLastBet(spot) ? LEEWAY.lastBet : LEEWAY.moreToCome);
  const lost = markFor(best.evaluation - played.evaluation, BIG_BLINDS_LOST);
  const mark = isWaste ? (lost ?? 'inaccuracy') : isClear ? lost : null;
  const comment = isWaste
    ? 'Checking would have cost nothing.'
    : `A call needed ${percent(price)} of the pot back, and against the cards that the bets suggest you could expect ${percent(share)}.`;
  return {
    played,
    best,
    mark,
    comment: mark && comment,
    price: rounded(price),
    odds: { win: rounded(win), tie: rounded(tie) },
    publicVerdict: priceText(spot),
  };
}
