import { describe, expect, it } from 'vitest';
import { DECK } from '../../../src/domain/games/cards/card.js';
import { bestHand, codeOf } from '../../../src/domain/games/poker/hands.js';
import { oddsOf } from '../../../src/domain/games/poker/engine/equity.js';
import { scorerFor } from '../../../src/domain/games/poker/engine/scorer.js';
import { Unseen } from '../../../src/domain/games/poker/engine/unseen.js';
import { shuffled } from '../../../src/domain/core/random.js';
import { seededRandom } from '../../support/engines.js';

const cards = (text) => text.match(/\S+/g) ?? [];
const odds = (hole, board, opponents) =>
  oddsOf(cards(hole), cards(board), opponents, seededRandom(hole));

describe('the quick scorer', () => {
  it.each([2, 4])('agrees with the showdown for %i hole cards', (size) => {
    const random = seededRandom('scorer');
    const scorer = scorerFor(size);
    // Two suits make flushes common.
    const decks = [DECK, DECK.filter((card) => /[cd]/.test(card))];
    for (let deal = 0; deal < 1_500; deal += 1) {
      const deck = shuffled(decks[deal % 2], random);
      const [hole, board] = [deck.slice(0, size), deck.slice(4, 7 + (deal % 3))];
      scorer.setBoard(board.map(codeOf));
      expect(scorer.strength(hole.map(codeOf))).toBe(bestHand(hole, board).strength);
    }
  });

  it.each([
    // 1,388,072 wins and 6,538 ties are 81.25549%, which is often rounded twice, to 81.256.
    ['Kd Kc', '81.255'],
    ['Ks Kc', '81.946'],
    ['Ks Kh', '82.637'],
  ])(
    'gives As Ah against %s the known share of every board',
    (other, percent) => {
      const [aces, kings] = ['As Ah', other].map((text) => cards(text).map(codeOf));
      const scorer = scorerFor(2);
      const board = [0, 0, 0, 0, 0];
      let [boards, pots] = [0, 0];
      new Unseen([...aces, ...kings]).eachDeal(board, 0, () => {
        scorer.setBoard(board);
        boards += 1;
        pots += (1 + Math.sign(scorer.strength(aces) - scorer.strength(kings))) / 2;
      });
      expect([boards, ((100 * pots) / boards).toFixed(3)]).toEqual([1_712_304, percent]);
    },
    60_000,
  );
});

describe('odds', () => {
  it('counts every holding on the river', () => {
    // Nothing beats the straight. Of 990 holdings, 3 × 3 have an ace and a king too.
    expect(odds('Ah Kd', 'Qc Js Th 4d 2c', 1)).toMatchObject({
      win: 981 / 990,
      tie: 9 / 990,
      isExact: true,
    });
  });

  it("is exact heads-up on the turn in hold'em, and on the river in Omaha", () => {
    const certain = { win: 1, tie: 0, isExact: true };
    expect(odds('As Ks', 'Qs Js Ts 2c', 1)).toMatchObject(certain);
    expect(odds('As Ks 2d 3d', 'Qs Js Ts 2c 7h', 1)).toMatchObject(certain);
  });

  it('shares a pot among all when the board plays', () => {
    const { win, tie, share } = odds('2c 3d', 'As Ks Qs Js Ts', 3);
    expect({ win, tie, share }).toEqual({ win: 0, tie: 1, share: 0.25 });
  });

  // The usual published shares against random hands.
  it.each([
    ['As Ah', 1, 0.852],
    ['As Ah', 8, 0.346],
    ['7c 2d', 1, 0.346],
    ['As Ks', 1, 0.67],
  ])('samples %s against %i to within a point', (hole, opponents, share) => {
    expect(Math.abs(odds(hole, '', opponents).share - share)).toBeLessThan(0.01);
  });

  it.each([2, 4])('gives a random hand of %i cards a fair share of nine', (size) => {
    const random = seededRandom('fair');
    let total = 0;
    for (let deal = 0; deal < 20; deal += 1)
      total += oddsOf(shuffled(DECK, random).slice(0, size), [], 8, random).share;
    expect(Math.abs(total / 20 - 1 / 9)).toBeLessThan(0.025);
  });
});
