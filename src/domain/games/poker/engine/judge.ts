// A decision beside its price and its odds, from what its maker could see.
import { hash } from 'node:crypto';
import type { Judgement, Line, Mark, Observation } from '../../../core/engine.js';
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

function markForBlinds(lost: number): Mark | null {
  if (lost >= 8) return 'blunder';
  if (lost >= 2.5) return 'mistake';
  return lost >= 0.5 ? 'inaccuracy' : null;
}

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
  return `${chipsText(spot.toCall)} to call for ${chipsText(spot.pot)} needs ${percent(priceOf(spot))}`;
}

export function judge(observation: Observation<Options, View, Move>, move: Move): Judgement<Move> {
  const { view, options } = observation;
  const spot = spotOf(observation);
  const { win, tie, share } = chancesIn(spot);
  const price = priceOf(spot);
  const verdict = `${priceText(spot)}; ${view.handName} has about ${percent(share)}`;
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
  const best = move.type !== 'raise' && other.evaluation > played.evaluation ? other : played;
  const isClear = Math.abs(share - price) > (isLastBet(spot) ? LEEWAY.lastBet : LEEWAY.moreToCome);
  const isWaste = move.type === 'fold' && spot.toCall === 0;
  const lost = markForBlinds(best.evaluation - played.evaluation);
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
