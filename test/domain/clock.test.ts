import { describe, expect, it } from 'vitest';
import { stoppedTiming, timingAfter } from '../../src/domain/core/clock.js';
import { dice } from '../../src/domain/games/dice/rules.js';
import { play, timeOut } from '../../src/domain/core/turns.js';
import { accepted, newGame } from '../support/domain.js';

const at = (seconds) => ({ at: seconds * 1000, entropy: null });

describe('a clock for each move', () => {
  const start = (options) =>
    newGame(dice, { options: { target: 1_000, ...options }, clock: { moveSeconds: 10 } });
  const roll = (game, seat, seconds) =>
    accepted(play(dice, game, { seat, move: { type: 'roll' } }, at(seconds))).game;

  it("does not restart for another seat's move, and restarts for a new round", () => {
    const game = roll(start(), 0, 4);
    expect(game.position.timing.deadlines).toEqual([null, 10_000]);
    expect(roll(game, 1, 7).position.timing.deadlines).toEqual([17_000, 17_000]);
  });

  it('times nobody out before the deadline', () => {
    expect(timeOut(dice, start(), at(9.999)).entries).toEqual([]);
  });

  it.each(['server', 'manual'])(
    'rolls once for each late seat of a %s game, however late',
    (source) => {
      const { game, entries } = timeOut(dice, start({ dice: source }), at(500));
      expect(entries).toMatchObject(
        [0, 1].map((seat) => ({ kind: 'timeout', seat, move: { type: 'roll' } })),
      );
      expect(game.position).toMatchObject({
        state: { round: 1 },
        timing: { deadlines: [510_000, 510_000] },
      });
    },
  );

  it('takes a seat out at its third timeout running, and a move starts the count again', () => {
    let game = start();
    let seconds = 0;
    const round = (doesTomRoll) => {
      game = roll(game, 0, seconds);
      seconds += 10;
      game = doesTomRoll ? roll(game, 1, seconds) : timeOut(dice, game, at(seconds)).game;
      return game.position.outcome;
    };
    expect([false, false, true, false, false].map(round)).toEqual([null, null, null, null, null]);
    expect(round(false)).toMatchObject({ result: 'win', winners: [0] });
    expect(game.position.timing.deadlines).toEqual([null, null]);
  });
});

describe('a bank of time', () => {
  const clock = { initialSeconds: 60, incrementSeconds: 2 };
  const started = timingAfter(clock, stoppedTiming(clock, 2), { at: 0, running: [0], ended: null });

  it('is charged for the time taken, and grows by the increment', () => {
    expect(
      timingAfter(clock, started, { at: 10_000, running: [1], ended: { seat: 0, by: 'move' } }),
    ).toMatchObject({
      banksMs: [52_000, 60_000],
      deadlines: [null, 70_000],
    });
  });

  it('runs on through a move that is not a turn', () => {
    expect(timingAfter(clock, started, { at: 10_000, running: [0], ended: null })).toEqual(started);
  });

  it('is empty after a timeout', () => {
    expect(
      timingAfter(clock, started, { at: 60_500, running: [], ended: { seat: 0, by: 'timeout' } })
        .banksMs,
    ).toEqual([0, 60_000]);
  });
});
