import { describe, expect, it } from 'vitest';
import { botBeside } from '../../../src/domain/core/bots.js';
import { guest } from '../../../src/domain/core/player.js';
import { create } from '../../../src/domain/core/seating.js';
import { play, resign, timeOut } from '../../../src/domain/core/turns.js';
import { observationOf, viewGame } from '../../../src/domain/core/view.js';
import { rulesOf } from '../../../src/domain/games/built-in.js';
import { accepted, seedFrom } from '../../support/domain.js';
import { countedBudget, seededRandom } from '../../support/engines.js';

const CLOCK_MS = 30_000;

/** A table of people, and of a bot for each `null`. Its clock is moved only by `wait`. */
function sitDown(type, names, options = {}) {
  const rules = rulesOf(type);
  const context = { at: 0, entropy: null };
  const table = {
    rules,
    entries: [],
    take(change) {
      table.game = accepted(change).game;
      table.entries.push(...change.entries);
      return table;
    },
    view: (seat) =>
      viewGame(rules, table.game, seat === undefined ? null : { seats: [seat], seat }),
    attempt: (seat, move) => play(rules, table.game, { seat, move }, context),
    play: (seat, type, rest) => table.take(table.attempt(seat, { type, ...rest })),
    leave: (seat) => table.take(resign(rules, table.game, [seat], context)),
    wait() {
      context.at += CLOCK_MS;
      return table.take(timeOut(rules, table.game, context));
    },
    lines: () =>
      table.entries.flatMap(({ events }) => events.flatMap((e) => rules.describe(e, names))),
    /** Everybody makes the first move that is offered, until a hand has ended. */
    finishHand() {
      while (!table.view().state.paused) {
        const [seat] = table.view().toAct;
        const { legal } = table.view(seat).you;
        table.take(table.attempt(seat, legal.find(({ type }) => type === 'stand') ?? legal[0]));
      }
      return table;
    },
  };
  const setup = {
    id: 'game',
    options: rules.schemas.options.parse({ deal: 'when-ready', ...options }),
    clock: { moveSeconds: CLOCK_MS / 1000 },
    seed: seedFrom(0),
    players: names.map((name) => (name === null ? botBeside([], { bot: 'easy' }) : guest(name))),
  };
  return table.take(create(rules, setup, context));
}

describe.each(['texas-holdem', 'omaha', 'blackjack', 'three-card-poker'])('%s', (type) => {
  it('keeps a finished hand until each person is ready, and waits for no bot', () => {
    const table = sitDown(type, ['Ann', null, 'Bea']);
    expect(table.attempt(table.view().toAct[0], { type: 'ready' }).reason).toBe('not-paused');
    const { toAct, state, you } = table.finishHand().view(0);
    expect(toAct).toEqual([0, 2]);
    expect(you.legal).toEqual([{ type: 'ready' }]);
    expect(state.stacks).toEqual(state.lastHand.stacks);
    expect(table.attempt(0, { type: type === 'blackjack' ? 'hit' : 'fold' }).reason).toBe(
      'hand-over',
    );
    expect(table.play(2, 'ready').view()).toMatchObject({ toAct: [0], state: { paused: true } });
    const next = table.play(0, 'ready').view().state;
    expect([next.paused, next.hand]).toEqual([undefined, 2]);
  });

  it('lets a seat leave with what the table shows, and deals on for those who are ready', () => {
    const table = sitDown(type, ['Ann', null, 'Bea']).finishHand();
    const { stacks } = table.view().state;
    const { status, state } = table.play(2, 'ready').leave(0).view();
    expect([status, state.paused, state.stacks[0]]).toEqual(['active', undefined, stacks[0]]);
  });

  it('deals nothing more when the last person leaves', () => {
    const table = sitDown(type, ['Ann', null, null]).finishHand();
    const { stacks } = table.view().state;
    const { outcome, state } = table.leave(0).view();
    expect([outcome.reason, state.stacks]).toEqual(['no-person-left', stacks]);
    expect(table.entries.at(-1).events.map((event) => event.type)).toEqual(['left']);
  });

  it('goes on when the clock runs out, with a full clock and nothing held against the seat', () => {
    const table = sitDown(type, ['Ann', 'Bea']).finishHand();
    const { position } = table.game;
    const timing = { ...position.timing, timeoutsRunning: [2, 2] };
    table.game = { ...table.game, position: { ...position, timing } };
    const { state, deadline, players } = table.wait().view();
    expect([state.paused, state.hand, state.lastHand.hand]).toEqual([undefined, 2, 1]);
    expect(Date.parse(deadline)).toBe(2 * CLOCK_MS);
    expect(players.filter(({ hasLeft }) => hasLeft)).toEqual([]);
    expect(table.game.position.timing.timeoutsRunning).toEqual([2, 2]);
  });

  it('has one bot go on where there is no person, and hints the same', async () => {
    const { rules, game, view } = sitDown(type, [null, null]).finishHand();
    expect(view().toAct).toEqual([0]);
    const means = { random: seededRandom(type), budget: countedBudget(1) };
    const { engine } = rules;
    const seen = observationOf(rules, game.options, game.position.state, 0);
    expect([
      await engine.choose(seen, 'hard', means),
      (await engine.hint(seen, means)).move,
    ]).toEqual([{ type: 'ready' }, { type: 'ready' }]);
  });

  it('logs the timeout that takes a seat out of the game as one', () => {
    const table = sitDown(type, ['Ann', 'Bea'], { deal: 'at-once' });
    while (table.view().outcome === null) table.wait();
    expect(table.lines().join('\n')).toMatch(/^(Ann|Bea) runs out of time and leaves with /m);
  });
});

it.each([
  ['texas-holdem', {}, [], 'Bea runs out of time and folds'],
  ['texas-holdem', {}, [[1, 'call']], 'Ann runs out of time and checks'],
  ['blackjack', {}, [], 'Ann runs out of time and sits out'],
  ['three-card-poker', {}, [], 'Ann runs out of time and sits out'],
  ['three-card-poker', {}, [[0, 'bet', { ante: 10 }]], 'Ann runs out of time and folds'],
  [
    'blackjack',
    { shoe: ['Ts', '7d', '8h', 'Tc'] },
    [[0, 'bet', { amount: 10 }]],
    'Ann runs out of time and stands: Ts 8h (18)',
  ],
  [
    'blackjack',
    { shoe: ['Ts', 'Ad', '8h', '7c'] },
    [[0, 'bet', { amount: 10 }]],
    'Ann runs out of time and declines insurance',
  ],
])('logs a timeout in %s as one, case %#', (type, preset, moves, line) => {
  const table = sitDown(type, type === 'texas-holdem' ? ['Ann', 'Bea'] : ['Ann'], { preset });
  for (const move of moves) table.play(...move);
  expect(table.wait().lines()).toContain(line);
});

it('leaves somebody who gets up between hands out of the finished hand in PHH', () => {
  const table = sitDown('texas-holdem', ['Ann', 'Bea', 'Cy']).finishHand();
  const exported = () =>
    table.rules.fileFormat.write({
      names: ['Ann', 'Bea', 'Cy'],
      options: table.game.options,
      events: table.entries.flatMap(({ events }) => events),
    });
  const before = exported();
  table.leave(table.view().state.lastHand.pots[0].winners[0]);
  expect(exported()).toBe(before);
});

describe('a kicker', () => {
  it.each([
    ['Kd Ac', 'Kc Qd', 'Ks 9h 7d 4c 2s', 'a pair of kings, ace kicker', 'queen kicker'],
    ['Kd Qc', 'Kc Jd', 'Ks Ah 7d 4c 2s', 'a pair of kings, ace-queen kickers', 'ace-jack kickers'],
    ['Ad 3c', 'Qc 3d', 'Ks Kh 7d 7c 2s', 'two pair, kings and sevens, ace kicker', 'queen kicker'],
    ['Qs 3c', 'Js 3d', 'As 9s 7s 4s 2d', 'a flush, ace high, queen kicker', 'jack kicker'],
    ['Kd 3c', 'Kc 2d', 'Ks Ah Qd 9c 7s', 'a pair of kings', 'a pair of kings'],
  ])('is named where it decides: %s against %s on %s', (ann, bea, board, won, lost) => {
    const preset = { holeCards: [ann.split(' '), bea.split(' ')], board: board.split(' ') };
    const table = sitDown('texas-holdem', ['Ann', 'Bea'], { preset });
    const { handNames } = table.play(1, 'raise', { to: 1000 }).play(0, 'call').view()
      .state.lastHand;
    expect(handNames).toEqual([won, expect.stringMatching(`${lost}$`)]);
  });

  it('is named for the dealer of three-card poker too', () => {
    const preset = { holeCards: [['Ks', '9d', '2c']], dealer: ['Kh', '8c', '4d'] };
    const table = sitDown('three-card-poker', ['Ann'], { preset });
    expect(table.play(0, 'bet', { ante: 10 }).play(0, 'play').lines().slice(-2)).toEqual([
      'The dealer shows Kh 8c 4d (king high, eight kicker)',
      'Ann shows Ks 9d 2c (king high, nine kicker), wins 20 (ante +10, play +10) and has 1,020',
    ]);
  });
});
