import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/domain/core/engine.js';
import { EMPTY_BOARD } from '../../../src/domain/games/scrabble/board.js';
import { engine } from '../../../src/domain/games/scrabble/engine/engine.js';
import { scrabble as rules } from '../../../src/domain/games/scrabble/rules.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { graphOf } from '../../../src/domain/games/words/graph.js';
import { isSlur } from '../../../src/domain/games/words/slurs.js';
import { accepted } from '../../support/domain.js';
import { countedBudget, seededRandom } from '../../support/engines.js';

const random = seededRandom('scrabble mind');
const PASS = { type: 'pass' };

function seeing(rack, words, { board = EMPTY_BOARD, ...changes } = {}) {
  const options = rules.schemas.options.parse({ preset: { board, racks: [rack, null] } });
  const { state } = rules.setup(options, 2, random);
  return {
    ...observationOf(rules, options, { ...state, ...changes }, 0),
    resource: words && graphOf(words.split(' ')),
  };
}

const choose = (seen, level) => engine.choose(seen, level, random, countedBudget(1));
const hint = (seen) => engine.hint(seen, random, countedBudget(1));
const judge = (seen, move) => engine.judge(seen, move, countedBudget(1));
const across = (word, column) => ({ type: 'play', row: 7, column, direction: 'across', word });

describe('Scrabble bots', () => {
  it.each(LEVELS)('%s plays a whole game of legal moves, each with its blanks', (level) => {
    const list = 'AN AS AT BE DO GO HE IF IN IT ME NO ON OR OX TO UP WE EAR ONE TIE RAIN LATE QUIZ';
    const words = graphOf(list.split(' '));
    const options = rules.schemas.options.parse({});
    let { state } = rules.setup(options, 3, seededRandom(level));
    const plays = [];
    for (let turn = rules.status(state); 'toAct' in turn; turn = rules.status(state)) {
      const [seat] = turn.toAct;
      const move = choose(
        { ...observationOf(rules, options, state, seat), resource: words },
        level,
      );
      if (move.type === 'play') plays.push(move);
      ({ state } = accepted(
        rules.apply(state, seat, rules.schemas.move.parse(move), random, words),
      ));
    }
    expect(plays.length).toBeGreaterThan(3);
    expect(plays.every(({ blanks }) => Array.isArray(blanks))).toBe(true);
  });

  it('easy plays a short word where hard plays all seven tiles', () => {
    const seen = seeing('AEINRST', 'RAIN RETAINS');
    expect(choose(seen, 'easy').word).toBe('RAIN');
    expect(choose(seen, 'hard').word).toBe('RETAINS');
  });

  it('hard exchanges a bad rack, unless that might end the game', () => {
    const exchange = choose(seeing('QUUVVW?', 'UP'), 'hard');
    expect(exchange.type).toBe('exchange');
    expect(exchange.tiles).toContain('VV');
    expect(exchange.tiles).not.toContain('?');
    expect(choose(seeing('QUUVVW?', 'UP', { scorelessTurns: 5 }), 'hard').word).toBe('UP');
  });

  it('hard goes out when it can', () => {
    const seen = seeing('AHT', 'HAT AH HA', { bag: '' });
    expect(choose(seen, 'hard').word).toBe('HAT');
    expect(hint(seen).reason).toContain('ends the game');
  });

  it.each(LEVELS)('%s exchanges with no play, and passes with no bag or no words', (level) => {
    expect(choose(seeing('BCD', 'AT'), level).type).toBe('exchange');
    expect(choose(seeing('BCD', 'AT', { bag: 'EEEEEE' }), level)).toEqual(PASS);
    expect(choose(seeing('AT', undefined), level)).toEqual(PASS);
  });

  it('never forms a slur, as the main word or across', () => {
    const slur = 'GYP';
    expect(isSlur(slur)).toBe(true);
    const board = EMPTY_BOARD.with(7, `......${slur.slice(0, 2)}.......`);
    const positions = [
      seeing(slur, slur, { bag: '' }),
      seeing('PU', `${slur} UP`, { board, bag: '' }),
    ];
    for (const seen of positions) {
      for (const level of LEVELS) expect(choose(seen, level)).toEqual(PASS);
      expect(hint(seen).move).toEqual(PASS);
      expect(judge(seen, PASS).best.move).toEqual(PASS);
    }
  });
});

describe('Scrabble hints', () => {
  it('say where the points come from', () => {
    expect(hint(seeing('AEINRST', 'RETAINS')).reason).toBe(
      'RETAINS scores 66 points: it uses all seven tiles for a bonus of 50 and covers a double word square. That is the top score for your tiles.',
    );
  });

  it('say why a lower score is better, and a review does not mark it', () => {
    const seen = seeing('CATS', 'CAT CATS');
    const { move, reason } = hint(seen);
    expect(move.word).toBe('CAT');
    expect(reason).toContain('The top score is 12, with CATS, but this play keeps S');

    const bad = seeing('QUUVVW?', 'VAV');
    expect(hint(bad).move.type).toBe('exchange');
    expect(judge(bad, hint(bad).move)).toMatchObject({
      best: { verdict: 'VAV for 16' },
      mark: null,
    });
  });
});

describe('Scrabble reviews', () => {
  const seen = seeing('IQTUZ', 'IT QUIT QUIZ');

  it.each([
    [across('quiz', 7), 'QUIZ for 44', null],
    [across('QUIT', 7), 'QUIT for 26', 'inaccuracy'],
    [across('ZIT', 7), 'ZIT for 24', 'mistake'],
    [across('IT', 7), 'IT for 4', 'blunder'],
    [PASS, 'pass for 0', 'blunder'],
  ])('mark by the points given away: %j', (move, verdict, mark) => {
    expect(judge(seen, move)).toMatchObject({
      played: { move, verdict },
      best: { evaluation: 44, verdict: 'QUIZ for 44' },
      mark,
    });
  });

  it('name the rack and the better play', () => {
    expect(judge(seen, PASS).comment).toMatch(
      /^With IQTUZ on the rack, QUIZ (across|down) from [A-O]\d+ would have scored 44 points more\.$/,
    );
  });

  it('judge nothing without words', () => {
    expect(judge(seeing('AT', undefined), PASS)).toBeNull();
  });
});
