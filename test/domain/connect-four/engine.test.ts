import { describe, expect, it } from 'vitest';
import { engine } from '../../../src/domain/games/connect-four/engine.js';
import { connectFour as rules } from '../../../src/domain/games/connect-four/rules.js';
import { LEVELS } from '../../../src/domain/core/engine.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { countedBudget, playOut, seededRandom } from '../../support/engines.js';

const random = seededRandom('connect-four');

function after(digits) {
  const options = rules.schemas.options.parse({ preset: { columns: Array.from(digits, Number) } });
  return observationOf(rules, options, rules.setup(options).state, digits.length % 2);
}

const choose = (observation, level, looks = 10) =>
  engine.choose(observation, level, random, countedBudget(looks));
const choices = (digits, level, count) =>
  Array.from({ length: count }, () => choose(after(digits), level).column);
const judge = (digits, column) =>
  engine.judge(after(digits), { type: 'drop', column }, countedBudget(200));

describe('the levels', () => {
  it.each(LEVELS)('%s takes a win in one rather than block', (level) => {
    expect(new Set(choices('010101', level, 30))).toEqual(new Set([0]));
  });

  it('easy sometimes overlooks a threat', () => {
    const blocks = choices('01010', 'easy', 100).filter((column) => column === 0).length;
    expect(blocks).toBeGreaterThan(60);
    expect(blocks).toBeLessThan(95);
  });

  it.each(['medium', 'hard'])('%s stops an open three on the bottom row', (level) => {
    expect([2, 5]).toEqual(expect.arrayContaining(choices('334', level, 10)));
  });

  it('hard opens in the centre, the only move that wins', () => {
    expect(choose(after(''), 'hard', 100).column).toBe(3);
  });

  it('hard plays a whole game when it has no time at all', async () => {
    const hurried = (observation) =>
      engine.choose(observation, 'hard', random, { usedShare: () => 2 });
    const { outcome } = await playOut(
      rules,
      {},
      [(observation) => choose(observation, 'easy'), hurried],
      random,
    );
    expect(outcome.winners).toEqual([1]);
  });

  it.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('%s wins most games against %s', async (stronger, weaker) => {
    let wins = 0;
    for (let game = 0; game < 10; game += 1) {
      const levels = game % 2 === 0 ? [stronger, weaker] : [weaker, stronger];
      const players = levels.map((level) => (observation) => choose(observation, level, 12));
      const { outcome } = await playOut(rules, {}, players, random);
      if (levels[outcome.winners[0]] === stronger) wins += 1;
    }
    expect(wins).toBeGreaterThan(6);
  });
});

it.each([
  ['', [3], /centre/],
  ['010101', [0], /makes four/],
  ['01010', [0], /blocks/],
  ['3344', [2, 5], /at once.*win next turn/],
  ['334', [2, 5], /two threats/],
  ['33442', [1, 5], /whatever you do/],
])('hints after "%s" at one of %j, and says why', (digits, columns, reason) => {
  const hint = engine.hint(after(digits), random, countedBudget(200));
  expect(columns).toContain(hint.move.column);
  expect(hint.reason).toMatch(reason);
});

describe('a review', () => {
  it.each([
    ['a missed win', '010101', 6, 'loses in 1', /could have made four in the 1st column/],
    ['a missed block', '01010', 6, 'loses in 1', /does not block.*The 1st column was better/],
    ['a disc under a threat', '00226161', 3, 'loses in 1', /on top of your disc/],
    [
      'an open three allowed',
      '334',
      4,
      'loses in 2',
      /allows the 3rd column.*the 2nd and 6th columns/,
    ],
  ])('explains %s', (_name, digits, column, verdict, comment) => {
    const judgement = judge(digits, column);
    expect(judgement).toMatchObject({
      played: { verdict },
      comment: expect.stringMatching(comment),
    });
    expect(judgement.mark).not.toBeNull();
  });

  it('has nothing against either of two equal wins', () => {
    for (const column of [2, 5]) {
      expect(judge('3344', column)).toMatchObject({
        mark: null,
        best: { move: { column }, verdict: 'wins in 2' },
      });
    }
  });

  it('never ranks the best move below the one played, and comments on each mark', async () => {
    const judgements = [];
    const player = (observation) => {
      const move = choose(observation, 'easy');
      judgements.push(engine.judge(observation, move, countedBudget(8)));
      return move;
    };
    for (let game = 0; game < 4; game += 1) await playOut(rules, {}, [player, player], random);
    for (const { played, best, mark, comment } of judgements) {
      expect(best.evaluation).toBeGreaterThanOrEqual(played.evaluation);
      expect(Math.max(best.evaluation, -played.evaluation)).toBeLessThanOrEqual(1);
      expect(comment === null).toBe(mark === null);
    }
    expect(judgements.map(({ mark }) => mark)).toContain('blunder');
  });
});
