import { describe, expect, it } from 'vitest';
import { bestHand, categoryOf, strengthOfCodes } from '../../../src/domain/games/poker/hands.js';

const best = (hole, board) => bestHand(hole.split(' '), board.split(' '));

describe('poker hands', () => {
  it('has the known number of five-card hands in each category', () => {
    const byStrength = new Uint32Array(8_000);
    const strengthOf = strengthOfCodes;
    for (let a = 0; a < 52; a += 1)
      for (let b = 0; b < a; b += 1)
        for (let c = 0; c < b; c += 1)
          for (let d = 0; d < c; d += 1)
            for (let e = 0; e < d; e += 1) byStrength[strengthOf([a, b, c, d, e])] += 1;

    const counts = {};
    for (const [strength, count] of byStrength.entries())
      if (count > 0) counts[categoryOf(strength)] = (counts[categoryOf(strength)] ?? 0) + count;
    expect(counts).toEqual({
      'straight flush': 40,
      'four of a kind': 624,
      'full house': 3_744,
      flush: 5_108,
      straight: 10_200,
      'three of a kind': 54_912,
      'two pair': 123_552,
      pair: 1_098_240,
      'high card': 1_302_540,
    });
    expect(byStrength.filter((count) => count > 0)).toHaveLength(7_462);
    expect(byStrength[best('As Ks', 'Qs Js Ts').strength]).toBe(4);
  });

  it('counts an ace low in the lowest straight', () => {
    const board = '2c 3d 4h 9s Kd';
    const wheel = best('Ah 5s', board);
    expect(wheel.cards).toEqual(['5s', '4h', '3d', '2c', 'Ah']);
    expect(wheel.strength).toBeGreaterThan(best('Ks Kc', board).strength);
    expect(wheel.strength).toBeLessThan(best('5d 6c', board).strength);
  });

  it.each([
    ['As Ks', 'Qs Js Ts 2c 2d', 'a royal flush'],
    ['As 2s', '3s 4s 5s Kc Kd', 'a straight flush, five high'],
    ['6s 6c', '6d 6h As', 'four of a kind, sixes'],
    ['9s 9c', '9d Kh Ks Ac', 'a full house, nines full of kings'],
    ['Ah 2h', '9h 7h 4h 4c 4d', 'a flush, ace high'],
    ['Ah Kd', 'Qc Js Th', 'a straight, ace high'],
    ['2h 2d', '2c Js Th', 'three of a kind, twos'],
    ['Kh 9d', 'Kc 9s 4h 4d Ac', 'two pair, kings and nines'],
    ['3h Ad', '3c Js Th', 'a pair of threes'],
    ['Qh Kd', 'Ac 2s 3h', 'ace high'],
  ])('names %s on %s', (hole, board, name) => {
    expect(best(hole, board).name).toBe(name);
  });

  it('plays exactly two of four hole cards', () => {
    expect(best('Ah Kc Qd 8s', '2h 5h 9h Jh 3c').name).toBe('ace high');
    expect(best('Ah Ac Ad As', '2h 5c 9d Js Kc').name).toBe('a pair of aces');
    expect(best('Ah Kh Qh Jh', 'Th 5h 2c 2d 7s').name).toBe('a pair of twos');
  });

  it('ranks nothing before the flop', () => {
    expect(() => bestHand(['As', 'Ks'], [])).toThrow('before the flop');
  });
});
