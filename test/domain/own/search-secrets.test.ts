import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { liarsDice } from '../../../examples/liars-dice.mjs';
import { chanceOf, pick } from '../../../src/domain/core/random.js';
import { RulesFault } from '../../../src/domain/core/rules-fault.js';
import { chooseBySearch, judgeBySearch } from '../../../src/domain/games/own/search/search.js';
import { seededRandom } from '../../support/engines.js';
import { startOf, turnIn } from '../../support/search-play.js';

const DECK = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The higher card takes a trick, which is worth the sum of its cards. A third of the deck is not dealt. */
const tricks = {
  type: 'tricks',
  schemas: {},
  setup({ random }) {
    const stock = random.shuffled(DECK);
    const hands = [stock.splice(0, 4), stock.splice(0, 4)];
    return { state: { hands, stock, turn: 0, led: null, scores: [0, 0] } };
  },
  result: ({ hands, scores }) => (hands.flat().length === 0 ? { scores } : null),
  toAct: ({ turn }) => [turn],
  legalMoves: ({ hands }, seat) => hands[seat].map((card) => ({ type: 'play', card })),
  apply(state, { card }, { seat }) {
    const { led, scores } = state;
    const hands = state.hands.with(
      seat,
      state.hands[seat].filter((held) => held !== card),
    );
    if (led === null) return { state: { ...state, hands, led: card, turn: 1 - seat } };
    const turn = card > led ? seat : 1 - seat;
    const taken = scores.with(turn, scores[turn] + card + led);
    return { state: { ...state, hands, turn, led: null, scores: taken } };
  },
  view: ({ hands, turn, led, scores }, viewer) => ({ hand: hands[viewer], turn, led, scores }),
  // It hands `shuffled` the hidden cards in their true order.
  redeal(state, viewer, random) {
    const hidden = state.hands[1 - viewer];
    const stock = random.shuffled([...hidden, ...state.stock]);
    return { ...state, hands: state.hands.with(1 - viewer, stock.splice(0, hidden.length)), stock };
  },
};

/** Seat 0 wins by showing the same side of a coin as seat 1. Both choose at once. */
const pennies = {
  type: 'pennies',
  schemas: {},
  result: (sides) =>
    sides.includes(null) ? null : { scores: sides[0] === sides[1] ? [1, 0] : [0, 1] },
  toAct: (sides) => [0, 1].filter((seat) => sides[seat] === null),
  legalMoves: () => [{ type: 'heads' }, { type: 'tails' }],
  apply: (sides, { type }, { seat }) => ({ state: sides.with(seat, type) }),
  view: (sides, viewer) => ({ own: sides[viewer], hasChosen: sides.map(Boolean) }),
  redeal: (sides, viewer, random) =>
    sides.map((side, seat) => (side && seat !== viewer ? pick(['heads', 'tails'], random) : side)),
};

/** Whether a bot that plays `game` chooses alike in a state and in an honest redeal of it. */
const blindness = (game, honest) =>
  fc.property(fc.nat(), fc.nat(2), fc.constantFrom('medium', 'hard'), (seed, plies, level) => {
    const random = chanceOf(seededRandom(seed));
    let state = startOf(game, 2, random, { dice: 3 });
    for (let ply = 0; ply < plies; ply += 1) {
      const [seat] = game.toAct(state);
      ({ state } = game.apply(state, pick(game.legalMoves(state, seat), random), { seat, random }));
    }
    const [seat] = game.toAct(state);
    const choose = (from) => chooseBySearch(game, turnIn(from, { seat, seed, looks: 30 }), level);
    expect(choose(honest.redeal(state, seat, random))).toEqual(choose(state));
  });

const RUNS = { seed: 1, numRuns: 30, endOnFailure: true };

describe.each([
  ["Liar's Dice", liarsDice],
  ['a game of cards', tricks],
])('in %s', (_, game) => {
  it('the choice for a seed stays the same when what the bot cannot see is dealt anew', () => {
    expect(() => fc.assert(blindness(game, game), RUNS)).not.toThrow();
  });

  it('that property finds a redeal which keeps the secrets as they are', () => {
    const leaky = { ...game, redeal: (state) => state };
    const { errorInstance } = fc.check(blindness(leaky, game), RUNS);
    expect(errorInstance).toMatchObject({ name: 'AssertionError' });
  });
});

describe('moves that are made at once', () => {
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const choices = (game, state) =>
    seeds.map((seed) => chooseBySearch(game, turnIn(state, { seed, looks: 30 }), 'hard').type);

  it('are not peeked at', () => {
    const againstHeads = choices(pennies, [null, 'heads']);
    expect(choices(pennies, [null, 'tails'])).toEqual(againstHeads);
    expect(new Set(againstHeads)).toEqual(new Set(['heads', 'tails']));
  });

  it('are not expected to be peeked at', () => {
    // Passing loses nine times in ten. Playing would always lose to one who saw the coin.
    const game = {
      ...pennies,
      legalMoves: (_, seat) => [...pennies.legalMoves(), ...(seat === 0 ? [{ type: 'pass' }] : [])],
      apply: (sides, move, turn) =>
        move.type === 'pass'
          ? { state: ['heads', turn.random.below(10) === 0 ? 'heads' : 'tails'] }
          : pennies.apply(sides, move, turn),
    };
    expect(choices(game, [null, null])).not.toContain('pass');
  });
});

describe("Liar's Dice", () => {
  const choose = (bid, seed) => {
    const state = {
      hands: [
        [2, 2, 3, 3, 4],
        [6, 6, 6, 6, 6],
      ],
      out: [],
      turn: 0,
      bid,
    };
    return chooseBySearch(liarsDice, turnIn(state, { seed, looks: 300 }), 'hard');
  };

  it.each([1, 2, 3])('challenges a bid that is true only once in 7,776 times (seed %i)', (seed) => {
    expect(choose({ seat: 1, count: 5, face: 6 }, seed)).toEqual({ type: 'challenge' });
  });

  it.each([1, 2, 3])('expects a wild bid of its own to be challenged (seed %i)', (seed) => {
    expect(choose({ seat: 1, count: 1, face: 2 }, seed).count).toBeLessThanOrEqual(3);
  });

  it('is not reviewed', () => {
    const state = startOf(liarsDice, 2, seededRandom(1));
    expect(judgeBySearch(liarsDice, turnIn(state), { type: 'bid', count: 1, face: 1 })).toBeNull();
  });
});

it.each([
  ['the view', { redeal: (state) => ({ ...state, hands: state.hands.toReversed() }) }],
  [
    'the legal moves',
    { view: () => ({}), redeal: (state) => ({ ...state, hands: state.hands.toReversed() }) },
  ],
])('a redeal that changes %s of its seat is a fault', (what, members) => {
  const turn = turnIn(startOf(tricks, 2, seededRandom(1)));
  const choose = () => chooseBySearch({ ...tricks, ...members }, turn, 'hard');
  expect(choose).toThrow(RulesFault);
  expect(choose).toThrow(`In the game "tricks", redeal changed ${what} of seat 0`);
});
