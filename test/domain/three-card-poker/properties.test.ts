import { expect, it } from 'vitest';
import { DECK } from '../../../src/domain/games/cards/card.js';
import { pick, shuffled } from '../../../src/domain/core/random.js';
import { engine } from '../../../src/domain/games/three-card-poker/engine.js';
import { threeCardPoker as rules } from '../../../src/domain/games/three-card-poker/rules.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { seededRandom } from '../../support/engines.js';

/** All that `viewer` gets in a hand in which the others fold or leave, up to its own decision. */
function seenBy(viewer, hands, random) {
  const [dealer, ...holeCards] = hands;
  const options = rules.schemas.options.parse({ preset: { holeCards, dealer } });
  const names = holeCards.map((_cards, seat) => `Seat ${seat}`);
  let { state } = rules.setup(options, holeCards.length, random);
  const seen = [rules.viewOptions(options, viewer), rules.view(state, viewer)];
  const take = (step) => {
    state = step.state;
    const events = step.events.map((event) => rules.viewEvent(event, viewer));
    seen.push(rules.view(state, viewer), events, rules.csv.cells(events));
    seen.push(events.map((event) => rules.describe(event, names, false)));
  };
  for (const seat of holeCards.keys())
    take(rules.apply(state, seat, { type: 'bet', ante: 10 }, random));
  const last = viewer ?? 0;
  for (const seat of holeCards.keys()) {
    if (seat === last) continue;
    const type = pick(['play', 'fold', 'leave'], random);
    take(
      type === 'leave'
        ? rules.leave(state, seat, random)
        : rules.apply(state, seat, { type }, random),
    );
  }
  if (viewer !== null) {
    seen.push(rules.apply(state, viewer, { type: 'bet', ante: 10 }, random));
    seen.push(engine.hint(observationOf(rules, options, state, viewer)));
  }
  return seen;
}

it('gives a viewer the same when what it cannot see is redealt', () => {
  for (let run = 0; run < 18; run += 1) {
    const random = seededRandom(run);
    const seats = 1 + (run % 6);
    const viewer = run < 6 ? null : random.below(seats);
    const own = shuffled(DECK, random).slice(0, 3);
    const [first, second] = [0, 1].map(() => {
      const deck = shuffled(DECK, random).filter((card) => !own.includes(card));
      const hands = Array.from({ length: seats + 1 }, () => deck.splice(0, 3));
      return seenBy(
        viewer,
        viewer === null ? hands : hands.with(viewer + 1, own),
        seededRandom(run),
      );
    });
    expect(second).toEqual(first);
  }
});
