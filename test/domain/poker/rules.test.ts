import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DECK } from '../../../src/domain/games/cards/card.js';
import { omaha, texasHoldem } from '../../../src/domain/games/poker/rules.js';
import { quickRandom, shuffled } from '../../../src/domain/core/random.js';
import { seedFrom } from '../../support/domain.js';
import { cards, sitDown } from './table.js';

const withStacks = (stacks, options = {}, rules = texasHoldem) =>
  sitDown(rules, stacks.length, { ...options, preset: { stacks } });

const oneHand = (stacks, holes, board, options = {}, rules = texasHoldem) =>
  sitDown(rules, stacks.length, {
    hands: 1,
    ...options,
    preset: { stacks, holeCards: holes.split(' ').map(cards), board: cards(board) },
  });

const shortButton = (options) =>
  oneHand([400, 400, 60], 'KhKd QhQd AhAd', '2c 7d 9h Js 3s', options);

const checks = (count) => Array.from({ length: count }, () => 'check').join(', ');

describe('turns', () => {
  it('has the button post the small blind heads-up, and act first before the flop only', () => {
    const table = sitDown(texasHoldem, 2);
    expect(table.view()).toMatchObject({ button: 1, bets: [10, 5] });
    expect(table.toAct()).toBe(1);
    expect(table.play('call').toAct()).toBe(0);
    expect(table.play('check').toAct()).toBe(0);
    expect(table.view().street).toBe('flop');
  });

  it('passes the big blind on by one seat when the small blind has left', () => {
    const table = sitDown(texasHoldem, 4).play('leave 0, fold, fold');
    expect(table.view()).toMatchObject({
      hand: 2,
      button: 3,
      bets: [0, 5, 10, 0],
      stacks: [995, 1000, 990, 1000],
    });
  });

  it('gives nobody the big blind twice when a bust leaves two seats', () => {
    const table = oneHand([500, 500, 50], '7c2d AhAd KhQd', '3s 8d 9c 4h Js', { hands: 2 });
    table.play('raise 50, fold, call');
    expect(table.view()).toMatchObject({ hand: 2, button: 1, bets: [10, 5, 0] });
  });

  it('checks for a seat whose time is up, or else folds', () => {
    const table = sitDown(texasHoldem, 2);
    expect(table.attempt('timeout').move).toEqual({ type: 'fold' });
    expect(table.play('call').attempt('timeout').move).toEqual({ type: 'check' });
  });

  it('deals in the published order', () => {
    const deck = shuffled(DECK, quickRandom(seedFrom(0)));
    const { lastHand } = sitDown(texasHoldem, 2).play('raise 1000, call').view();
    expect([...lastHand.shown.flat(), ...lastHand.board]).toEqual(deck.slice(0, 9));
  });
});

describe('raises', () => {
  it('does not reopen the betting for a short all-in', () => {
    const table = withStacks([65, 500, 50, 500]).play('raise 50, call, raise 65');
    expect(table.legal()).toContainEqual({ type: 'raise', to: 105, min: 105, max: 500 });
    expect(table.play('call').toAct()).toBe(3);
    expect(table.legal()).toEqual([{ type: 'fold' }, { type: 'call', amount: 15 }]);
    expect(table.attempt('raise 200').reason).toBe('betting-not-reopened');
  });

  it('reopens it for short all-ins that make a full raise together', () => {
    const table = withStacks([90, 500, 500, 65]).play('raise 50, raise 65, raise 90, call');
    expect(table.legal()).toContainEqual({ type: 'raise', to: 130, min: 130, max: 500 });
  });

  it('keeps the price at the big blind when that seat is short', () => {
    expect(withStacks([100, 3, 100]).legal()).toEqual([
      { type: 'fold' },
      { type: 'call', amount: 10 },
      { type: 'raise', to: 20, min: 20, max: 100 },
    ]);
  });

  it('limits Omaha to the pot after the call', () => {
    const table = sitDown(omaha, 3);
    expect(table.legal().at(-1)).toMatchObject({ min: 20, max: 35 });
    expect(table.attempt('raise 36').reason).toBe('bet-too-large');
    expect(table.play('raise 35').legal().at(-1)).toMatchObject({ min: 60, max: 115 });
  });

  it.each([
    ['check', 'cannot-check', 'It costs 5 to call'],
    ['raise 19', 'bet-too-small', 'The smallest raise is to 20'],
    ['raise 1000', 'insufficient-chips', 'You have 100 chips; you cannot raise to 1,000'],
  ])('refuses %s', (word, reason, words) => {
    const refusal = withStacks([100, 100]).attempt(word);
    expect(refusal.reason).toBe(reason);
    expect(refusal.detail).toContain(words);
  });

  it('refuses a call of nothing, and a raise that nobody could call', () => {
    expect(withStacks([100, 100]).play('call').attempt('call').reason).toBe('nothing-to-call');
    expect(withStacks([100, 50]).play('raise 50').attempt('raise 100').reason).toBe(
      'nobody-to-raise',
    );
  });
});

describe('pots', () => {
  it('keeps an all-in seat in the main pot', () => {
    const { lastHand } = shortButton()
      .play(`raise 60, call, call, raise 90, call, ${checks(4)}`)
      .view();
    expect(lastHand.pots).toMatchObject([
      { amount: 180, winners: [2] },
      { amount: 180, winners: [0] },
    ]);
    expect(lastHand.stacks).toEqual([430, 250, 180]);
  });

  it("puts all of the big blind's ante in the main pot", () => {
    const table = shortButton({ ante: 30, anteBy: 'big-blind' });
    expect(table.play(`raise 60, call, call, ${checks(6)}`).view().stacks).toEqual([340, 310, 210]);
  });

  it('lets a seat that is all-in for part of the ante win that much from each', () => {
    const table = oneHand([100, 100, 2], 'KhKd QhQd AhAd', '2c 7d 9h Js 3s', { ante: 5 });
    expect(table.play(`call, ${checks(7)}`).view().stacks).toEqual([111, 85, 6]);
  });

  it('gives the odd chip to the first winner left of the button', () => {
    const table = oneHand([100, 100, 100], '2c3d 2d3c 2h3h', 'As Ks Qs Js Ts');
    expect(table.play(`call, fold, ${checks(7)}`).view().stacks).toEqual([95, 103, 102]);
  });

  it('returns an uncalled bet, and shows no cards', () => {
    const { lastHand } = shortButton().play('raise 50, fold, fold').view();
    expect(lastHand).toMatchObject({
      payouts: [0, 0, 25],
      stacks: [395, 390, 75],
      shown: [null, null, null],
      board: [],
    });
  });
});

describe('leaving', () => {
  it('out of turn leaves the turn where it was', () => {
    const table = shortButton().play('leave 0');
    expect(table.toAct()).toBe(2);
    expect(table.view()).toMatchObject({
      stacks: [395, 390, 60],
      statuses: ['left', 'playing', 'playing'],
    });
  });

  it('all-in forfeits everything, also what nobody had called', () => {
    const table = shortButton().play('raise 60, leave 2, fold');
    expect(table.view().stacks).toEqual([395, 465, 0]);
    expect(table.outcome()).toMatchObject({ places: [2, 1, 3], reason: 'hands-played' });
  });

  it('ends the game when one seat remains', () => {
    expect(sitDown(texasHoldem, 2).play('leave 0').outcome()).toMatchObject({
      winners: [1],
      reason: 'last-seat',
    });
  });

  it.each([
    [[], [400, 400, 60]],
    [[2], [415, 415, 30]],
    [
      [0, 1, 2],
      [400, 400, 60],
    ],
  ])('closes the table with seats %j forfeiting', (forfeiting, stacks) => {
    const table = shortButton().play('raise 30');
    expect(
      table.take(texasHoldem.table.close(table.state, forfeiting, 'quit')).view().stacks,
    ).toEqual(stacks);
  });
});

describe('options', () => {
  it.each([
    [{ buyIn: 12, ante: 2 }, 'buyIn'],
    [{ smallBlind: 20 }, 'bigBlind'],
    [{ preset: { stacks: [50, 50, 50] } }, 'preset.stacks'],
    [{ preset: { stacks: [50, 5] } }, 'preset.stacks'],
    [{ preset: { holeCards: [null] } }, 'preset.holeCards'],
  ])('objects to %j for two seats', (options, path) => {
    expect(texasHoldem.optionsError(texasHoldem.schemas.options.parse(options), 2).path).toBe(path);
  });

  it('refuses a card twice, and the wrong number of cards', () => {
    const preset = { holeCards: [['10d', 'As'], null], board: ['TD'] };
    expect(() => texasHoldem.schemas.options.parse({ preset })).toThrow('Td is there twice');
    expect(() => omaha.schemas.options.parse({ preset })).toThrow('dealt 4 cards');
  });

  it("hides a preset's cards", () => {
    expect(texasHoldem.viewOptions(shortButton().options, 0).preset).toEqual({
      stacks: [400, 400, 60],
    });
  });
});

it("names the viewer's own hand", () => {
  const table = oneHand([100, 100], 'Kh9h QhQd', 'Kc 9d 2s');
  expect([0, 1, null].map((viewer) => table.view(viewer).handName)).toEqual([
    'king-nine suited',
    'a pair of queens',
    null,
  ]);
  expect(table.play('call, check').view(0).handName).toBe('two pair, kings and nines');
});

it.each([
  [texasHoldem, shortButton().play(`raise 60, call, call, raise 90, call, ${checks(4)}`)],
  // One spade in the hand makes no flush, because exactly two hole cards play.
  [
    omaha,
    oneHand([200, 90], 'AsAhKdQc 9c9d4h3h', '9s 7s 2s Js 5d', {}, omaha).play(
      'raise 30, raise 90, call',
    ),
  ],
])('writes a hand of $title down', (rules, table) => {
  const lines = table.events.flatMap((event) =>
    rules.describe(rules.viewEvent(event, 0), ['John', 'Tom', 'Ann']),
  );
  const fixture = new URL(`../../fixtures/${rules.type}.txt`, import.meta.url);
  expect(`${lines.join('\n')}\n`).toBe(readFileSync(fixture, 'utf8'));
});
