import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { othello } from '../../../examples/othello.mjs';
import { RulesFault } from '../../../src/domain/core/rules-fault.js';
import { connectFourGame } from '../../../src/domain/games/connect-four/rules.js';
import { chooseBySearch, hintBySearch } from '../../../src/domain/games/own/search/search.js';
import { ticTacToeGame } from '../../../src/domain/games/tic-tac-toe/rules.js';
import { countedBudget, seededRandom } from '../../support/engines.js';
import { pig } from '../../support/guide-pig.js';
import {
  pointsOf,
  randomPlayer,
  searchPlayer,
  startOf,
  turnIn,
} from '../../support/search-play.js';

const LEVELS = ['medium', 'hard'];
const SEEDS = [1, 2, 3, 4, 5];

/**
 * A game from a table of positions. Each has a `seat` and `moves`, which name the next position or,
 * for a draw of lots, list several. A position with `scores` is an end.
 */
const tableGame = (positions) => ({
  type: 'table',
  schemas: {},
  result: (name) => (positions[name].scores ? positions[name] : null),
  toAct: (name) => [positions[name].seat],
  legalMoves: (name) => Object.keys(positions[name].moves).map((type) => ({ type })),
  apply(name, { type }, { random }) {
    const next = positions[name].moves[type];
    return { state: Array.isArray(next) ? next[random.below(next.length)] : next };
  },
});

const ENDS = { won: { scores: [1, 0] }, lost: { scores: [0, 1] }, drawn: { scores: [0, 0] } };

/** The types of move that are chosen with any of the seeds. */
function choices(game, state, { level = 'hard', ...more } = {}) {
  const moves = SEEDS.map((seed) => chooseBySearch(game, turnIn(state, { seed, ...more }), level));
  return [...new Set(moves.map(({ type }) => type))];
}

function watchedBudget(looks) {
  const budget = { looks: 0, usedShare: () => (budget.looks += 1) / looks };
  return budget;
}

const connectFourAfter = (columns) => startOf(connectFourGame, 2, null, { preset: { columns } });

describe.each(LEVELS)('%s', (level) => {
  it('takes a win in one, even with no time', () => {
    const turn = turnIn(connectFourAfter([6, 0, 6, 0, 6, 0]), { budget: { usedShare: () => 1 } });
    expect(chooseBySearch(connectFourGame, turn, level)).toEqual({ type: 'drop', column: 6 });
  });

  it('loses rather than repeat a move that is no turn', () => {
    const game = tableGame({
      ...ENDS,
      start: { seat: 0, moves: { offer: 'start', play: 'lost' } },
    });
    const keepsClockRunning = ({ type }) => type === 'offer';
    const move = chooseBySearch({ ...game, keepsClockRunning }, turnIn('start'), level);
    expect(move).toEqual({ type: 'play' });
  });

  it('takes a win in one that draws lots and needs no luck', () => {
    const game = tableGame({
      ...ENDS,
      start: { seat: 0, moves: { risk: [...Array(19).fill('won'), 'lost'], sure: ['won', 'won'] } },
    });
    expect(choices(game, 'start', { level, looks: 1 })).toEqual(['sure']);
  });

  it('prefers a sure win in two to a likely win in one', () => {
    const game = tableGame({
      ...ENDS,
      start: { seat: 0, moves: { risk: ['won', 'won', 'won', 'lost'], prepare: 'ready' } },
      ready: { seat: 0, moves: { slip: 'lost', finish: 'won' } },
    });
    expect(choices(game, 'start', { level })).toEqual(['prepare']);
  });

  it('makes the only move without thinking', () => {
    const budget = watchedBudget(100);
    const turn = turnIn({ target: 100, scores: [0, 0], turn: 0, pot: 0 }, { budget });
    expect(chooseBySearch(pig, turn, level)).toEqual({ type: 'roll' });
    expect(budget.looks).toBe(0);
  });

  it('beats random play at connect four', async () => {
    const bot = searchPlayer(connectFourGame, level, () => countedBudget(200));
    for (const seed of SEEDS) {
      const players = [randomPlayer(connectFourGame), bot];
      expect(await pointsOf(connectFourGame, players, seededRandom(seed))).toEqual([0, 1]);
    }
  });
});

describe('the search', () => {
  it.each([0, 1])('loses tic-tac-toe from seat %i to no line of play', (seat) => {
    const game = ticTacToeGame;
    const seen = new Set();
    const leads = [];
    function explore(state) {
      const scores = game.result(state)?.scores;
      if (scores) return leads.push(scores[seat] - scores[1 - seat]);
      const board = String(game.view(state, null).board);
      if (seen.has(board)) return undefined;
      seen.add(board);
      const [mover] = game.toAct(state);
      const moves =
        mover === seat
          ? [chooseBySearch(game, turnIn(state, { seat, looks: 1000 }), 'hard')]
          : game.legalMoves(state, mover);
      return moves.forEach((move) => explore(game.apply(state, move, { seat: mover }).state));
    }
    explore(startOf(game, 2, null));
    expect(Math.min(...leads)).toBe(0);
  });

  it('stops once it has proved a win, and says so', () => {
    // Two discs in the open bottom row: a third, on either side, cannot be blocked at both ends.
    const budget = watchedBudget(1e5);
    const hint = hintBySearch(connectFourGame, turnIn(connectFourAfter([2, 2, 3, 3]), { budget }));
    expect([1, 4]).toContain(hint.move.column);
    expect(hint.reason).toMatch(/leads to a win/);
    expect(budget.looks).toBeLessThan(1e4);
  });

  it('calls a hint that it has not proved an estimate', () => {
    const { reason } = hintBySearch(connectFourGame, turnIn(connectFourAfter([])));
    expect(reason).toMatch(/estimate/);
  });

  it('leaves most of the time unused at medium', () => {
    const budget = watchedBudget(1e4);
    chooseBySearch(connectFourGame, turnIn(connectFourAfter([]), { budget }), 'medium');
    expect(budget.looks).toBeLessThan(500);
  });

  // A roll gains 20/6 on average and loses a sixth of the pot, so it pays up to a pot of 20.
  it.each([
    [8, 'roll'],
    [35, 'hold'],
  ])('with a pot of %i in Pig, chooses to %s', (pot, type) => {
    const state = { target: 100, scores: [20, 20], turn: 0, pot };
    expect(choices(pig, state, { looks: 1000 })).toEqual([type]);
  });

  it('expects each of three seats to play for itself', () => {
    const game = tableGame({
      start: { seat: 0, moves: { hope: 'second', trust: 'third' } },
      second: { seat: 1, moves: { give: 'firstWins', take: 'secondWins' } },
      third: { seat: 2, moves: { beSecond: 'firstWins', beLast: 'secondWins' } },
      firstWins: { scores: [2, 0, 1] },
      secondWins: { scores: [1, 2, 0] },
    });
    expect(choices(game, 'start', { seatCount: 3 })).toEqual(['trust']);
  });

  it('takes no notice of the score of a seat that has left', () => {
    const game = tableGame({
      start: { seat: 0, moves: { beatSecond: 'aboveSecond', beatThird: 'aboveThird' } },
      aboveSecond: { scores: [1, 0, 2] },
      aboveThird: { scores: [1, 2, 0] },
    });
    expect(choices(game, 'start', { seatCount: 3, left: [2] })).toEqual(['beatSecond']);
    expect(choices(game, 'start', { seatCount: 3, left: [1] })).toEqual(['beatThird']);
  });

  it('plays alone for the highest score on average', () => {
    const game = tableGame({
      start: { seat: 0, moves: { one: 'one', ten: 'ten', gamble: ['none', 'fifty'] } },
      none: { scores: [0] },
      one: { scores: [1] },
      ten: { scores: [10] },
      fifty: { scores: [50] },
    });
    expect(choices(game, 'start', { seatCount: 1 })).toEqual(['gamble']);
  });

  it('plays only whole moves where some are mere kinds', () => {
    const game = {
      ...tableGame({ ...ENDS, start: { seat: 0, moves: { kind: 'won', a: 'lost', b: 'drawn' } } }),
      schemas: { move: z.object({ type: z.enum(['a', 'b']) }), shownMove: z.any() },
    };
    expect(choices(game, 'start')).toEqual(['b']);
  });
});

describe('a game that never ends', () => {
  const walk = {
    type: 'walk',
    schemas: {},
    result: () => null,
    toAct: ({ steps }) => [steps % 2],
    legalMoves: () => [{ type: 'left' }, { type: 'right' }],
    apply: ({ steps, place }, { type }) => ({
      state: { steps: steps + 1, place: place + (type === 'right' ? 1 : -1) },
    }),
  };
  const start = { steps: 0, place: 0 };

  it('gets a move as soon as time is up, even within a playout', () => {
    let steps = 0;
    const game = { ...walk, apply: (...step) => ((steps += 1), walk.apply(...step)) };
    chooseBySearch(game, turnIn(start, { budget: { usedShare: () => steps / 500 } }), 'hard');
    expect(steps).toBeGreaterThanOrEqual(500);
    expect(steps).toBeLessThan(550);
  });

  it('is played by its evaluate', () => {
    const evaluate = ({ place }, seat) => Math.tanh(place / 5) * (seat === 0 ? 1 : -1);
    expect(choices({ ...walk, evaluate }, start)).toEqual(['right']);
    expect(choices({ ...walk, evaluate }, { steps: 1, place: 0 }, { seat: 1 })).toEqual(['left']);
  });

  it.each([Number.NaN, Infinity, undefined])('has a fault if evaluate gives %s', (value) => {
    const choose = () => choices({ ...walk, evaluate: () => value }, start);
    expect(choose).toThrow(RulesFault);
    expect(choose).toThrow(/evaluate gave/);
  });

  it('may go round in circles rather than lose', () => {
    const game = tableGame({
      ...ENDS,
      start: { seat: 0, moves: { wait: 'other', step: 'trap' } },
      other: { seat: 1, moves: { wait: 'start' } },
      trap: { seat: 1, moves: { spring: 'lost', miss: 'won', slip: 'won' } },
    });
    expect(choices(game, 'start')).toEqual(['wait']);
  });
});

describe('the example Othello', () => {
  function perft(state, depth) {
    const [seat] = othello.toAct(state);
    const moves = othello.legalMoves(state, seat);
    if (depth === 1) return moves.length;
    const counts = moves.map((move) =>
      perft(othello.apply(state, move, { seat }).state, depth - 1),
    );
    return counts.reduce((sum, count) => sum + count);
  }

  const after = (squares) =>
    squares.split(' ').reduce(
      ({ state }, [letter, digit]) => {
        const move = { type: 'place', row: digit - 1, column: 'abcdefgh'.indexOf(letter) };
        expect(othello.legalMoves(state, state.turn)).toContainEqual(move);
        return othello.apply(state, move, { seat: state.turn });
      },
      { state: startOf(othello, 2, null) },
    );

  // Othello's perft counts. Nobody has to pass so early.
  it('has the published numbers of games', () => {
    const counts = [1, 2, 3, 4, 5, 6, 7].map((depth) => perft(startOf(othello, 2, null), depth));
    expect(counts).toEqual([4, 12, 56, 244, 1396, 8200, 55_092]);
  });

  it('ends the shortest game after nine moves, 13 to 0', () => {
    expect(othello.result(after('e6 f4 e3 f6 g5 d6 e7 f5 c5').state)).toEqual({ scores: [13, 0] });
  });

  it('skips a seat without a move', () => {
    const board = Array.from({ length: 8 }, () => Array(8).fill(null));
    for (const row of [0, 7]) board[row].splice(0, 2, 0, 1);
    const move = { type: 'place', row: 0, column: 2 };
    const { state, events } = othello.apply({ board, turn: 0, last: null }, move, { seat: 0 });
    expect(othello.toAct(state)).toEqual([0]);
    expect(events).toContainEqual({ type: 'passed', seat: 1 });
  });
});
