import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/domain/core/engine.js';
import { engine } from '../../../src/domain/games/poker/engine/engine.js';
import { spotOf } from '../../../src/domain/games/poker/engine/read-table.js';
import { omaha, texasHoldem } from '../../../src/domain/games/poker/rules.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { accepted } from '../../support/domain.js';
import { countedBudget, playOut, seededRandom } from '../../support/engines.js';

const budget = countedBudget(1_000);
const [CHECK, CALL, FOLD] = ['check', 'call', 'fold'].map((type) => ({ type }));
const raise = (to) => ({ type: 'raise', to });
const TO_THE_RIVER = [CALL, CHECK, CHECK, CHECK, CHECK, CHECK];

/** What the seat to act sees after `moves`. Heads-up, seat 1 has the button. */
function after(holes, board, moves, stacks) {
  const rules = holes[0].split(' ').length === 4 ? omaha : texasHoldem;
  const holeCards = holes.map((hole) => hole?.split(' ') ?? null);
  const preset = { holeCards, board: board.match(/\S+/g) ?? [], stacks };
  const options = rules.schemas.options.parse({ preset });
  const random = seededRandom('deal');
  let { state } = rules.setup(options, holes.length, random);
  for (const move of moves)
    ({ state } = accepted(rules.apply(state, rules.status(state).toAct[0], move, random)));
  return observationOf(rules, options, state, rules.status(state).toAct[0]);
}

const hint = (observation) => engine.hint(observation, seededRandom('hint'), budget);

/** Out of 100 tries. */
function timesChosen(type, observation, level) {
  const random = seededRandom(level);
  const moves = Array.from({ length: 100 }, () =>
    engine.choose(observation, level, random, budget),
  );
  return moves.filter((move) => move.type === type).length;
}

describe('poker bots', () => {
  it.each([texasHoldem, omaha])(
    'play only legal moves in $type, at 2 to 9 seats',
    async (rules) => {
      for (let seats = 2; seats <= 9; seats += 1) {
        const random = seededRandom(`${rules.type} ${seats}`);
        const stacks = Array.from({ length: seats }, () => 3 + random.below(300));
        const players = stacks.map(
          (_, seat) => (observation) =>
            engine.choose(observation, LEVELS[(seat + seats) % 3], random, budget),
        );
        const options = { hands: 8, ante: seats % 2, preset: { stacks } };
        await expect(playOut(rules, options, players, random)).resolves.toHaveProperty('outcome');
      }
    },
    60_000,
  );

  it.each(LEVELS)('never folds the best hand, or when a check is free: %s', (level) => {
    const best = after(['As Ks', null], 'Qs Js Ts 2c 3d', [...TO_THE_RIVER, CHECK, raise(990)]);
    expect(timesChosen('call', best, level)).toBe(100);
    expect(timesChosen('fold', after(['7c 2d', null], '', [CALL]), level)).toBe(0);
  });

  it('calls too much at easy', () => {
    const shove = after(['7c 2d', null], '', [raise(1_000)]);
    expect(LEVELS.map((level) => timesChosen('call', shove, level))).toEqual([
      expect.toSatisfy((calls) => calls > 80),
      0,
      0,
    ]);
  });

  it('bluffs only at hard, and more often when last to act', () => {
    const board = 'Ks Jd 9h 8c 6s';
    const first = after(['3c 2d', '4c 2h'], board, TO_THE_RIVER);
    const last = after(['4c 2h', '3c 2d'], board, [...TO_THE_RIVER, CHECK]);
    expect(timesChosen('raise', last, 'medium')).toBe(0);
    expect(timesChosen('raise', first, 'hard')).toBeGreaterThan(10);
    expect(timesChosen('raise', last, 'hard')).toBeGreaterThan(timesChosen('raise', first, 'hard'));
  });

  it('believes, at hard, an opponent who has bet on every street', () => {
    const moves = [raise(30), CALL, CHECK, raise(60), CALL, CHECK, raise(180), CALL, CHECK];
    const pressed = after(['6c 5d', null], 'Ks Jd 6h 9c 2s', [...moves, raise(540)]);
    expect(timesChosen('call', pressed, 'medium')).toBeGreaterThan(80);
    expect(timesChosen('fold', pressed, 'hard')).toBeGreaterThan(80);
  });

  it('counts only the chips that a short stack can win', () => {
    const spot = spotOf(after(['As Ks', null], '', [raise(500)], [50, 1_000]));
    expect(spot).toMatchObject({ toCall: 40, pot: 60, raises: 1, raiseLimits: null });
  });
});

describe('poker hints', () => {
  it('gives exact odds on the river, and says why to bet', () => {
    expect(hint(after(['Ah Kd', null], 'Qc Js Th 4d 2c', TO_THE_RIVER))).toEqual({
      move: raise(13),
      odds: { win: 981 / 990, tie: 9 / 990 },
      reason:
        'You have a straight, ace high. Against one opponent with random cards you win over 99% of the time. That is well above average, so bet to make worse hands pay.',
    });
  });

  it('gives the price of a call', () => {
    const { move, reason } = hint(after(['7c 2d', null], '', [raise(1_000)]));
    expect(move).toEqual(FOLD);
    expect(reason).toContain('Calling 990 pays when you take the pot more than 50% of the time');
  });

  it('counts only the seats still in', () => {
    const { reason, odds } = hint(after(['As Ah', null, null], '', [FOLD]));
    expect(reason).toContain('Against one opponent');
    expect(odds.win).toBeCloseTo(0.85, 1);
  });

  it.each([
    ['As Ks', '2c 7d', 'Ah Ad'],
    ['As Ks 9d 8d', '2c 7d 3h 3s', 'Ah Ad Kh Kd'],
  ])('is the same for %s whatever the opponent holds', (own, ...others) => {
    const [one, another] = others.map((other) => hint(after([own, other], '', [CALL])));
    expect(one).toEqual(another);
  });
});
