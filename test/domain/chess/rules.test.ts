import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chess } from '../../../src/domain/games/chess/rules.js';
import { seatsToAct } from '../../../src/domain/core/entries.js';
import { outcomeMessage } from '../../../src/domain/core/outcome.js';
import { play } from '../../../src/domain/core/turns.js';
import { accepted, newGame } from '../../support/domain.js';
import { attempt, moveFrom, movesIn, played, startFrom } from './play.js';

const outcomeOf = (state) => chess.status(state).outcome;
const viewOf = (state) => chess.view(state, null);
const drawBy = (reason) => ({ result: 'draw', winners: [], places: [1, 1], reason });
const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8';

describe('a game', () => {
  it("writes down Morphy's Opera Game, with an offer of a draw added", () => {
    const names = ['Morphy', 'The Duke'];
    const words =
      'e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 ' +
      '0-0-0 Rd8 Rxd7 Rxd7 Rd1 offer-draw Qe6 decline-draw Bxd7 Nxd7 Qb8 Nxb8 d1d8';
    let state = startFrom();
    const lines = words.split(' ').flatMap((word) => {
      const step = accepted(attempt(state, word));
      state = step.state;
      return step.events.flatMap((event) => chess.describe(event, names, false));
    });
    expect([...lines, outcomeMessage(outcomeOf(state), names), ''].join('\n')).toBe(
      readFileSync(new URL('../../fixtures/chess-opera-game.txt', import.meta.url), 'utf8'),
    );
    expect(outcomeOf(state)).toMatchObject({ winners: [0], reason: 'checkmate' });
  });

  it('keeps the canonical move, and ignores a SAN that is sent beside the notation', () => {
    const step = chess.apply(startFrom(), 0, { type: 'move', notation: 'Ng1-f3!', san: 'e4' });
    expect(step.move).toEqual({ type: 'move', notation: 'g1f3', san: 'Nf3' });
    expect(step.events).toEqual([
      { type: 'moved', seat: 0, notation: 'g1f3', san: 'Nf3', number: 1 },
    ]);
  });

  it('shows the board, the check and the last move', () => {
    expect(viewOf(played(startFrom(), 'e4 f5 Qh5'))).toMatchObject({
      fen: 'rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2',
      board: [
        'rnbqkbnr',
        'ppppp.pp',
        '........',
        '.....p.Q',
        '....P...',
        '........',
        'PPPP.PPP',
        'RNB.KBNR',
      ],
      turn: 1,
      check: true,
      lastMove: { notation: 'd1h5', san: 'Qh5+' },
    });
  });

  it('allows en passant for one move only', () => {
    const state = played(startFrom(), 'e4 a6 e5 d5');
    expect(viewOf(played(state, 'exd6')).board[3]).toBe('........');
    expect(attempt(played(state, 'a3 a5'), 'exd6').reason).toBe('no-such-move');
  });

  it('forgets what came before a pawn move', () => {
    expect(played(startFrom(), `${SHUFFLE} e4`).trail.moves).toBe('');
  });

  it('is lost by resigning', () => {
    const { state } = chess.leave(startFrom(), 1);
    expect(outcomeOf(state)).toMatchObject({ winners: [0], reason: 'resigned' });
    expect([chess.hasLeft(state, 0), chess.hasLeft(state, 1)]).toEqual([false, true]);
  });
});

describe('draws that need no claim', () => {
  it.each([
    ['stalemate', '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1', 'Qf7'],
    ['insufficient-material', '4k3/8/8/8/8/8/4r3/4KN2 w - - 0 1', 'Kxe2'],
    ['insufficient-material', '2b1k3/8/8/8/8/8/4r3/4KB2 w - - 0 1', 'Kxe2'],
    ['fifty-moves', '7k/8/6K1/8/8/8/8/R7 w - - 149 90', 'Ra2'],
    ['repetition', undefined, Array(4).fill(SHUFFLE).join(' ')],
  ])('%s from %s', (reason, fen, words) => {
    expect(outcomeOf(played(startFrom(fen), words))).toEqual(drawBy(reason));
  });

  it.each(['4kb2/8/8/8/8/8/8/4KB2', '4kn2/8/8/8/8/8/8/4KN2', '4k3/8/8/8/8/8/8/3NKN2'])(
    'plays on in %s, where a mate exists',
    (placement) => {
      expect(chess.status(startFrom(`${placement} w - -`))).toEqual({ toAct: [0] });
    },
  );

  it('lets a mate on the 75th move stand', () => {
    expect(outcomeOf(played(startFrom('7k/8/6K1/8/8/8/8/R7 w - - 149 90'), 'Ra8')).reason).toBe(
      'checkmate',
    );
  });
});

describe('claims', () => {
  const WALK = 'c5 Ng3 Kg8 Nh1 Kh8 Ng3 Kg8 Nh1 Kh8';

  it('ignores an en passant square that a pin makes useless', () => {
    const state = played(startFrom('3r3k/2p5/8/3P4/8/8/8/3K3N b - - 0 1'), WALK);
    expect(outcomeOf(played(state, 'claim-draw'))).toEqual(drawBy('repetition'));
  });

  it('counts one that can be used', () => {
    const state = played(startFrom('r6k/2p5/8/3P4/8/8/8/3K3N b - - 0 1'), WALK);
    expect(attempt(state, 'claim-draw').reason).toBe('no-draw-to-claim');
    expect(outcomeOf(played(state, 'Ng3 claim-draw'))).toEqual(drawBy('repetition'));
  });

  it('tells positions apart by their castling rights', () => {
    const walk = 'Rh2 Kd8 Rh1 Ke8';
    expect(played(startFrom('4k3/8/8/8/8/8/8/4K2R w K - 0 1'), `${walk} ${walk}`).repetitions).toBe(
      2,
    );
  });

  it('remembers castling among the moves that it replays', () => {
    const state = played(startFrom('r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1'), 'O-O O-O-O Kh1');
    expect(state.fen).toBe('2kr4/8/8/8/8/8/8/5R1K b - - 3 2');
  });

  it('allows one after fifty moves each, and not sooner', () => {
    const state = startFrom('7k/8/8/8/8/8/8/R3K3 w - - 99 70');
    expect(attempt(state, 'claim-draw').reason).toBe('no-draw-to-claim');
    expect(viewOf(played(state, 'Ra2')).drawClaim).toBe('fifty-moves');
    expect(outcomeOf(played(state, 'Ra2 claim-draw'))).toEqual(drawBy('fifty-moves'));
  });
});

describe('offers', () => {
  const offered = played(startFrom(), 'offer-draw e4');

  it("stands through the offerer's move, and can be accepted", () => {
    expect(viewOf(offered).drawOffer).toBe(0);
    expect(chess.legalMoves(offered, 1).slice(movesIn(offered).length)).toEqual([
      { type: 'accept-draw' },
      { type: 'decline-draw' },
    ]);
    expect(outcomeOf(played(offered, 'accept-draw'))).toEqual(drawBy('agreement'));
  });

  it.each([
    ['accept-draw', 'no-draw-offer', 'offer-draw'],
    ['offer-draw', 'draw-already-offered', 'offer-draw'],
    ['accept-draw', 'no-draw-offer', 'offer-draw e4 decline-draw'],
    ['accept-draw', 'no-draw-offer', 'offer-draw e4 e5 d4'],
    ['decline-draw', 'no-draw-offer', 'e4'],
  ])('refuses %s as %s after %s', (word, reason, before) => {
    expect(attempt(played(startFrom(), before), word).reason).toBe(reason);
  });

  it('keeps the turn, and leaves the clock running', () => {
    const before = newGame(chess, { clock: { initialSeconds: 60, incrementSeconds: 5 } });
    const { game } = accepted(
      play(chess, before, { seat: 0, move: moveFrom('offer-draw') }, { at: 9000, entropy: null }),
    );
    expect(seatsToAct(chess, game.position)).toEqual([0]);
    expect(game.position.timing.deadlines).toEqual([60_000, null]);
  });
});

describe("when White's time runs out", () => {
  it.each([
    ['a knight against a pawn', '8/8/8/4k3/2n5/8/7P/6K1', [1]],
    ['a bare king', '8/8/8/4k3/8/8/7P/6K1', []],
    ['a knight against a queen', '8/8/8/4k3/2n5/8/8/6KQ', []],
    ['a knight against a rook', '8/8/8/4k3/2n5/8/8/6KR', [1]],
    ['a bishop against a rook', '8/8/8/4k3/2b5/8/8/6KR', []],
    ['a bishop against a pawn', '8/8/8/4k3/2b5/8/7P/6K1', [1]],
  ])('and Black has %s', (_material, placement, winners) => {
    const { state } = chess.timeOut(startFrom(`${placement} w - - 0 1`), 0);
    expect(outcomeOf(state)).toMatchObject({ winners, reason: 'timeout' });
  });
});

describe.each([
  ['timeOut', 'timeout'],
  ['leave', 'resigned'],
])('%s', (method, reason) => {
  it.each([
    ['the opponent has a bare king', '4k3/8/8/8/8/8/8/Q3K3 w', 0],
    ['the only move takes the last piece', 'k7/1Q6/8/8/8/8/8/4K3 b', 1],
    ['every move takes the last piece', 'kr6/1Q6/8/8/8/8/8/4K3 b', 1],
    ['the only move stalemates', 'kR6/p7/8/8/8/p7/P1q5/K7 b', 1],
  ])('draws where %s', (_name, fen, seat) => {
    const { state } = chess[method](startFrom(`${fen} - - 0 1`), seat);
    expect(outcomeOf(state)).toEqual(drawBy(reason));
    expect(chess.hasLeft(state, seat)).toBe(method === 'leave');
  });

  it('loses where the last piece can be taken, and need not be', () => {
    const { state } = chess[method](startFrom('k7/1R6/8/8/8/8/7p/4K3 b - - 0 1'), 1);
    expect(outcomeOf(state)).toMatchObject({ winners: [0], reason });
  });
});

describe('the size of a game', () => {
  it('grows by at most two entries between moves, however draws are offered', () => {
    const spare = (state) => chess.legalMoves(state, 1).filter(({ type }) => type !== 'move');
    const state = played(startFrom(), 'offer-draw e4 decline-draw offer-draw');
    expect(spare(state)).toEqual([]);
  });

  it('has a state of under a kilobyte and a half after the longest run of quiet moves', () => {
    let state = startFrom('r3k3/8/8/8/8/8/8/4K2R w - - 0 1');
    while (state.ending === null) {
      const from = state;
      state = movesIn(from)
        .filter(({ san }) => !/[x+#]/.test(san))
        .map(({ san }) => played(from, san))
        .find(({ repetitions }) => repetitions === 1);
    }
    expect(state.trail.moves.split(' ')).toHaveLength(150);
    expect(JSON.stringify(state).length).toBeLessThan(1500);
  });
});
