import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DECK } from '../../../src/domain/games/cards/card.js';
import { randomFor, shuffled } from '../../../src/domain/core/random.js';
import { handName, rankHand } from '../../../src/domain/games/three-card-poker/ranking.js';
import { threeCardPoker as rules } from '../../../src/domain/games/three-card-poker/rules.js';
import { tableOf, transcriptOf } from '../../../src/domain/core/transcript.js';
import { play, resign, timeOut } from '../../../src/domain/core/turns.js';
import { viewEntry } from '../../../src/domain/core/view.js';
import { accepted, newGame, ENTRY_CONTEXT } from '../../support/domain.js';

const [PLAY, FOLD] = [{ type: 'play' }, { type: 'fold' }];
const bet = (ante, pairPlus = 0) => ({ type: 'bet', ante, pairPlus });
const cards = (text) => text.split(' ');
const preset = (dealer, ...hands) => ({ dealer: cards(dealer), holeCards: hands.map(cards) });

/** An action is a seat with its move or 'leave', or 'wait' for the next deadline. */
function played(setup, ...actions) {
  let game = newGame(rules, setup);
  let at = 0;
  const act = (action) => {
    if (action === 'wait') return timeOut(rules, game, { at: (at += 1_000), entropy: null });
    const [seat, move] = action;
    return move === 'leave'
      ? resign(rules, game, [seat], ENTRY_CONTEXT)
      : play(rules, game, { seat, move }, ENTRY_CONTEXT);
  };
  const entries = actions.flatMap((action) => {
    const change = accepted(act(action));
    game = change.game;
    return change.entries;
  });
  const { state, outcome } = game.position;
  return { game, entries, state, outcome, view: rules.view(state, 0) };
}

describe('hands', () => {
  const FROM_THE_TOP = [
    ['As Ks Qs', 'a straight flush, ace high'],
    ['As 2s 3s', 'a straight flush, three high'],
    ['6s 6h 6d', 'three of a kind, sixes'],
    ['Qs Kh Ad', 'a straight, ace high'],
    ['2s 3h 4d', 'a straight, four high'],
    ['As 2h 3d', 'a straight, three high'],
    ['As Ks 2s', 'a flush, ace high'],
    ['9s 9h 3d', 'a pair of nines'],
    ['9s 9h 2d', 'a pair of nines'],
    ['8s 8h Ad', 'a pair of eights'],
    ['Ks Ah 2d', 'ace high'],
    ['5s 3h 2d', 'five high'],
  ];

  it.each(FROM_THE_TOP)('calls %s %s', (hand, name) => {
    expect(handName(cards(hand))).toBe(name);
  });

  it('ranks each above the next', () => {
    const strengths = FROM_THE_TOP.map(([hand]) => rankHand(cards(hand)).strength);
    expect(strengths).toEqual([...new Set(strengths)].toSorted((a, b) => b - a));
  });
});

describe('an ante of 10 with 20 on Pair Plus', () => {
  it.each([
    ['Ks 7h 2d', 'Qc 3c 2h', PLAY, 'win', [10, 10, 0, -20]],
    ['5s 3h 2d', 'Jc Tc 8h', PLAY, 'dealer-not-qualified', [10, 0, 0, -20]],
    ['Ks 7h 2d', 'Kc 7c 2h', PLAY, 'push', [0, 0, 0, -20]],
    ['Ks 7h 2d', 'Kc 7c 3h', PLAY, 'loss', [-10, -10, 0, -20]],
    ['4s 4h 2d', 'Kc Kd 3h', PLAY, 'loss', [-10, -10, 0, 20]],
    ['9s 4s 2s', 'Kc Kd 3h', PLAY, 'win', [10, 10, 0, 60]],
    ['4s 5h 6d', 'Kc Kd Kh', PLAY, 'loss', [-10, -10, 10, 120]],
    ['4s 4h 4d', '9c 5d 3h', PLAY, 'dealer-not-qualified', [10, 0, 40, 600]],
    ['4s 5s 6s', 'Kc Kd Kh', PLAY, 'win', [10, 10, 50, 800]],
    ['4s 5s 6s', '9c 5d 3h', FOLD, 'fold', [-10, 0, 0, -20]],
  ])('settles %s against %s', (hand, dealer, move, result, gains) => {
    const options = { preset: preset(dealer, hand) };
    const { view, entries } = played({ options }, [0, bet(10, 20)], [0, move]);
    const [ante, playBet, anteBonus, pairPlus] = gains;
    expect(view.lastHand.results[0]).toMatchObject({
      result,
      gains: { ante, play: playBet, anteBonus, pairPlus },
    });
    expect(view.stacks).toEqual([1_000 + ante + playBet + anteBonus + pairPlus]);
    expect(view.lastHand.shown).toEqual([move === FOLD ? null : cards(hand)]);
    expect(entries.at(-1).events.at(-1)).toEqual(view.lastHand);
    expect(view).toMatchObject({ hand: 2, phase: 'betting', holeCards: [null] });
  });
});

describe('refusals', () => {
  it.each([
    [1_000, bet(9), 'bet-too-small'],
    [1_000, bet(10, 9), 'bet-too-small'],
    [5_000, bet(501), 'bet-too-large'],
    [5_000, bet(10, 501), 'bet-too-large'],
    [100, bet(101), 'insufficient-chips'],
    [101, bet(51), 'insufficient-chips'],
    [100, bet(45, 11), 'insufficient-chips'],
    [100, PLAY, 'bet-required'],
    [100, FOLD, 'bet-required'],
  ])('with %i chips refuses %j', (buyIn, move, reason) => {
    expect(rules.apply(played({ options: { buyIn } }).state, 0, move).reason).toBe(reason);
  });

  it('takes no bet after the deal', () => {
    expect(rules.apply(played({}, [0, bet(10)]).state, 0, bet(10)).reason).toBe('betting-closed');
  });

  it('offers no ante above half the stack', () => {
    expect(rules.legalMoves(played({ options: { buyIn: 101 } }).state, 0)).toEqual([
      { type: 'bet', ante: 10, min: 10, max: 50 },
    ]);
  });

  it.each(['10', -10, 10.5])('does not read %j as an amount', (amount) => {
    expect(rules.schemas.move.safeParse(bet(amount)).success).toBe(false);
    expect(rules.schemas.move.safeParse(bet(10, amount)).success).toBe(false);
  });

  it('refuses options that cannot be played', () => {
    const read = (options) => rules.schemas.options.safeParse(options);
    const error = (options) => rules.optionsError(read(options).data, 1)?.path;
    expect(read({ preset: preset('10d 2c 3c', 'TD 4c 5c') }).error.message).toContain('Td twice');
    expect(read({ preset: preset('2c 3c') }).success).toBe(false);
    expect(error({ preset: { holeCards: [null, null] } })).toBe('preset.holeCards');
    expect(error({ buyIn: 19 })).toBe('buyIn');
    expect(error({ buyIn: 20 })).toBeUndefined();
  });
});

describe('a table', () => {
  const options = { preset: preset('Kc Kd 3h', 'As Ah 2d', '9s 4h 2c') };
  const two = { options, seats: 2 };
  const BETS = [
    [1, bet(20)],
    [0, bet(10)],
  ];

  it('deals three cards to each seat in order, and then to the dealer', () => {
    const { game, state, entries } = played({ seats: 2 }, ...BETS);
    const deck = shuffled(DECK, randomFor(game.seed, entries.at(-1).number, null));
    expect([...state.holeCards, state.dealer].flat()).toEqual(deck.slice(0, 9));
    expect(rules.status(state)).toEqual({ toAct: [0, 1] });
  });

  it('shows a seat its own cards alone', () => {
    expect(played(two, ...BETS).view).toMatchObject({
      holeCards: [cards('As Ah 2d'), null],
      handNames: ['a pair of aces', null],
      dealer: null,
    });
  });

  it('uses the preset for one hand', () => {
    const { state } = played(two, ...BETS, [0, FOLD], [1, FOLD], ...BETS);
    expect(state.dealer).not.toEqual(options.preset.dealer);
  });

  it('ends after its hands, with the largest stack winning', () => {
    const setup = { options: { ...options, hands: 1 }, seats: 2 };
    const { outcome, view } = played(setup, ...BETS, [1, PLAY], [0, PLAY]);
    expect(view).toMatchObject({ hand: 1, phase: 'over', stacks: [1_020, 960] });
    expect(outcome).toMatchObject({ winners: [0], reason: 'hands-played' });
  });

  it('plays on without a seat that cannot pay for an ante and a play bet', () => {
    const setup = { options: { ...options, buyIn: 59 }, seats: 2 };
    const { state, view } = played(setup, ...BETS, [1, PLAY], [0, PLAY]);
    expect(view.statuses).toEqual(['betting', 'out-of-chips']);
    expect(rules.status(state)).toEqual({ toAct: [0] });
  });

  it('ends when nobody can pay', () => {
    const { outcome } = played({ options: { buyIn: 20 } }, [0, bet(10)], [0, FOLD]);
    expect(outcome).toMatchObject({ result: 'none', reason: 'out-of-chips' });
  });

  it('deals when the last seat to bet leaves', () => {
    expect(played(two, [0, bet(10)], [1, 'leave']).view.statuses).toEqual(['deciding', 'left']);
  });

  it('pays out when the last seat to decide leaves, and keeps its bets', () => {
    const { view } = played(two, ...BETS, [0, PLAY], [1, 'leave']);
    expect(view.lastHand).toMatchObject({ payouts: [40, 0], stacks: [1_020, 980] });
    expect(view.lastHand.shown[1]).toBeNull();
  });

  it('ends when all have left', () => {
    const { outcome, view } = played(two, ...BETS, [0, PLAY], [0, 'leave'], [1, 'leave']);
    expect(view.stacks).toEqual([980, 980]);
    expect(outcome).toMatchObject({ result: 'draw', reason: 'quit' });
  });

  it('gives live bets back when it is closed, unless they are forfeited', () => {
    const closed = (move, forfeiting) =>
      rules.table.close(played(two, ...BETS, [0, move]).state, forfeiting, 'quit').state.stacks;
    expect(closed(PLAY, [1])).toEqual([1_000, 980]);
    expect(closed(FOLD, [])).toEqual([990, 1_000]);
  });

  describe('with a clock', () => {
    const timed = { ...two, clock: { moveSeconds: 1 } };

    it('deals without a seat that does not bet, and folds one that does not decide', () => {
      expect(played(timed, [0, bet(10)], 'wait').view.statuses).toEqual([
        'deciding',
        'sitting-out',
      ]);
      const { view, entries } = played(timed, [0, bet(10)], 'wait', 'wait');
      expect(entries.at(-1).move).toEqual(FOLD);
      expect(view).toMatchObject({ stacks: [990, 1_000], statuses: ['betting', 'betting'] });
    });

    it('counts no hand where all sit out, and ends at the third time', () => {
      expect(played(timed, 'wait').view).toMatchObject({
        hand: 1,
        statuses: ['betting', 'betting'],
      });
      expect(played(timed, 'wait', 'wait', 'wait').outcome.reason).toBe('quit');
    });
  });

  it('writes a game down', () => {
    const { game, entries } = played(
      { options: { preset: preset('Kc Kd 3h', '4s 5h 6d', '9s 4h 2c'), hands: 2 }, seats: 2 },
      [0, bet(10, 10)],
      [1, bet(20)],
      [1, FOLD],
      [0, PLAY],
      [0, bet(50)],
      [1, 'leave'],
      [0, PLAY],
    );
    const seen = entries.map((entry) => viewEntry(rules, entry, 0));
    expect(`${transcriptOf(rules, game, seen).join('\n')}\n`).toBe(
      readFileSync(new URL('../../fixtures/three-card-poker.txt', import.meta.url), 'utf8'),
    );
    const row = tableOf(rules, game, seen, [])[4].slice(3, -1);
    expect(row).toEqual(['John', 1, 'played', null, null, 'Kc Kd 3h', '120 0', '1090 980']);
  });
});
