import { expect, it } from 'vitest';
import { judgeBackwards } from '../../../src/domain/archive/judging.js';
import { turningPointOf } from '../../../src/domain/archive/turning-point.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { engine } from '../../../src/domain/games/connect-four/engine.js';
import { connectFour as rules } from '../../../src/domain/games/connect-four/rules.js';

const { review } = rules.engine;

/**
 * Reviews a game that seat 0 lost, from the move `first` on. Work is counted and not timed: a bot's
 * time for a move is `looks` at the budget, each after 2,048 positions.
 */
async function reviewed(digits, looks, first = 1) {
  const columns = Array.from(digits, Number);
  const moves = columns.slice(first - 1).map((column, index) => {
    const number = first + index;
    const options = { preset: { columns: columns.slice(0, number - 1) } };
    const { state } = rules.setup(options);
    const seat = (number - 1) % 2;
    const move = { type: 'drop', column };
    const label = review.labelOf(state, move);
    return { number, seat, move, label, observation: observationOf(rules, options, state, seat) };
  });
  const times = [];
  const judgements = await judgeBackwards(moves, 0, async ({ observation, move }, time, next) => {
    let count = 0;
    const budget = { usedShare: () => (count += 1) / (looks * time) };
    const judgement = engine.judge(observation, move, budget, next);
    times.push(count / looks);
    return { judgement, usedShare: count / (looks * time) };
  });
  const judged = moves.map((move) => ({ ...move, ...judgements.get(move.number) }));
  const loss = { seat: 0, name: 'Ann', reason: 'four-in-a-row', lostAt: review.lostAt };
  return { judged, times, turningPoint: turningPointOf(judged, loss) };
}

// This comes first, while the solver's tables are empty.
it('says "at the latest" where time runs out, and keeps within its time', async () => {
  const { judged, times, turningPoint } = await reviewed('53334355033414044666', 20);
  expect(turningPoint).toMatchObject({ kind: 'at-the-latest', seat: 0 });
  expect(turningPoint.text).toMatch(/^Ann was lost by move (5|7|9|11) .* at the latest\.$/);
  expect(judged[turningPoint.number - 1].played.verdict).toMatch(/^loses/);
  expect(Math.max(...times)).toBeLessThan(1.5);
  expect(times.reduce((sum, time) => sum + time)).toBeLessThan(22);
});

it.each([
  ['33330363006114510166145424', 11, '7th'],
  ['53334355033414044666', 5, '5th'],
  ['3333211334640255', 9, '4th'],
])(
  'finds that %s was lost with move %i',
  async (digits, number, column) => {
    // The moves before it would only take time.
    const { judged, turningPoint } = await reviewed(digits, 1_000, number);
    expect(turningPoint).toEqual({
      kind: 'losing-move',
      seat: 0,
      number,
      text: `Ann lost the game with move ${number} (the ${column} column).`,
    });
    expect(judged[0]).toMatchObject({ mark: 'blunder', comment: expect.stringMatching(/better/) });
  },
  120_000,
);
