import { expect, it } from 'vitest';
import { pick } from '../../../src/domain/core/random.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { engine } from '../../../src/domain/games/connect-four/engine.js';
import { connectFour as rules } from '../../../src/domain/games/connect-four/rules.js';
import { countedBudget, playOut, seededRandom } from '../../support/engines.js';

const random = seededRandom('book');
const NO_TIME = { usedShare: () => 2 };

function after(digits) {
  const options = rules.schemas.options.parse({ preset: { columns: Array.from(digits, Number) } });
  return observationOf(rules, options, rules.setup(options).state, digits.length % 2);
}

// Allis's solution: only the centre wins, at the start and against a reply in the centre.
it.each(['', '33', '3333'])('knows with no time that the centre wins after "%s"', (digits) => {
  expect(engine.hint(after(digits), random, NO_TIME)).toEqual({
    move: { type: 'drop', column: 3 },
    reason: expect.stringContaining('With best play you win'),
  });
});

it('answers a line and its mirror image alike', () => {
  const [left, right] = ['32', '34'].map((digits) => engine.hint(after(digits), random, NO_TIME));
  expect(left.move.column + right.move.column).toBe(6);
  expect(left.reason).toContain('you win');
});

it('lets a review prove the first moves', () => {
  const judged = (digits, column) => engine.judge(after(digits), { type: 'drop', column }, NO_TIME);
  expect(judged('', 3)).toMatchObject({ played: { verdict: 'wins' }, mark: null });
  expect(judged('3', 3)).toMatchObject({ played: { verdict: 'loses' }, mark: null });
});

it.each([
  ['random moves', ({ legal }) => pick(legal, random)],
  ['medium', (seen) => engine.choose(seen, 'medium', random, NO_TIME)],
  ['a hurried hard', (seen) => engine.choose(seen, 'hard', random, countedBudget(10))],
])('wins against %s when it moves first, and knows so at every move', async (_name, defender) => {
  function hard(seen) {
    const { move, reason } = engine.hint(seen, random, countedBudget(300));
    expect(reason).toMatch(/you win|and wins/i);
    return move;
  }
  for (let game = 0; game < 3; game += 1)
    expect((await playOut(rules, {}, [hard, defender], random)).outcome.winners).toEqual([0]);
});
