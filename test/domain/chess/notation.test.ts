import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { START_FEN } from '../../../src/domain/games/chess/fen.js';
import { chess } from '../../../src/domain/games/chess/rules.js';
import { attempt, movesIn, played, startFrom } from './play.js';

const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';
const PROMOTES = '1n6/P7/7k/8/8/8/8/4K3 w - - 0 1';
const QUEENS = '7k/8/8/8/Q1Q5/8/Q7/4K3 w - - 0 1';
const PASSANT = '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2';
const PINNED = '4r2k/8/8/8/8/8/4N3/1N2K3 w - - 0 1';
const BISHOP_TAKES = '4k3/7p/8/8/8/2n5/3B4/4K3 w - - 0 1';
const PAWN_TAKES = '4k3/8/8/8/8/2n5/1P6/4K3 w - - 0 1';
const BOTH_TAKE = '4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1';

describe('a move', () => {
  it.each([
    ['e2e4', START_FEN, 'e4'],
    [' E2E4 ', START_FEN, 'e4'],
    ['B2B4', START_FEN, 'b4'],
    ['e2-e4', START_FEN, 'e4'],
    ['Ngf3?!', START_FEN, 'Nf3'],
    ['0-0', CASTLES, 'O-O'],
    ['e1c1', CASTLES, 'O-O-O'],
    ['Ra8', CASTLES, 'Rxa8+'],
    ['a8Q', PROMOTES, 'a8=Q'],
    ['a7b8n', PROMOTES, 'axb8=N'],
    ['axb8=B', PROMOTES, 'axb8=B'],
    ['a4b3', QUEENS, 'Qa4b3'],
    ['a2b3', QUEENS, 'Q2b3'],
    ['c4b3', QUEENS, 'Qcb3'],
    ['exd6 e.p.', PASSANT, 'exd6'],
    ['Nc3', PINNED, 'Nc3'],
    ['e1h1', CASTLES, 'O-O'],
    ['e1a1', CASTLES, 'O-O-O'],
    ['Kxh1', CASTLES, 'O-O'],
    ['e8xa8', CASTLES.replace(' w ', ' b '), 'O-O-O'],
    ['e1h1', 'k7/8/8/8/8/8/K7/4R3 w - - 0 1', 'Rh1'],
    ['nf3', START_FEN, 'Nf3'],
    ['NF3', START_FEN, 'Nf3'],
    ['E4', START_FEN, 'e4'],
    ['B4', START_FEN, 'b4'],
    ['E2e4', START_FEN, 'e4'],
    ['AXB8=q', PROMOTES, 'axb8=Q'],
    ['EXD6 E.P.', PASSANT, 'exd6'],
    ['qcb3', QUEENS, 'Qcb3'],
    ['bxc3', BISHOP_TAKES, 'Bxc3'],
    ['Bxc3', PAWN_TAKES, 'bxc3'],
    ['bxc3', BOTH_TAKE, 'bxc3'],
    ['Bxc3', BOTH_TAKE, 'Bxc3'],
  ])('is read from "%s"', (text, fen, san) => {
    expect(attempt(startFrom(fen), text).move.san).toBe(san);
  });

  it.each([
    ['--', START_FEN, 'cannot-pass'],
    ['0000', START_FEN, 'cannot-pass'],
    ['', START_FEN, 'bad-notation'],
    ['e9', START_FEN, 'bad-notation'],
    ['e5', START_FEN, 'no-such-move'],
    ['e7e5', START_FEN, 'no-such-move'],
    ['Nxf3', START_FEN, 'no-such-move'],
    ['d6', PASSANT, 'no-such-move'],
    ['a7a8', PROMOTES, 'promotion-required'],
    ['a8', PROMOTES, 'promotion-required'],
    ['a8=K', PROMOTES, 'bad-promotion'],
    ['e4=Q', START_FEN, 'bad-promotion'],
    ['Qb3', QUEENS, 'ambiguous-move'],
    ['Qab3', QUEENS, 'ambiguous-move'],
    ['Nd4', PINNED, 'king-in-check'],
    ['exd6', '8/8/8/K2pP2r/8/8/8/7k w - - 0 2', 'no-such-move'],
    ['O-O', START_FEN, 'cannot-castle'],
    ['O-O-O', '4k3/8/8/8/8/8/8/R3K2R w K - 0 1', 'cannot-castle'],
    ['O-O', 'k3r3/8/8/8/8/8/8/4K2R w K - 0 1', 'cannot-castle'],
    ['O-O', 'k4r2/8/8/8/8/8/8/4K2R w K - 0 1', 'cannot-castle'],
    ['e1g1', 'k5r1/8/8/8/8/8/8/4K2R w K - 0 1', 'cannot-castle'],
    ['e1h1', START_FEN, 'cannot-castle'],
    ['e1h1', 'k7/8/8/8/8/8/8/4K2r w - - 0 1', 'no-such-move'],
    ['BXC3', BOTH_TAKE, 'ambiguous-move'],
    ['qb3', QUEENS, 'ambiguous-move'],
    ['nd4', PINNED, 'king-in-check'],
    ['nf6', START_FEN, 'no-such-move'],
    ['Bb4', START_FEN, 'no-such-move'],
    ['Cc3', START_FEN, 'bad-notation'],
    ['Bxc3', '4r2k/8/8/8/8/2n5/1P2N3/r3B2K w - - 0 1', 'king-in-check'],
  ])('"%s" is refused in %s as %s', (text, fen, reason) => {
    expect(attempt(startFrom(fen), text)).toMatchObject({ refused: 'illegal-move', reason });
  });

  it('names the choices where it is ambiguous', () => {
    expect(attempt(played(startFrom(), 'd4 d5 Nf3 Nf6'), 'Nd2').detail).toMatch(
      /N[bf]d2 or N[bf]d2/,
    );
  });

  it('is legal or refused, whatever the text', () => {
    const texts = fc.string({
      unit: fc.constantFrom(...'KQNabe1348x=O-+'.split('')),
      maxLength: 6,
    });
    fc.assert(
      fc.property(
        fc.constantFrom(CASTLES, PROMOTES, QUEENS).map(startFrom),
        texts,
        (state, text) => {
          const result = attempt(state, text);
          expect([...movesIn(state), 'illegal-move']).toContainEqual(result.move ?? result.refused);
        },
      ),
      { seed: 20, numRuns: 500 },
    );
  });
});

describe('a preset', () => {
  it.each([
    ['', /six fields/],
    ['4k3/8/8/8/8/8/4K3 w - -', /8 ranks/],
    ['4k3/8/8/8/8/8/8/4K4 w - -', /Rank 1 has 9/],
    ['4k3/8/8/8/8/8/8/4KX2 w - -', /"X"/],
    ['4k3/8/8/8/8/8/8/4K3 x - -', /side to move/],
    ['4k3/8/8/8/8/8/8/4K3 w - - -1 1', /half-moves/],
    ['8/8/8/8/8/8/8/4K3 w - -', /Black needs one king/],
    ['4k3/8/8/8/8/8/8/K3K3 w - -', /White needs one king/],
    ['4k2P/8/8/8/8/8/8/4K3 w - -', /first or last rank/],
    ['4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -', /more than 8 pawns/],
    ['4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -', /missing pawns/],
    ['4k3/8/8/8/8/8/8/K3R3 w - -', /Black is in check/],
    ['8/8/8/8/8/8/8/Kk6 w - -', /in check/],
    ['4k3/8/3N1N2/8/8/8/8/K3R3 b - -', /more than two/],
    ['4k3/8/8/8/8/8/8/N3K2R w KQ - 0 1', /"Q" needs .* rook on a1/],
    ['4k3/8/8/4P3/8/8/8/4K3 w - d6', /en passant/],
  ])('"%s" is refused with its cause', (fen, cause) => {
    expect(chess.schemas.options.safeParse({ preset: { fen } }).error.issues).toMatchObject([
      { path: ['preset', 'fen'], message: expect.stringMatching(cause) },
    ]);
  });

  it('needs no counters, and loses an en passant square that no pawn can use', () => {
    expect(startFrom(' 4k3/8/8/8/4P3/8/8/4K3  b - e3').fen).toBe('4k3/8/8/8/4P3/8/8/4K3 b - - 0 1');
  });

  it('makes a practice game, which tags do not', () => {
    expect(
      [{ preset: { fen: CASTLES } }, { tags: { Event: 'Club' } }].map((options) =>
        chess.isPractice(options),
      ),
    ).toEqual([true, false]);
  });
});
