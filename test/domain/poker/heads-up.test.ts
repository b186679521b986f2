import { expect, it } from 'vitest';
import { pick } from '../../../src/domain/core/random.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { engine } from '../../../src/domain/games/poker/engine/engine.js';
import { codeOf } from '../../../src/domain/games/poker/hands.js';
import { solve } from '../../../src/domain/games/poker/heads-up/equilibrium.js';
import { holdingOf } from '../../../src/domain/games/poker/heads-up/holdings.js';
import { exactPreflop } from '../../../src/domain/games/poker/heads-up/preflop-matchups.js';
import { texasHoldem } from '../../../src/domain/games/poker/rules.js';
import { playOut, seededRandom } from '../../support/engines.js';
import { pushOrFoldShares, shortStacked } from './push-or-fold.js';

it('has aces at 81.9% against kings', () => {
  const { groups, size, shares, overlaps } = exactPreflop();
  const groupOf = (cards) => groups[holdingOf(cards.map(codeOf))];
  const at = groupOf(['As', 'Ah']) * size + groupOf(['Ks', 'Kh']);
  expect(shares[0][at] / overlaps[at]).toBeCloseTo(0.81946, 2);
});

it('pushes 58% and calls 37% at 10 big blinds, as published solutions do', () => {
  const { pushes, calls } = pushOrFoldShares(10);
  expect(Math.abs(pushes - 0.583)).toBeLessThan(0.01);
  expect(Math.abs(calls - 0.374)).toBeLessThan(0.01);
});

it.each([
  ['2s 2h', 'raise', 'call'],
  ['As 2h', 'raise', 'call'],
  ['7s 6s', 'raise', 'fold'],
  ['Qs 3h', 'fold', 'fold'],
  ['7s 2h', 'fold', 'fold'],
])('plays %s at 10 big blinds as the published chart does', (hole, opening, answer) => {
  const { opens, answers } = shortStacked(10);
  expect([opens, answers].map((play) => play(hole.split(' ')).type)).toEqual([opening, answer]);
});

it('solves the clairvoyance game: at a pot bet, one bluff for two value bets, and half the calls', () => {
  // Player 0 has the nuts (group 0) or nothing (2), and player 1 a hand between them.
  const showdown = (bet) => ({ stake: 1 + 2 * bet, flat: [-bet, -bet] });
  const answer = {
    player: 1,
    choices: [-1, 1],
    children: [{ stake: 0, flat: [1, 0] }, showdown(1)],
    taken: null,
  };
  const tree = {
    player: 0,
    choices: [0, 1],
    children: [showdown(0), answer],
    taken: { index: 1, leastShare: 0 },
  };
  const shares = Float64Array.of(0.5, 1, 1, 0, 0.5, 1, 0, 0, 0.5);
  const masses = [Float64Array.of(1, 0, 1), Float64Array.of(0, 1, 0)];
  const [bets, calls] = solve(
    tree,
    { size: 3, shares: [shares, shares], overlaps: null },
    masses,
    1_000,
  );
  expect(bets.strategy[3]).toBeCloseTo(1, 2);
  expect(bets.strategy[5]).toBeCloseTo(0.5, 1);
  expect(calls.strategy[4]).toBeCloseTo(0.5, 1);
});

/** What hard does first to act, or after `moves`, with these cards as the seat to act. */
function answers(hole, { board = [], moves = [], ...given }) {
  const random = seededRandom(hole);
  const options = texasHoldem.schemas.options.parse({ ...given, preset: { board } });
  let { state } = texasHoldem.setup(options, 2, random);
  for (const move of moves) ({ state } = texasHoldem.apply(state, state.turn, move, random));
  const seen = observationOf(texasHoldem, options, state, state.turn);
  const holeCards = [hole.split(' '), hole.split(' ')];
  // The hand's number decides whether it is solved.
  const typeIn = (hand) =>
    engine.choose({ ...seen, view: { ...seen.view, holeCards, hand } }, 'hard', random).type;
  return new Set(Array.from({ length: 100 }, (_, hand) => typeIn(hand)));
}

it.each([300, 990])('never folds the nut flush to a river bet of %i', (to) => {
  const moves = [{ type: 'call' }, ...Array(6).fill({ type: 'check' }), { type: 'raise', to }];
  expect(answers('Ah Qh', { board: ['Kh', '9h', '2h', '7s', 'Jd'], moves })).not.toContain('fold');
});

it('does not fold a short stack where equal blinds make a check free', () => {
  expect(answers('7c 2d', { smallBlind: 10, bigBlind: 10, buyIn: 100 })).not.toContain('fold');
});

it('makes only legal moves against any bets, stacks and antes', async () => {
  const random = seededRandom('heads-up');
  const hard = (seen) => engine.choose(seen, 'hard', random);
  function wild({ legal }) {
    const move = pick(
      legal.filter(({ type }) => type !== 'fold'),
      random,
    );
    const most = random.below(6) === 0 ? move.max : Math.min(move.max, 2 * move.min);
    return move.type === 'raise'
      ? { ...move, to: move.min + random.below(most - move.min + 1) }
      : move;
  }
  let hands = 0;
  for (let game = 0; game < 16; game += 1) {
    const stacks = [0, 1].map(() => 2 + random.below(pick([30, 150, 2_000], random)));
    const options = {
      hands: 3,
      ante: random.below(3),
      anteBy: pick(['all', 'big-blind'], random),
      preset: { stacks },
    };
    const { state } = await playOut(
      texasHoldem,
      options,
      game % 2 ? [hard, wild] : [wild, hard],
      random,
    );
    hands += state.lastHand.hand;
  }
  expect(hands).toBeGreaterThan(20);
});
