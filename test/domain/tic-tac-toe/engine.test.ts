import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/domain/core/engine.js';
import { engine } from '../../../src/domain/games/tic-tac-toe/engine.js';
import { ticTacToe as rules } from '../../../src/domain/games/tic-tac-toe/rules.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { countedBudget, playOut, seededRandom } from '../../support/engines.js';

const random = seededRandom('tic-tac-toe');

const after = (cells) =>
  observationOf(rules, {}, rules.setup({ preset: { cells } }).state, cells.length % 2);
const choose = (observation, level, source = random) =>
  engine.choose(observation, level, source, countedBudget(1));
const judge = (cells, cell) =>
  engine.judge(after(cells), { type: 'place', cell }, countedBudget(1));

/** Whatever hard could choose: it draws once, among at most 9 moves. */
function everyHardMove(observation) {
  const moves = observation.legal.map((_move, draw) =>
    choose(observation, 'hard', { below: (bound) => draw % bound }),
  );
  return [...new Map(moves.map((move) => [move.cell, move])).values()];
}

describe('the levels', () => {
  it.each([0, 1])('hard loses no game as seat %i, whatever either side picks', (hardSeat) => {
    const winners = new Set();
    const seen = new Set();
    function walk(state) {
      const key = rules.view(state).board.join();
      if (seen.has(key)) return;
      seen.add(key);
      const { outcome, toAct: [seat] = [] } = rules.status(state);
      if (outcome) {
        winners.add(outcome.winners[0] ?? 'nobody');
        return;
      }
      const observation = observationOf(rules, {}, state, seat);
      const moves = seat === hardSeat ? everyHardMove(observation) : observation.legal;
      for (const move of moves) walk(rules.apply(state, seat, move).state);
    }
    walk(rules.setup({}).state);
    expect(winners).toEqual(new Set([hardSeat, 'nobody']));
  });

  it.each(LEVELS)('%s takes a win in one rather than block', (level) => {
    const cells = Array.from({ length: 30 }, () => choose(after([0, 3, 1, 4]), level).cell);
    expect(new Set(cells)).toEqual(new Set([2]));
  });

  it('easy sometimes overlooks a threat, and medium never', () => {
    const blocks = (level) =>
      Array.from({ length: 100 }, () => choose(after([0, 4, 1]), level)).filter(
        ({ cell }) => cell === 2,
      ).length;
    expect(blocks('easy')).toBeGreaterThan(40);
    expect(blocks('easy')).toBeLessThan(90);
    expect(blocks('medium')).toBe(100);
  });

  it.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('%s beats %s far more often than it loses', async (stronger, weaker) => {
    const wins = { [stronger]: 0, [weaker]: 0 };
    for (let game = 0; game < 200; game += 1) {
      const levels = game % 2 === 0 ? [stronger, weaker] : [weaker, stronger];
      const players = levels.map((level) => (observation) => choose(observation, level));
      const { outcome } = await playOut(rules, {}, players, random);
      for (const seat of outcome.winners) wins[levels[seat]] += 1;
    }
    expect(wins[stronger]).toBeGreaterThan(3 * wins[weaker] + 10);
  });
});

it.each([
  [[], 4, /four lines/],
  [[4], 0, /corner/],
  [[0, 3, 1, 4], 2, /wins/],
  [[0, 4, 1], 2, /blocks/],
  [[4, 1, 0, 8], 6, /two threats/],
  [[0, 4, 8], 1, /has to answer in the bottom middle cell.*draw/],
])('hints after %j at cell %i, and says why', (cells, cell, reason) => {
  expect(engine.hint(after(cells), random, countedBudget(1))).toEqual({
    move: { type: 'place', cell },
    reason: expect.stringMatching(reason),
  });
});

describe('a review', () => {
  it('marks an edge in answer to the centre, which loses', () => {
    expect(judge([4], 1)).toMatchObject({
      mark: 'blunder',
      played: { verdict: 'loses in 3' },
      best: { move: { cell: 0 }, evaluation: 0, verdict: 'draws' },
    });
  });

  it('names the fork that a move allows', () => {
    expect(judge([0, 4, 8], 2).comment).toMatch(/allows the bottom left cell.*two threats/);
  });

  it('calls a slower win an inaccuracy', () => {
    expect(judge([4, 1, 0, 2], 3)).toMatchObject({ mark: 'inaccuracy', best: { evaluation: 1 } });
  });

  it('has nothing against a move as good as the best', () => {
    const { played, best, mark, comment } = judge([], 1);
    expect({ best, mark, comment }).toEqual({ best: played, mark: null, comment: null });
  });
});
