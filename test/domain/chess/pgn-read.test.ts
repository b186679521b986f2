import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seatNamesOf } from '../../../src/domain/games/chess/pgn/names.js';
import { readPgn } from '../../../src/domain/games/chess/pgn/read.js';
import { nameKey, nameSchema } from '../../../src/domain/core/player.js';

function read(text, maxGames) {
  const steps = readPgn(text, maxGames);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

const movesOf = ({ moves }) => moves.map(({ notation }) => notation).join(' ');
const summaries = (text) => read(text).map((game) => [movesOf(game), game.result]);

describe('the main line', () => {
  it.each([
    ['plain moves', '1. e4 e5 2. Nf3 1-0'],
    ['no spaces after numbers', '1.e4 1...e5 2.Nf3 1-0'],
    ['no numbers', 'e4 e5 Nf3 1-0'],
    ['an ellipsis', '1. e4 1… e5 2 Nf3 1-0'],
    ['comments in a row', '{Start} 1. e4 {one} {two; (three} e5 2. Nf3 {[%clk 0:01:00]} 1-0'],
    ['a comment of several lines', '1. e4 {a\n\n[%eval 0.3]\n0-1} e5 2. Nf3 1-0'],
    ['a comment to the end of the line', '1. e4 ; 1... c5 {\ne5 2. Nf3 1-0'],
    ['nested variations', '1. e4 (1. d4 d5 (1... Nf6 {)} 0-1) 2. c4 *) e5 2. Nf3 (2. f4) 1-0'],
    ['glyphs', '1. e4! $1 e5?! $14 +/- 2. Nf3!? N ± = (=) +- 1-0'],
    ['an escaped line', '%d4 d5\n1. e4\n% c5\ne5 2. Nf3 1-0'],
    ['CRLF', '[Event "?"]\r\n\r\n1. e4 ;c5\r\ne5 2. Nf3 1-0\r\n'],
    ['CR alone', '[Event "?"]\r\r1. e4 ;c5\re5 2. Nf3 1-0\r'],
    ['a byte-order mark and a DOS ending', '\ufeff[Event "?"]\n1. e4 e5 2. Nf3 1-0\n\x1a'],
    ['dropped line breaks', '[Event "?"][Site "?"]1. e4 e52. Nf31-0'],
    ["a word processor's spaces and dashes", '1.\u00a0e4 e5 2. ♘f3 1–0'],
    [
      'a heading and a signature',
      'Round 3: Ann - Bob 1-0\n---\n1. e4 e5 2. Nf3 1-0\n\nRegards (Ann)',
    ],
  ])('is found with %s', (_name, text) => {
    expect(summaries(text)).toEqual([['e4 e5 Nf3', '1-0']]);
    expect(read(text)[0].fault).toBeNull();
  });

  it.each([
    ['0-0 0-0-0+ O-O# o-o', 'O-O O-O-O O-O O-O'],
    ['e8=Q+ f8N+ exd8=R e7e8q', 'e8=Q f8N exd8=R e7e8q'],
    ['exd6 e.p. exd3ep Nbd7 R1xa3 Qh4xe1++ Ng1-f3', 'exd6 exd3 Nbd7 R1xa3 Qh4xe1 Ng1-f3'],
    ['e4 -- Z0 Sf3 e44', 'e4 -- Z0 Sf3 e44'],
  ])('reads %s', (written, moves) => {
    expect(summaries(`1. ${written} 0-1`)).toEqual([[moves, '0-1']]);
  });

  it.each(['1/2-1/2', '½-½', '1/2', '0.5-0.5', '1/2 - 1/2'])('reads %s as a draw', (result) => {
    expect(summaries(`1. e4 ${result}`)).toEqual([['e4', '1/2-1/2']]);
  });
});

describe('tags', () => {
  it.each([
    [String.raw`[White "Ann \"Rook\" O\\Neil"]`, String.raw`Ann "Rook" O\Neil`],
    ['[White "Ann "Rook" Lee"]', 'Ann "Rook" Lee'],
    [String.raw`[White "C:\games\"]`, 'C:\\games\\'],
    ['[ White  "Ann [GM] {1}; (2)" ]', 'Ann [GM] {1}; (2)'],
    ['[White “Ann”]', 'Ann'],
  ])('reads %s', (line, name) => {
    const [game] = read(`${line}\n[Black "Bob"]\n\n*`);
    expect(Object.fromEntries(game.tags)).toEqual({ White: name, Black: 'Bob' });
  });

  it('are held up to a limit, past which only the common ones count', () => {
    const flood = Array.from({ length: 5000 }, (_, index) => `[T${index} ""]`).join('');
    const [{ tags }] = read(`${flood}[White "Ann"] *`);
    expect([tags.size, tags.get('White')]).toEqual([257, 'Ann']);
  });

  it('stay with their game across blank lines and comments', () => {
    const games = read('[Event "A"]\n\n; note\n{note}\n[White "Ann"]\n\n\n1. e4 *');
    expect(games.map(({ tags }) => [...tags.keys()])).toEqual([['Event', 'White']]);
  });
});

describe('several games', () => {
  it('are told apart without results, blank lines or tags', () => {
    const text =
      '[Event "A"]\n[Event "B"]\n1. e4\n[Event "C"] 1. d4 d5 1. c4 1-0 1. f4 * {The end}';
    expect(summaries(text)).toEqual([
      ['', null],
      ['e4', null],
      ['d4 d5', null],
      ['c4', '1-0'],
      ['f4', '*'],
    ]);
  });

  it.each([
    ['an open comment', '1. e4 {oops e5 1-0', /comment/],
    ['an open variation', '1. e4 (1. d4 e5 1-0', /variation/],
    ['a stray bracket', '1. e4 ) e5 1-0', /closes no/],
    ['a broken tag', '[FEN "8/8\n1. e4 1-0', /not a tag/],
  ])('survive %s in one of them', (_name, movetext, fault) => {
    const [bad, ...rest] = read(`[Event "A"]\r\n${movetext}\n\n[Event "B"]\n1. d4 {fine} 0-1`);
    expect(bad.fault).toEqual({ line: 2, fault: expect.stringMatching(fault) });
    expect(rest.map((game) => [movesOf(game), game.fault])).toEqual([['d4', null]]);
  });

  it.each(['\n', '\r\n', '\r'])(
    'are not merged by an open comment, with no Event tag (%j)',
    (end) => {
      const file = '[White "a"]\n\n1. e4 {open 1-0\n\n[White "b"]\n\n1. d4 {ok} d5 0-1\n';
      const [bad, ...rest] = read(file.replaceAll('\n', end));
      expect(bad.fault.fault).toMatch(/comment/);
      expect(rest.map(movesOf)).toEqual(['d4 d5']);
    },
  );

  it('are not read far past a limit', () => {
    expect(read('1. e4 * '.repeat(50), 3)).toHaveLength(4);
  });

  it('include a whole game after any text at all', () => {
    const pieces = fc.constantFrom(...'{ } ( ) [ ] " \\ ; % $ 1. e4 1-0 * [A "b"] \n'.split(' '));
    const noise = fc.array(fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 3 })));
    fc.assert(
      fc.property(noise, (parts) => {
        const text = `${parts.join('')} 1. a3\n\n[Event "Last"]\n\n1. d4 d5 0-1`;
        expect(summaries(text).at(-1)).toEqual(['d4 d5', '0-1']);
      }),
      { seed: 5, numRuns: 500 },
    );
  });
});

describe('seat names', () => {
  it.each([
    [{ White: 'Ann', Black: 'Bob' }, ['Ann', 'Bob']],
    [{}, ['White', 'Black']],
    [{ White: '?', Black: ' ' }, ['White', 'Black']],
    [{ White: 'NN', Black: 'nn' }, ['NN', 'nn (Black)']],
    [{ White: 'Black' }, ['Black', 'Black (Black)']],
    [
      { White: 'a'.repeat(41), Black: 'a'.repeat(42) },
      ['a'.repeat(40), `${'a'.repeat(32)} (Black)`],
    ],
  ])('of %j are %j', (tags, names) => {
    expect(seatNamesOf(tags)).toEqual(names);
  });

  it('always pass the name rule, and differ', () => {
    const name = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 60, size: 'max' }),
      fc.constantFrom('?', 'White', `${'a'.repeat(32)} (Black)`, `${'\u200b'.repeat(35)}Ann`),
    );
    fc.assert(
      fc.property(name, name, (White, Black) => {
        const names = seatNamesOf({ White, Black });
        expect(names.map((one) => nameSchema.parse(one))).toEqual(names);
        expect(nameKey(names[0])).not.toBe(nameKey(names[1]));
      }),
      { seed: 5, numRuns: 500 },
    );
  });
});
