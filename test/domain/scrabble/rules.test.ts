import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { scrabble } from '../../../src/domain/games/scrabble/rules.js';
import { ALL_TILES, without } from '../../../src/domain/games/scrabble/tiles.js';
import { resign } from '../../../src/domain/core/turns.js';
import { graphOf } from '../../../src/domain/games/words/graph.js';
import { accepted, newGame, ENTRY_CONTEXT } from '../../support/domain.js';
import { seededRandom } from '../../support/engines.js';
import {
  across,
  after,
  attempt,
  boardWith,
  down,
  exchange,
  gameWith,
  PASS,
  recordsOf,
} from './table.js';

const CAT = boardWith({ 7: '......CAT......' });
const WORDS = graphOf(['CAT', 'CATS', 'DOG', 'DOGS']);

/** CAT, with enough tiles at the top and bottom of the board to leave a bag of this size. */
function lateGame(racks, bagCount) {
  const rest = without(ALL_TILES, `CAT${racks.join('')}`).slice(bagCount);
  const rows = rest.replaceAll('?', 'e').padEnd(105, '.').match(/.{15}/g);
  const filled = Object.fromEntries([0, 1, 2, 3, 12, 13, 14].map((row, nth) => [row, rows[nth]]));
  return gameWith(racks, boardWith({ ...filled, 7: CAT[7] }));
}

const lastPlayOf = (game, ...moves) => after(game, ...moves).state.lastPlay;
const kindsIn = (game) => scrabble.legalMoves(game.position.state, 0).map(({ type }) => type);

describe('scoring', () => {
  it('doubles the first word, and counts no premium twice', () => {
    const { state } = after(gameWith(['CAT', 'S']), across(7, 6, 'cat'), across(7, 6, 'Cats'));
    expect(state.scores).toEqual([10, 6]);
    expect(state.board[7]).toBe('......CATS.....');
  });

  it.each([
    [3, 52],
    [4, 32],
  ])('scores an opening ZEBRA from column %i as %i', (column, score) => {
    expect(lastPlayOf(gameWith(['ZEBRA', null]), across(7, column, 'ZEBRA')).score).toBe(score);
  });

  it('scores a lone S that is declared as down by the word across', () => {
    expect(lastPlayOf(gameWith(['S', null], CAT), down(7, 9, 'S'))).toEqual({
      seat: 0,
      words: [{ word: 'CATS', score: 6 }],
      bonus: 0,
      score: 6,
      squares: [{ row: 7, column: 9 }],
    });
  });

  it('counts a premium in both words that cross on it', () => {
    expect(lastPlayOf(gameWith(['HA', null], CAT), across(8, 6, 'HA')).words).toEqual([
      { word: 'HA', score: 9 },
      { word: 'CH', score: 11 },
      { word: 'AA', score: 2 },
    ]);
  });

  it('multiplies two triple words, and adds the 50 afterwards', () => {
    const game = gameWith(['RETAINS', null], boardWith({ 0: '......E........' }));
    expect(lastPlayOf(game, across(0, 0, 'RETAINES'))).toMatchObject({ bonus: 50, score: 131 });
  });

  it('gives no bonus for seven letters of which one was on the board', () => {
    expect(lastPlayOf(gameWith(['RETINS', null], CAT), down(4, 7, 'RETAINS')).bonus).toBe(0);
  });

  it('uses a blank only for a letter that the rack lacks, unless told', () => {
    const game = gameWith(['QUIZ?', null]);
    expect(after(game, across(7, 7, 'quiz')).state.scores[0]).toBe(44);
    const told = after(game, across(7, 7, 'QUIZ', [3])).state;
    expect([told.board[7], told.scores[0]]).toEqual(['.......QUIz....', 24]);
    expect(after(game, across(7, 7, 'quit')).entries[0].move).toEqual(across(7, 7, 'QUIT', [3]));
  });

  it('leaves a blank worth nothing in later words', () => {
    const game = gameWith(['S', null], boardWith({ 7: '......cAT......' }));
    expect(lastPlayOf(game, across(7, 6, 'CATS')).score).toBe(3);
    expect(lastPlayOf(game, across(7, 6, 'CATS', [0])).score).toBe(3);
  });
});

describe('refusals', () => {
  it.each([
    ['off-board', CAT, across(7, 13, 'DOG'), 'DOG across from N8 runs off'],
    ['off-board', CAT, down(-1, 0, 'DOG'), 'DOG starts off the board'],
    ['not-through-centre', undefined, across(0, 0, 'DOG'), 'centre square, H8.'],
    ['word-too-short', undefined, across(7, 7, 'D'), 'two letters'],
    ['not-connected', CAT, across(8, 9, 'DOG'), 'touch'],
    ['clashes-with-board', CAT, down(6, 7, 'DOG'), 'O at H8, where the board has A'],
    ['incomplete-word', CAT, across(7, 9, 'DOG'), 'CATDOG. Give the whole word, from G8'],
    ['incomplete-word', CAT, across(7, 3, 'DOG'), 'DOGCAT'],
    ['no-tiles-placed', CAT, across(7, 6, 'CAT'), 'already'],
    ['tiles-not-in-rack', CAT, down(7, 6, 'COO'), 'lacks O'],
    ['tiles-not-in-rack', CAT, across(7, 6, 'CATS', [3]), 'lacks a blank'],
    ['tiles-not-in-rack', CAT, exchange('dd'), 'lacks D'],
    ['misplaced-blank', CAT, across(7, 6, 'CATS', [4]), '0 to 3'],
    ['misplaced-blank', CAT, across(7, 6, 'CATS', [0]), 'C at G8 is on the board already'],
    ['word-not-found', CAT, across(7, 6, 'CATDOG'), 'CATDOG is not'],
    ['word-not-found', CAT, across(8, 7, 'DOG'), 'AD, TO are not'],
  ])('gives %s, in a preview too (%#)', (reason, board, move, words) => {
    const game = gameWith(['DOGS', null], board, 'english');
    const refusal = attempt(game, move, WORDS);
    expect(refusal).toMatchObject({ reason, detail: expect.stringContaining(words) });
    const parsed = scrabble.schemas.move.parse(move);
    expect(scrabble.preview(game.position.state, 0, parsed, WORDS)).toEqual(refusal);
  });

  it('takes no play without its dictionary, but a pass or an exchange', () => {
    const game = gameWith(['DOGS', null], CAT, 'gone');
    expect(attempt(game, across(7, 6, 'CATS')).reason).toBe('dictionary-missing');
    expect(after(game, exchange('D'), PASS).state.scorelessTurns).toBe(2);
  });

  it('needs seven tiles in the bag for an exchange', () => {
    const [enough, short] = [7, 6].map((count) => lateGame(['QV', 'S'], count));
    expect(kindsIn(enough)).toEqual(['play', 'exchange', 'pass']);
    expect(after(enough, exchange('qv')).state).toMatchObject({
      racks: ['AA', 'S'],
      bag: 'AAAAAQV',
    });
    expect(kindsIn(short)).toEqual(['play', 'pass']);
    expect(attempt(short, exchange('Q')).reason).toBe('bag-too-small');
  });

  it('says what a bare kind of move lacks', () => {
    const lacks = (type) =>
      scrabble.schemas.move
        .safeParse({ type })
        .error.issues.map(({ message }) => /needs "(\w+)"/.exec(message)[1]);
    expect(lacks('play')).toEqual(['row', 'column', 'direction', 'word']);
    expect(lacks('exchange')).toEqual(['tiles']);
  });
});

describe('turns and endings', () => {
  it('previews out of turn', () => {
    const { state } = gameWith([null, 'S'], CAT, 'english').position;
    expect(scrabble.preview(state, 1, across(7, 6, 'CATS'), WORDS)).toEqual({
      words: [{ word: 'CATS', score: 6 }],
      score: 6,
    });
  });

  it('gives whoever goes out what the others lose', () => {
    const { state, outcome } = after(lateGame(['S', 'QV', 'E?'], 0), across(7, 6, 'CATS'));
    expect([state.scores, state.lastPlay.score]).toEqual([[21, -14, -1], 6]);
    expect(outcome).toEqual({ result: 'win', winners: [0], places: [1, 3, 2], reason: 'went-out' });
  });

  it('plays on when the last tile is drawn', () => {
    expect(after(lateGame(['S', 'QV'], 1), across(7, 6, 'CATS')).outcome).toBeNull();
  });

  it('ends after six scoreless turns, of which a play for nothing is one', () => {
    const five = after(gameWith(['??', 'Q']), across(7, 7, 'AT'), PASS, PASS, PASS, PASS);
    expect(five.outcome).toBeNull();
    const { state, outcome } = after(five.game, PASS);
    expect([state.scores[1], outcome.reason]).toEqual([-10, 'scoreless-turns']);
    expect(after(five.game, down(7, 7, 'AQ')).state.scorelessTurns).toBe(0);
  });

  it('draws on equal scores', () => {
    const { outcome } = after(gameWith(['Q', 'Z']), PASS, PASS, PASS, PASS, PASS, PASS);
    expect(outcome.result).toBe('draw');
  });

  it("returns a leaver's tiles, plays on, and places leavers last", () => {
    const { game } = after(gameWith(['CAT', 'QV', 'S']), across(7, 6, 'CAT'));
    const left = accepted(resign(scrabble, game, [1], ENTRY_CONTEXT)).game;
    expect(left.position.state.bag).toHaveLength(game.position.state.bag.length + 2);
    expect([left.position.state.turn, after(left, PASS, PASS).state.turn]).toEqual([2, 2]);
    const { outcome } = accepted(resign(scrabble, left, [0], ENTRY_CONTEXT)).game.position;
    expect(outcome).toMatchObject({ winners: [2], places: [2, 2, 1], reason: 'resigned' });
  });

  it('passes for a seat whose time is up', () => {
    const step = scrabble.timeOut(newGame(scrabble).position.state, 0, seededRandom(0));
    expect(step).toMatchObject({ move: PASS, state: { turn: 1, scorelessTurns: 1 } });
  });
});

describe('setting up', () => {
  it('has 100 tiles worth 187, and the premium squares of the standard board', () => {
    const { letterValues, premiums, bagCount } = scrabble.view(newGame(scrabble).position.state, 0);
    expect(bagCount).toBe(86);
    expect(Array.from(ALL_TILES).reduce((sum, tile) => sum + letterValues[tile], 0)).toBe(187);
    const counts = ['T', 'D', 't', 'd'].map((kind) => premiums.join('').split(kind).length - 1);
    expect(counts).toEqual([8, 17, 12, 24]);
  });

  it('draws as anyone can work out from the seed', () => {
    const game = newGame(scrabble);
    const block = createHmac('sha256', Buffer.from(game.seed, 'hex')).update('0::0').digest();
    const bag = Array.from(ALL_TILES);
    const rack = [0, 4, 8, 12, 16, 20, 24].flatMap((offset) =>
      bag.splice(block.readUInt32BE(offset) % bag.length, 1),
    );
    expect(without(game.position.state.racks[0], rack.join(''))).toBe('');
  });

  it.each([
    [{ racks: ['ZZ', null] }, '2 of the tile Z'],
    [{ racks: ['??', null], board: boardWith({ 7: '......cAT......' }) }, '3 blanks'],
    [{ racks: ['', null] }, '1 to 7 tiles'],
    [{ board: ['CAT'] }, '15'],
  ])('refuses the preset %j', (preset, cause) => {
    expect(scrabble.schemas.options.safeParse({ preset }).error.message).toContain(cause);
  });

  it('needs a rack for each seat, and tiles for each rack', () => {
    expect(scrabble.optionsError({ preset: { racks: ['A'] } }, 2).path).toBe('preset.racks');
    const { board } = lateGame(['S', 'QV'], 0).position.state;
    const errorIn = (racks) => scrabble.optionsError({ preset: { board, racks } }, 2);
    expect(errorIn(['S', 'QV'])).toBeNull();
    expect(errorIn(['S', null])).toBeNull();
    expect(errorIn([null, null]).message).toContain('3 tiles left');
  });
});

it('rates a game only if its words are checked', () => {
  const whyUnrated = (options) => scrabble.whyUnrated(scrabble.schemas.options.parse(options), 2);
  expect(whyUnrated({})).toBeNull();
  expect(whyUnrated({ dictionary: 'club-list' })).toBeNull();
  for (const dictionary of ['none', 'NONE', ' None '])
    expect(whyUnrated({ dictionary })).toContain('such as "english"');
});

describe('records', () => {
  it('writes GCG with the racks that the reader may see', () => {
    const game = after(
      gameWith(['CA?Q', 'SVW']),
      across(7, 6, 'CAT'),
      exchange('VW'),
      PASS,
      across(7, 6, 'CATS'),
    );
    expect(recordsOf(game, null).gcg.split('\n')).toEqual([
      '#character-encoding UTF-8',
      '#player1 John John',
      '#player2 Tom Tom',
      '#id parlour game',
      '>John: AC? 8G CAt +8 8',
      '>Tom:  -2 +0 0',
      '>John:  - +0 8',
      '>Tom: S 8G ...S +5 5',
      '',
    ]);
    expect(recordsOf(game, 1).gcg).toContain('>John: AC? 8G CAt +8 8\n>Tom: SVW -VW +0 0\n');
  });

  it('writes the count of the racks', () => {
    const { gcg, csv } = recordsOf(after(lateGame(['S', 'QV'], 0), across(7, 6, 'CATS')), null);
    expect(gcg).toContain('>John: S 8G ...S +6 6\n>John: (QV) +14 20\n>Tom: QV (QV) -14 -14\n');
    expect(csv[1].slice(4, -1)).toEqual(['played', null, '8G', 'CATS', 'CATS 6', 6, 6, '20 -14']);
  });

  it('keeps names from breaking the lines of GCG', () => {
    const names = ['A: b\n>c', 'A b c'];
    const gcg = scrabble.fileFormat.write({ id: 'game', names, options: {}, events: [] });
    expect(gcg).toContain('#player1 A_b_c_1 A: b >c\n#player2 A_b_c_2 A b c\n');
  });

  it('tells a game turn by turn', () => {
    const game = after(
      gameWith(['AEINRT?', 'AHMOQVX']),
      across(7, 3, 'RETAINS'),
      across(8, 5, 'OX'),
      PASS,
      exchange('QV'),
      PASS,
      down(6, 6, 'MAX'),
      ...Array.from({ length: 6 }, () => PASS),
    );
    expect(`${recordsOf(game, null).text.join('\n')}\n`).toBe(
      readFileSync(new URL('../../fixtures/scrabble.txt', import.meta.url), 'utf8'),
    );
  });
});
