// The reason for a hint, in a beginner's words.
import { chipsText } from '../../cards/chips.js';
import { percent } from '../../cards/figures.js';
import type { Odds } from './equity.js';
import { priceOf, type Plan, type Spot } from './spot.js';

function chancesText({ win, tie, isExact }: Odds, opponents: number): string {
  const against = opponents === 1 ? 'one opponent' : `${opponents} opponents`;
  const about = isExact || win < 0.01 || win > 0.99 ? '' : 'about ';
  const ties = tie >= 0.01 ? ` and tie ${percent(tie)}` : '';
  return `Against ${against} with random cards you win ${about}${percent(win)} of the time${ties}.`;
}

function advice(plan: Plan, spot: Spot, { share }: Odds): string {
  if (plan.kind === 'raise')
    return `That is well above average, so ${spot.highestBet === 0 ? 'bet' : 'raise'} to make worse hands pay.`;
  if (spot.toCall === 0)
    return spot.raiseLimits === null
      ? 'Check: it costs nothing.'
      : 'That is not enough to build the pot, so check: it costs nothing.';
  const ifOthersCall = spot.owedByOthers > 0 ? ', if the others call too' : '';
  const price = `Calling ${chipsText(spot.toCall)} pays when you take the pot more than ${percent(priceOf(spot))} of the time${ifOthersCall}`;
  if (plan.kind === 'stay') return `${price}, so call.`;
  return share < priceOf(spot)
    ? `${price}, so fold.`
    : `${price}, but those who put chips in tend to hold better than random cards, so fold.`;
}

export const reasonFor = (holding: string, odds: Odds, plan: Plan, spot: Spot): string =>
  `You have ${holding}. ${chancesText(odds, spot.opponents.length)} ${advice(plan, spot, odds)}`;
