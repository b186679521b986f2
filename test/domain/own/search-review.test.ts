import { expect, it } from 'vitest';
import { pick } from '../../../src/domain/core/random.js';
import { connectFourGame } from '../../../src/domain/games/connect-four/rules.js';
import { judgeBySearch, LOST_AT } from '../../../src/domain/games/own/search/search.js';
import { ticTacToeGame } from '../../../src/domain/games/tic-tac-toe/rules.js';
import { seededRandom } from '../../support/engines.js';
import { pig } from '../../support/guide-pig.js';
import { solverOf, startOf, turnIn } from '../../support/search-play.js';

/** The moves of eight random games of tic-tac-toe, each with what minimax makes of it. */
function randomMoves() {
  const game = ticTacToeGame;
  const valueAfter = solverOf(game);
  const random = seededRandom('review');
  const moves = [];
  for (let count = 0; count < 8; count += 1) {
    for (let state = startOf(game, 2, random); !game.result(state);) {
      const [seat] = game.toAct(state);
      const legal = game.legalMoves(state, seat);
      const move = pick(legal, random);
      const value = valueAfter(state, move, seat);
      const isBad = legal.some((other) => valueAfter(state, other, seat) > value);
      moves.push({ state, seat, move, isBad, isGood: !isBad && value >= 0 });
      ({ state } = game.apply(state, move, { seat }));
    }
  }
  return moves;
}

const judged = (looks) =>
  randomMoves().map(({ state, seat, move, ...truth }, seed) => ({
    ...truth,
    ...judgeBySearch(ticTacToeGame, turnIn(state, { seat, seed, looks }), move),
  }));

function judgeDrop(columns, column, { looks = 300, next } = {}) {
  const state = startOf(connectFourGame, 2, null, { preset: { columns } });
  const turn = turnIn(state, { seat: columns.length % 2, looks });
  return judgeBySearch(connectFourGame, turn, { type: 'drop', column }, next);
}

it('marks just the moves that change the result of tic-tac-toe', () => {
  const moves = judged(2000);
  expect(moves.map(({ mark }) => mark !== null)).toEqual(moves.map(({ isBad }) => isBad));
});

it.each([1, 10, 40])('calls no good move a mistake or a blunder after %i looks', (looks) => {
  for (const { isGood, mark, played, best } of judged(looks)) {
    expect(isGood ? mark : null).toBeOneOf([null, 'inaccuracy']);
    expect(best.evaluation).toBeGreaterThanOrEqual(played.evaluation);
  }
});

it('marks a move that lets the opponent win at once, and names the block', () => {
  const { mark, comment, played, best } = judgeDrop([3, 3, 0, 3, 6, 3], 1, { looks: 1000 });
  expect({ mark, verdict: played.verdict }).toEqual({ mark: expect.any(String), verdict: 'loses' });
  expect(comment).toMatch(/loses/);
  expect(played.evaluation).toBeLessThanOrEqual(LOST_AT);
  expect(best.move.column).toBe(3);
});

it('takes a proved result over from the next move, but marks no move for that alone', () => {
  const next = judgeDrop([2, 2, 3, 3], 4, { looks: 5000 });
  expect(next.best.evaluation).toBe(1);
  expect(judgeDrop([2, 2, 3], 3, { looks: 1 }).played.evaluation).toBeGreaterThan(-1);
  expect(judgeDrop([2, 2, 3], 3, { looks: 1, next })).toMatchObject({
    played: { evaluation: -1 },
    mark: null,
  });
});

it('judges the choice to roll in Pig, and not how the die fell', () => {
  const roll = (pot, next) => {
    const turn = turnIn({ target: 100, scores: [20, 20], turn: 0, pot }, { looks: 1000 });
    return judgeBySearch(pig, turn, { type: 'roll' }, next);
  };
  const line = { move: { type: 'hold' }, evaluation: 1, verdict: 'wins' };
  const next = { played: line, best: line, mark: null, comment: null };
  expect(roll(10, next)).toMatchObject({
    mark: null,
    played: { verdict: expect.stringMatching(/^looks/) },
  });
  expect(roll(80).best).toMatchObject({ move: { type: 'hold' }, verdict: 'wins' });
});
