// Lisý and Bowling's local best response. It weighs each move against what the bot may hold.
import { observationOf } from '../../src/domain/core/view.js';
import { estimate } from '../../src/domain/games/poker/engine/equity.js';
import { codeOf } from '../../src/domain/games/poker/hands.js';
import { texasHoldem as rules } from '../../src/domain/games/poker/rules.js';
import { accepted } from '../support/domain.js';
import { alwaysCall, raiseBy } from './poker-exploiters.js';
import { holding, likelyHoldings, playsAlike } from './poker-holdings.js';

const HOLDINGS_KEPT = 60;
const DEALS = 1_000;

/**
 * For one hand. It calls until the turn, as in the paper, and then takes the best of folding, calling,
 * a pot bet and all-in, as if the hand were then checked down.
 */
export function localBestResponse(bot, options, random) {
  let range = [];
  let movesSeen = 0;

  return (seen, state, history) => {
    const { view, seat } = seen;
    if (view.board.length < 4) return alwaysCall(seen);
    const [hole, board] = [view.holeCards[seat], view.board];
    range = range.filter(
      (cards) =>
        !cards.some((card) => board.includes(card)) &&
        playsAlike(bot, cards, history.slice(movesSeen)),
    );
    range.push(
      ...likelyHoldings(bot, history, [...hole, ...board], HOLDINGS_KEPT - range.length, random),
    );
    movesSeen = history.length;

    const shareAgainst = (some) =>
      estimate(
        hole.map(codeOf),
        board.map(codeOf),
        [some.length > 0 ? some.map((cards) => cards.map(codeOf)) : null],
        DEALS,
        random,
      ).share;

    function gainOf(raise) {
      const after = accepted(rules.apply(state, seat, raise, random)).state;
      const facing = observationOf(rules, options, after, 1 - seat);
      const callers = range.filter((cards) => bot(holding(facing, cards)).type !== 'fold');
      const folds = 1 - callers.length / range.length;
      const whole = facing.view.pot + facing.view.toCall;
      const paid = facing.view.pot - view.pot;
      return folds * view.pot + (1 - folds) * (shareAgainst(callers) * whole - paid);
    }

    const raises = range.length === 0 ? [] : [raiseBy(1, seen), raiseBy(Infinity, seen)];
    const choices = [
      {
        move: alwaysCall(seen),
        gain: shareAgainst(range) * (view.pot + view.toCall) - view.toCall,
      },
      { move: { type: 'fold' }, gain: 0 },
      ...raises.filter(Boolean).map((move) => ({ move, gain: gainOf(move) })),
    ];
    return choices.reduce((best, other) => (other.gain > best.gain ? other : best)).move;
  };
}
