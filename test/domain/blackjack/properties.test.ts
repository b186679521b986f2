import fc from 'fast-check';
import { expect, it } from 'vitest';
import { engine } from '../../../src/domain/games/blackjack/engine.js';
import { blackjack as rules } from '../../../src/domain/games/blackjack/rules.js';
import { shuffled, pick } from '../../../src/domain/core/random.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { seededRandom } from '../../support/engines.js';
import { options } from './plan.js';
import { moveOf, tableWith } from './table.js';

/** Calls `check` before each move of random games, in which seats also leave and time out. */
function forAllTurns(check) {
  const property = fc.property(options, fc.integer(rules.seats), fc.nat(), (given, seats, seed) => {
    const random = seededRandom(seed);
    const parsed = rules.schemas.options.parse(given);
    let { state } = rules.setup(parsed, seats, random);
    while ('toAct' in rules.status(state)) {
      const seat = pick(rules.status(state).toAct, random);
      const move = pick(rules.legalMoves(state, seat), random);
      const mishap = ['leave', 'timeOut', 'timeOut'][random.below(30)];
      const step = mishap
        ? rules[mishap](state, seat, random)
        : rules.apply(state, seat, move, random);
      check({ parsed, state, seat, step, random });
      state = step.state;
    }
  });
  fc.assert(property, { seed: 21, numRuns: 40 });
}

it('shows nothing that depends on the hole card or the shoe', async () => {
  const words = [5, 'insure', 'hit', 'double', 'split', 'surrender'];
  const seen = (parsed, state, seat) => {
    const observation = observationOf(rules, parsed, state, seat);
    return {
      observation,
      spectator: rules.view(state, null),
      hint: engine.hint(observation),
      refusals: words.map((word) => rules.apply(state, seat, moveOf(word), seededRandom(0)).detail),
    };
  };
  forAllTurns(({ parsed, state, seat, random }) => {
    const { order, dealt } = state.shoe;
    const rest = shuffled(order.slice(dealt).split(''), random).join('');
    const redealt = {
      ...state,
      dealer: state.dealer.map((card, index) => (index === 0 ? card : pick(['2c', '9d'], random))),
      shoe: { ...state.shoe, order: order.slice(0, dealt) + rest },
    };
    expect(seen(parsed, redealt, seat)).toEqual(seen(parsed, state, seat));
  });
});

it('tells neither the hole card nor the preset before the hand ends', () => {
  const seen = (hidden) => {
    const table = tableWith(`2 A 3 ${hidden}`).play(10, 'insure', 'hit');
    return [table.events, table.view(), rules.viewOptions(table.options, 0)];
  };
  expect(seen('9 4 K Q')).toEqual(seen('5 4 7'));
});

it('moves chips only by the results that it announces, and by forfeits', () => {
  const worth = (state, seat) => rules.table.stack(state, seat) + rules.table.staked(state, seat);
  forAllTurns(({ state, step }) => {
    const ended = step.events.find(({ type }) => type === 'hand-ended');
    step.state.stacks.forEach((stack, seat) => {
      const expected = rules.hasLeft(step.state, seat)
        ? state.stacks[seat]
        : worth(state, seat) + (ended?.net[seat] ?? 0);
      expect(worth(step.state, seat)).toBe(expected);
      expect(Number.isInteger(stack) && stack >= 0).toBe(true);
    });
  });
});
