import { observationOf } from '../../../src/domain/core/view.js';
import { DECK } from '../../../src/domain/games/cards/card.js';
import { engine } from '../../../src/domain/games/poker/engine/engine.js';
import { texasHoldem as rules } from '../../../src/domain/games/poker/rules.js';
import { accepted } from '../../support/domain.js';
import { seededRandom } from '../../support/engines.js';

/** What `hard` does with given cards and so many big blinds: first to act, and facing an all-in. */
export function shortStacked(blinds) {
  const random = seededRandom('push or fold');
  const stacks = [10 * blinds, 10 * blinds];
  const options = rules.schemas.options.parse({ smallBlind: 5, bigBlind: 10, preset: { stacks } });
  const { state } = rules.setup(options, 2, random);
  const [button] = rules.status(state).toAct;
  const pushed = accepted(
    rules.apply(state, button, { type: 'raise', to: stacks[0] }, random),
  ).state;
  const playerIn = (seen) => (cards) =>
    engine.choose({ ...seen, view: { ...seen.view, holeCards: [cards, cards] } }, 'hard', random);
  return {
    opens: playerIn(observationOf(rules, options, state, button)),
    answers: playerIn(observationOf(rules, options, pushed, 1 - button)),
  };
}

/** Of all holdings. */
export function pushOrFoldShares(blinds) {
  const { opens, answers } = shortStacked(blinds);
  const all = DECK.flatMap((card, index) => DECK.slice(0, index).map((other) => [card, other]));
  const shareOf = (keeps) => all.filter(keeps).length / all.length;
  return {
    pushes: shareOf((cards) => opens(cards).to === 10 * blinds),
    calls: shareOf((cards) => answers(cards).type === 'call'),
  };
}
