import { expect, it } from 'vitest';
import { z } from 'zod';
import { botBeside, MAX_ENTRIES_OF_BOTS, playAtRandom } from '../../../src/domain/core/bots.js';
import { catalogOf } from '../../../src/domain/games/catalog.js';
import { quickRandom } from '../../../src/domain/core/random.js';
import { play, resign } from '../../../src/domain/core/turns.js';
import { accepted, newGame, ENTRY_CONTEXT, seedFrom } from '../../support/domain.js';
import { dare } from '../../support/dare.js';
import { pig } from '../../support/own-games.js';

const rulesOf = (game) => catalogOf([game]).rulesOf(game.type);
const leave = (rules, game, seat) => accepted(resign(rules, game, [seat], ENTRY_CONTEXT)).game;
const move = (rules, game, seat, type) =>
  accepted(play(rules, game, { seat, move: { type } }, ENTRY_CONTEXT)).game;

it('ends when anybody leaves, with the leaver last and the others level', () => {
  const rules = rulesOf(pig);
  expect(leave(rules, newGame(rules), 0).position.outcome).toMatchObject({ winners: [1] });
  expect(leave(rules, newGame(rules, { seats: 3 }), 1).position.outcome).toEqual({
    result: 'draw',
    winners: [],
    places: [1, 3, 1],
    reason: 'resigned',
  });
});

it('plays on where the game has leave, and puts leavers last whatever their scores', () => {
  const scores = [9, -5, -7, 8];
  const rules = rulesOf({
    ...dare,
    seats: { min: 4, max: 4 },
    result: (state) => dare.result(state) && { scores },
  });
  const afterLeaving = leave(rules, leave(rules, newGame(rules), 0), 3);
  expect(afterLeaving.position.outcome).toBeNull();
  const ended = move(rules, move(rules, afterLeaving, 1, 'dare'), 2, 'dare');
  expect(ended.position.outcome).toMatchObject({ winners: [1], places: [4, 1, 2, 3] });
  expect(leave(rules, afterLeaving, 1).position.outcome).toMatchObject({ winners: [2] });
});

it('gives a game of one seat no winner', () => {
  const rules = rulesOf({
    ...pig,
    seats: { min: 1, max: 1 },
    result: ({ scores }) => ({ scores }),
  });
  expect(newGame(rules).position.outcome).toMatchObject({ result: 'none', places: [1] });
});

it('lets refusal decide, where legalMoves lists only some', () => {
  const rules = rulesOf({
    ...pig,
    schemas: { ...pig.schemas, move: z.object({ type: z.string() }) },
    refusal: (_state, { type }) => (type === 'peek' ? { reason: 'rude', detail: 'No.' } : null),
  });
  const game = newGame(rules);
  expect(move(rules, game, 0, 'unlisted').version).toBe(1);
  expect(play(rules, game, { seat: 0, move: { type: 'peek' } }, ENTRY_CONTEXT)).toEqual({
    refused: 'illegal-move',
    reason: 'rude',
    detail: 'No.',
  });
});

it('abandons a long game only where nobody but random bots is left', () => {
  const rules = rulesOf(pig);
  const bot = botBeside([], { bot: 'easy' });
  const statusAfter = (version, first) => {
    const game = newGame(rules);
    const long = { ...game, version, players: [bot, first ?? game.players[1]] };
    return playAtRandom(rules, long, 0, quickRandom(seedFrom(1)), ENTRY_CONTEXT).game.position
      .status;
  };
  expect(statusAfter(MAX_ENTRIES_OF_BOTS - 1, bot)).toBe('active');
  expect(statusAfter(MAX_ENTRIES_OF_BOTS, bot)).toBe('abandoned');
  expect(statusAfter(MAX_ENTRIES_OF_BOTS)).toBe('active');
});

it('asks the game which options and seats make a fair contest', () => {
  const rules = rulesOf({
    ...pig,
    whyUnrated: ({ target }, seatCount) => (target < 10 * seatCount ? 'Aim higher.' : undefined),
  });
  expect(rules.whyUnrated({ target: 20 }, 2)).toBeNull();
  expect(rules.whyUnrated({ target: 20 }, 3)).toBe('Aim higher.');
  expect(rulesOf(pig).whyUnrated({ target: 1 }, 2)).toBeNull();
});
