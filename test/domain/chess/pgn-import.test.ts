// Files as other programs and people write them, through to the games that are kept.
import { describe, expect, it } from 'vitest';
import { headerOf } from '../../../src/domain/games/chess/pgn/header.js';
import { readPgn } from '../../../src/domain/games/chess/pgn/read.js';
import { replay } from '../../../src/domain/games/chess/pgn/replay.js';
import { pgnResultOf } from '../../../src/domain/games/chess/pgn/results.js';
import { chess } from '../../../src/domain/games/chess/rules.js';
import { newGame } from '../../support/domain.js';

function run(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

function importGame(written) {
  const header = written.fault ?? headerOf(chess, written);
  if ('fault' in header) return { fault: header.fault };
  const created = { game: newGame(chess, { options: header.options }), entries: [] };
  const { fault, change, warnings } = run(replay(chess, created, written));
  if (fault !== undefined) return { fault };
  return {
    names: header.names,
    fen: header.options.preset?.fen,
    moves: change.entries.map(({ move }) => move.san).join(' '),
    result: pgnResultOf(change.game.position.outcome),
    warnings,
  };
}

const importAll = (text) => run(readPgn(text)).map(importGame);
const saying = (words) => expect.stringContaining(words);

describe('moves that are numbered from 0', () => {
  const FEN = '[FEN "4k3/p7/8/8/8/8/P7/R3K3 w - - 0 0"]\n\n';

  it.each([
    [`${FEN}0. Rb1 Kd7 1. a4 a5 2. Rb7+ 1-0`, 'Rb1 Kd7 a4 a5 Rb7+'],
    [`${FEN}0. Rb1 0... Kd7 1. a4 {!} 1. ... a5 1-0`, 'Rb1 Kd7 a4 a5'],
    ['0. e4 e5 1. Nf3 1-0', 'e4 e5 Nf3'],
  ])('are one game in %j', (text, moves) => {
    expect(importAll(text)).toMatchObject([{ moves, result: '1-0', warnings: [] }]);
  });

  it('are named as the file names them', () => {
    expect(importAll(`${FEN}0. Rb1 Kd7 1. a5 a6 *`)).toEqual([{ fault: saying('"1. a5"') }]);
  });
});

describe('a forfeit', () => {
  const OPENING = '1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5';
  const MOVES = 'e4 e5 Nf3 Nf6 Bc4 Bc5';

  it.each([
    ['0-0', `${OPENING} 0-0`, MOVES, '*'],
    ['0-0', '0-0', '', '*'],
    ['*', '0-0', '', '*'],
    ['0-0', `${OPENING} 4. 0-0 0-0`, `${MOVES} O-O`, '*'],
    ['0-0', `${OPENING} 4. 0-0`, `${MOVES} O-O`, '*'],
    ['0-0', `${OPENING} O-O`, `${MOVES} O-O`, '*'],
    ['1-0', `${OPENING} 4. 0-0 0-0`, `${MOVES} O-O O-O`, '1-0'],
    ['+/-', '+/-', '', '1-0'],
    ['--+', '--+', '', '0-1'],
    ['0-1/2', '1. e4 0-1/2', 'e4', '*'],
    ['1/2-0', '1. e4 1/2-0', 'e4', '*'],
  ])('with the tag %s and the body %s', (tag, body, moves, result) => {
    const text = `[Event "A"]\n[Result "${tag}"]\n\n${body}\n\n[Event "B"]\n\n1. d4 *`;
    expect(importAll(text)).toMatchObject([{ moves, result, warnings: [] }, { moves: 'd4' }]);
  });

  it('with no tags and the body 0-0', () => {
    expect(importAll('0-0')).toMatchObject([{ moves: '', result: '*' }]);
  });
});

describe('a comment that runs into tags', () => {
  it.each(['\n\n[White "Cy"]\n', '\n[Event "Old"]\n[White "Cy"]\n\n'])(
    'quotes a game if it is closed after %j',
    (tags) => {
      expect(importAll(`1. e4 e5 {Compare:${tags}1. d4 d5 } 2. Nf3 Nc6 1-0`)).toMatchObject([
        { names: ['White', 'Black'], moves: 'e4 e5 Nf3 Nc6', result: '1-0', warnings: [] },
      ]);
    },
  );

  it('was left open if it holds the result, whatever brace comes later', () => {
    expect(importAll('1. e4 {open 1-0\n\n[Event ":-}"]\n\n1. d4 *')).toMatchObject([
      { fault: saying('never closed') },
      { moves: 'd4' },
    ]);
  });
});

describe('a FEN tag', () => {
  const BOARD = '6k1/5ppp/8/8/8/8/8/R3K3 w';

  it.each([
    ['Qq - 0 1', 'Q - 0 1'],
    ['KQkq - 3 20', 'Q - 3 20'],
    ['qQ - 0 1', 'Q - 0 1'],
    ['HAha - 0 1', 'Q - 0 1'],
    ['- e6 0 1', '- - 0 1'],
    ['Q - - -', 'Q - 0 1'],
    ['', '- - 0 1'],
  ])('that ends in "%s" is kept with a warning', (written, kept) => {
    const fen = `${BOARD} ${kept}`;
    expect(importAll(`[FEN "${BOARD} ${written}"] 1. Ra8# 1-0`)).toMatchObject([
      { fen, moves: 'Ra8#', result: '1-0', warnings: [saying(fen)] },
    ]);
  });

  it('is refused if its pieces cannot stand so', () => {
    expect(importAll('[FEN "8/8/8/8/8/8/8/R3K3 w Qq - 0 1"] *')).toEqual([
      { fault: saying('one king') },
    ]);
  });
});

describe('a move that cannot be played', () => {
  it.each([
    ['Z0 1-0', '"2... Z0"', '1-0'],
    ['-- *', '"2... --"', '*'],
    ['0000 3. 0000 *', '"2... 0000"', '*'],
    ['Ke5 0-1', '"2... Ke5"', '0-1'],
    ['Kd5 3. Ke4 *', '"2... Kd5"', '*'],
    ['resigns 1-0', '"2... resigns"', '1-0'],
  ])('is left out at the end, as in %s', (tail, named, result) => {
    expect(importAll(`1. d4 d5 2. c4 ${tail}`)).toMatchObject([
      { moves: 'd4 d5 c4', result, warnings: [saying(named)] },
    ]);
  });

  it('is left out after mate', () => {
    expect(importAll('1. f3 e5 2. g4 Qh4# 3. Ke4 Ke5 0-1')).toMatchObject([
      { moves: 'f3 e5 g4 Qh4#', result: '0-1', warnings: [saying('"3. Ke4"')] },
    ]);
  });

  it.each(['Z0 3. Nc3 1-0', '0000 3. Nc3 1-0', 'Ke5 3. Nc3 1-0', 'Nf5 *'])(
    'costs the game in %s',
    (tail) => {
      expect(importAll(`1. d4 d5 2. c4 ${tail}`)).toEqual([{ fault: saying('"2... ') }]);
    },
  );
});

it('reads moves in the wrong case, and warns where a capital may be a piece', () => {
  expect(importAll('1. E4 d5 2. Exd5 nf6 *')).toMatchObject([
    { moves: 'e4 d5 exd5 Nf6', warnings: [saying('"2. Exd5"')] },
  ]);
});

describe('tags without quotes', () => {
  it.each([
    ['[White Ann]\n[Black Bob Lee]', ['Ann', 'Bob Lee']],
    ['[Event "A"]\n[Board 1]\n[White Ann][Black "Bob"]', ['Ann', 'Bob']],
    [`[White 'Ann']\n[Black O'Hara]`, ['Ann', "O'Hara"]],
    ['[White "Ann]\n[Black Bob"]', ['Ann', 'Bob']],
    ['[white "Ann"]\n[BLACK: Bob]', ['Ann', 'Bob']],
    ['[White]\n[Black Bob]', ['White', 'Bob']],
  ])('are read in %j', (tags, names) => {
    const game = { names, moves: 'e4', warnings: [] };
    expect(importAll(`${tags}\n\n1. e4\n\n`.repeat(2))).toMatchObject([game, game]);
  });

  it('give the position and the result', () => {
    const fen = '4k3/8/8/8/8/8/8/R3K3 w - - 0 1';
    expect(importAll(`[FEN ${fen}]\n[Result 1-0]\n1. Ra7`)).toMatchObject([{ fen, result: '1-0' }]);
  });

  it.each(['[Round 3]\nMy best games', '[Event report]', '[White wins]', '[see below]'])(
    'are not mistaken for a game in the heading %j',
    (heading) => {
      const text = `${heading}\n[Event "A"]\n[White "Ann"]\n1. e4 1-0\n${heading}\n`;
      expect(importAll(text)).toMatchObject([{ names: ['Ann', 'Black'], moves: 'e4' }]);
    },
  );

  it.each(['1. e4 [White thinks] e5 *', '1. e4\n[Diagram 1]\ne5 *'])('do not split %j', (text) => {
    expect(importAll(text)).toEqual([{ fault: saying('is not a tag') }]);
  });
});
