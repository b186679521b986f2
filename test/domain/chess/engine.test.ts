import { describe, expect, it } from 'vitest';
import { evaluate } from '../../../src/domain/games/chess/engine/evaluate.js';
import { boardFrom } from '../../../src/domain/games/chess/fen.js';
import { engine } from '../../../src/domain/games/chess/engine.js';
import { chess } from '../../../src/domain/games/chess/rules.js';
import { LEVELS } from '../../../src/domain/core/engine.js';
import { countedBudget, playOut, seededRandom } from '../../support/engines.js';
import { moveFrom, played, observationIn, startFrom } from './play.js';

const at = (fen, words) => observationIn(words ? played(startFrom(fen), words) : startFrom(fen));
const chosen = (observation, level = 'hard', seed = 0, looks = 30) =>
  engine.choose(observation, level, seededRandom(seed), countedBudget(looks));
const hinted = (observation) => engine.hint(observation, seededRandom(0), countedBudget(30));
const judged = (observation, word) => engine.judge(observation, moveFrom(word), countedBudget(30));

const BACK_RANK = '6k1/5ppp/8/7q/6P1/8/8/R5K1 w - - 0 1';
const QUEEN_UP = '4k3/7p/8/8/8/8/7P/Q3K3 w - - 0 1';
const TWICE_ROUND = 'Qa2 Kf8 Qa1 Ke8 Qa2 Kf8 Qa1';

describe('a bot', () => {
  it.each(LEVELS)('takes a mate in one before a queen at %s, even with no time', (level) => {
    for (let seed = 0; seed < 20; seed += 1)
      expect(chosen(at(BACK_RANK), level, seed, 1).san).toBe('Ra8#');
  });

  it('falls for a guarded pawn now and then at easy, and never at medium', () => {
    const bait = at('4k3/2p2p2/3p4/8/8/8/5PP1/3QK3 w - - 0 1');
    const bites = (level) =>
      Array.from({ length: 40 }, (_, seed) => chosen(bait, level, seed).san).filter(
        (san) => san === 'Qxd6',
      ).length;
    expect(bites('easy')).toBeGreaterThan(0);
    expect(bites('easy')).toBeLessThan(20);
    expect(bites('medium')).toBe(0);
  });

  it("finds Philidor's smothered mate", () => {
    expect(chosen(at('r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1')).san).toBe('Qg8+');
  });

  it('promotes to a rook where a queen would stalemate', () => {
    expect(chosen(at('8/k1P5/2K5/8/8/8/8/8 w - - 0 1')).san).toBe('c8=R');
  });

  it.each(['medium', 'hard'])('mates with a rook at %s', async (level) => {
    const player = (observation) => chosen(observation, level, observation.view.fen, 20);
    const options = { preset: { fen: '8/8/8/4k3/8/8/8/R3K3 w - - 0 1' } };
    const { outcome } = await playOut(chess, options, [player, player], seededRandom(0));
    expect(outcome).toMatchObject({ winners: [0], reason: 'checkmate' });
  });

  it('stops when its budget is used up', () => {
    const budget = countedBudget(10);
    engine.choose(at(), 'hard', seededRandom(0), budget);
    expect(budget.usedShare()).toBeLessThanOrEqual(1.2);
  });

  it('evaluates both colours alike', () => {
    const white = 'r1bq1rk1/pp3ppp/2n5/3P2N1/1b6/3B4/PP3PPP/R2QK2R w - -';
    const black = 'r2qk2r/pp3ppp/3b4/1B6/3p2n1/2N5/PP3PPP/R1BQ1RK1 b - -';
    expect(evaluate(boardFrom(white))).toBe(evaluate(boardFrom(black)));
  });
});

describe('a bot and draws', () => {
  it('repeats the position when it is losing', () => {
    expect(chosen(at(QUEEN_UP, TWICE_ROUND)).san).toBe('Ke8');
  });

  it.each(LEVELS)('claims only when it is not ahead, at %s', (level) => {
    expect(chosen(at(QUEEN_UP, `${TWICE_ROUND} Ke8`), level).type).toBe('move');
    expect(chosen(at(QUEEN_UP, `${TWICE_ROUND} Ke8 Qa2`), level).type).toBe('claim-draw');
  });

  it.each(LEVELS)('accepts when behind, and plays on when ahead or just begun, at %s', (level) => {
    expect(chosen(at(QUEEN_UP, 'offer-draw Qa2'), level).type).toBe('accept-draw');
    expect(chosen(at(QUEEN_UP, 'Qa2 offer-draw Kf8'), level).type).toBe('move');
    expect(chosen(at(undefined, 'offer-draw e4'), level).type).toBe('move');
  });
});

describe('a hint', () => {
  it.each([
    [BACK_RANK, /^Ra8# is checkmate/],
    ['r6k/6pp/7N/8/8/1Q6/8/6K1 w - -', /^Qg8\+ forces checkmate in 2 moves/],
    ['4k3/7p/8/3n4/8/8/7P/3RK3 w - -', /^Rxd5 safely takes a knight/],
    ['q3k3/7p/8/3N4/8/8/6PP/6K1 w - -', /^Nc7\+ is a fork/],
    ['8/P6k/8/8/8/8/r7/1R2K3 b - -', /^Rxa7 safely takes a pawn/],
    ['4k3/pp6/8/4p3/3N4/8/PP6/4K3 w - -', /saves your knight on d4/],
  ])('explains its move in %s', (fen, reason) => {
    expect(hinted(at(fen)).reason).toMatch(reason);
  });

  it('advises a losing player to take a draw', () => {
    expect(hinted(at(QUEEN_UP, 'offer-draw Qa2')).move).toEqual({ type: 'accept-draw' });
  });
});

describe('a review', () => {
  it.each([
    [undefined, 'f3 e5', 'g4', /force checkmate in one move/],
    [undefined, 'e4 e5 Nf3', 'Qg5', /loses your queen on g5 to Nxg5/],
    ['7k/8/6K1/8/8/8/8/5Q2 w - -', '', 'Qf7', /stalemate.*Qf8#/],
  ])('marks a blunder from %s after "%s": %s', (fen, words, move, comment) => {
    expect(judged(at(fen, words), move)).toMatchObject({
      mark: 'blunder',
      comment: expect.stringMatching(comment),
    });
  });

  it('marks a move that allows a mate in one, even with no time', () => {
    const spent = { usedShare: () => 1 };
    expect(engine.judge(at(undefined, 'f3 e5'), moveFrom('g4'), spent).mark).toBe('blunder');
  });

  it('leaves a good move unmarked, and an offer unjudged', () => {
    expect(judged(at(), 'e4')).toMatchObject({ mark: null, comment: null });
    expect(judged(at(BACK_RANK), 'Ra8').played).toMatchObject({
      evaluation: 1,
      verdict: 'checkmate',
    });
    expect(judged(at(), 'offer-draw')).toBeNull();
  });

  it('does not take a first repetition for a draw', () => {
    expect(judged(at(QUEEN_UP, 'Qa2 Kf8 Qa1 Ke8'), 'Qa2').played.evaluation).toBeGreaterThan(0.8);
  });

  it.each([1, 3, 10])('never rates the best move below the played one, with %i looks', (looks) => {
    const observation = at(undefined, 'e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5');
    for (const move of observation.legal.filter(({ type }) => type === 'move')) {
      const { played: line, best } = engine.judge(observation, move, countedBudget(looks));
      expect(line.move).toEqual(move);
      expect(best.evaluation).toBeGreaterThanOrEqual(line.evaluation);
    }
  });
});

describe('a UCI engine', () => {
  const { uci } = chess;

  it('is told the moves that could be repeated', () => {
    expect(uci.position(at(QUEEN_UP))).toBe(`fen ${QUEEN_UP}`);
    expect(uci.position(at(QUEEN_UP, 'Qa2 Kf8'))).toBe(`fen ${QUEEN_UP} moves a1a2 e8f8`);
  });

  it('answers an offer by its score, and may not play an illegal move', () => {
    const observation = at(undefined, 'offer-draw e4');
    expect(uci.move(observation, 'e7e5', -20)).toEqual({
      type: 'move',
      notation: 'e7e5',
      san: 'e5',
    });
    expect(uci.move(observation, 'e7e5', -300)).toEqual({ type: 'accept-draw' });
    expect(() => uci.move(observation, 'e7e4', 0)).toThrow(/not legal/);
  });
});
