import { describe, expect, it } from 'vitest';
import { accuracyOf } from '../../../src/domain/archive/accuracy.js';
import { isResigning, paceMs } from '../../../src/domain/core/bot-manners.js';
import { engine } from '../../../src/domain/games/chess/engine.js';
import { chess } from '../../../src/domain/games/chess/rules.js';
import book from '../../../src/domain/games/chess/tables/book.json';
import { countedBudget, playOut, seededRandom } from '../../support/engines.js';
import { beginner } from './beginner.js';
import { movesIn, observationIn, played, startFrom } from './play.js';

const random = seededRandom('chess bots');
const chosen = (seen, level = 'hard') => engine.choose(seen, level, random, countedBudget(20));
const at = (fen) => ({ ...observationIn(startFrom(fen)), mayResign: true });

describe('the opening', () => {
  it('has only legal moves in its book', () => {
    for (const [fen, moves] of Object.entries(book)) {
      expect(moves.length).toBeGreaterThan(0);
      expect(movesIn(startFrom(fen)).map(({ notation }) => notation)).toEqual(
        expect.arrayContaining(moves),
      );
    }
  });

  it.each(['medium', 'hard'])('varies at %s, among first moves that masters play', (level) => {
    const firsts = new Set(Array.from({ length: 30 }, () => chosen(at(), level).san));
    expect(firsts.size).toBeGreaterThan(2);
    expect(['e4', 'd4', 'c4', 'Nf3', 'Nc3', 'e3', 'g3']).toEqual(
      expect.arrayContaining([...firsts]),
    );
  });
});

// The longest mates that there are, by the published tables.
it.each([
  ['queen', '8/8/8/5k2/8/8/1Q6/K7 w - - 0 1', 10],
  ['rook', '8/8/8/8/8/2k5/1R6/K7 w - - 0 1', 16],
  ['black rook', 'k7/1r6/2K5/8/8/8/8/8 b - - 0 1', 16],
])(
  'mates with a %s against the best defence, with no move to spare',
  async (_piece, fen, moves) => {
    const hunter = Number(fen.includes(' b '));
    let made = 0;
    function player(seen) {
      made += Number(seen.seat === hunter);
      return chosen(seen);
    }
    const { outcome } = await playOut(chess, { preset: { fen } }, [player, player], random);
    expect(outcome).toMatchObject({ winners: [hunter], reason: 'checkmate' });
    expect(made).toBe(moves);
  },
);

it('loses most games at easy to a beginner', async () => {
  const points = { beginner: 0, easy: 0 };
  for (let game = 0; game < 12; game += 1) {
    const names = game % 2 === 0 ? ['beginner', 'easy'] : ['easy', 'beginner'];
    const players = names.map((name) =>
      name === 'easy' ? (seen) => chosen(seen, name) : beginner(random),
    );
    const { outcome } = await playOut(chess, {}, players, random);
    if (outcome.result === 'win') points[names[outcome.winners[0]]] += 1;
  }
  expect(points.beginner).toBeGreaterThan(points.easy);
});

describe('resigning', () => {
  const QUEEN_DOWN = '3q2k1/5ppp/8/8/8/8/5PPP/5K2 w - - 0 30';

  it('is done a queen down, but not by easy, nor where the game is to be played out', () => {
    expect(isResigning(chosen(at(QUEEN_DOWN)))).toBe(true);
    expect(isResigning(chosen(at(QUEEN_DOWN), 'medium'))).toBe(true);
    expect(isResigning(chosen(at(QUEEN_DOWN), 'easy'))).toBe(false);
    expect(isResigning(chosen({ ...at(QUEEN_DOWN), mayResign: false }))).toBe(false);
  });

  it.each([
    ['in the middle of an exchange', '6k1/5ppp/8/8/8/8/5PPP/4qK2 w - - 0 30'],
    ['for a mate that the opponent has yet to find', '3r2k1/5ppp/8/8/8/7q/4QPnP/R5K1 w - - 0 30'],
    ['in the opening', QUEEN_DOWN.replace(/30$/, '9')],
  ])('is not done %s', (_when, fen) => {
    expect(isResigning(chess.uci.move(at(fen), movesIn(startFrom(fen))[0].notation, -5_000))).toBe(
      false,
    );
  });
});

describe('offering a draw', () => {
  const rooks = (quietPlies, number) => `r3k3/8/8/8/8/8/8/1R2K3 w - - ${quietPlies} ${number}`;

  it('is done once in a dead ending, and followed by a move', () => {
    expect(chosen(at(rooks(12, 50)))).toEqual({ type: 'offer-draw' });
    expect(chosen(observationIn(played(startFrom(rooks(12, 50)), 'offer-draw'))).type).toBe('move');
    expect(chosen(at(rooks(14, 51))).type).toBe('move');
  });

  it('is not done early, or by a hint', () => {
    expect(chosen(at(rooks(12, 20))).type).toBe('move');
    expect(engine.hint(at(rooks(12, 50)), random, countedBudget(20)).move.type).toBe('move');
  });
});

it.each([
  [{ initialSeconds: 15, incrementSeconds: 0 }, 250],
  [{ initialSeconds: 6, incrementSeconds: 1 }, 900],
  [{ moveSeconds: 1 }, 800],
  [null, Infinity],
])('paces itself on the clock %j at %d ms a move', (clock, ms) => {
  expect(paceMs(chess.botManners, clock)).toBeCloseTo(ms);
});

it("gives accuracy by Lichess's curve", () => {
  const move = (seat, lost) => ({ seat, best: { evaluation: 0 }, played: { evaluation: -lost } });
  const moves = [move(0, 0), move(1, 0.2)];
  // Ten points of a win given away: 103.1668 × e^−0.4354 − 3.1669.
  expect([0, 1, 2].map((seat) => accuracyOf(moves, seat))).toEqual([100, 63.6, null]);
});
