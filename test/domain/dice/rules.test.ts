import { describe, expect, it } from 'vitest';
import { dice } from '../../../src/domain/games/dice/rules.js';
import { seatsToAct } from '../../../src/domain/core/entries.js';
import { isOver } from '../../../src/domain/core/game.js';
import { play, resign } from '../../../src/domain/core/turns.js';
import { accepted, newGame, ENTRY_CONTEXT, seedFrom } from '../../support/domain.js';

const manualGame = (seats = 2) => newGame(dice, { seats, options: { dice: 'manual' } });

const roll = (game, seat, pair) =>
  accepted(play(dice, game, { seat, move: { type: 'roll', dice: pair } }, ENTRY_CONTEXT)).game;

const leave = (game, seat) => accepted(resign(dice, game, [seat], ENTRY_CONTEXT)).game;

const rollRound = (game, pairs) =>
  pairs.reduce((current, pair, seat) => roll(current, seat, pair), game);

/** Every seat has 12. */
const afterSixes = (seats = 2) =>
  rollRound(
    manualGame(seats),
    Array.from({ length: seats }, () => [6, 6]),
  );

describe('the end of a dice game', () => {
  it.each([
    [
      '20 against 19 wins',
      [
        [4, 4],
        [4, 3],
      ],
      { result: 'win', winners: [0], places: [1, 2] },
    ],
    [
      '19 against 20 loses',
      [
        [4, 3],
        [4, 4],
      ],
      { result: 'win', winners: [1], places: [2, 1] },
    ],
    [
      '20 against 20 is a draw',
      [
        [4, 4],
        [4, 4],
      ],
      { result: 'draw', winners: [], places: [1, 1] },
    ],
    [
      '24 against 21 is a draw',
      [
        [6, 6],
        [5, 4],
      ],
      { result: 'draw', winners: [], places: [1, 1] },
    ],
    [
      '22, 17 and 20 is a draw between two',
      [
        [5, 5],
        [2, 3],
        [4, 4],
      ],
      { result: 'draw', winners: [], places: [1, 3, 1] },
    ],
    [
      'the rest are placed by score',
      [
        [1, 1],
        [6, 6],
        [2, 3],
        [4, 1],
      ],
      { result: 'win', winners: [1], places: [4, 1, 2, 2] },
    ],
  ])('%s', (_rule, pairs, outcome) => {
    const game = rollRound(afterSixes(pairs.length), pairs);
    expect(game.position.outcome).toEqual({ ...outcome, reason: 'target-reached' });
  });

  it('goes on at 19 against 19', () => {
    expect(
      seatsToAct(
        dice,
        rollRound(afterSixes(), [
          [4, 3],
          [4, 3],
        ]).position,
      ),
    ).toEqual([0, 1]);
  });

  it('gives a first roller at 20 no win until the round is complete', () => {
    const game = roll(afterSixes(), 0, [4, 4]);
    expect(game.position).toMatchObject({
      status: 'active',
      outcome: null,
      state: { scores: [12, 12], pending: [[4, 4], null] },
    });
    expect(roll(game, 1, [6, 6]).position.outcome.result).toBe('draw');
  });
});

describe('resigning', () => {
  it('loses, even from the lead', () => {
    const game = leave(
      rollRound(manualGame(), [
        [6, 6],
        [1, 1],
      ]),
      0,
    );
    expect(game.position.outcome).toEqual({
      result: 'win',
      winners: [1],
      places: [2, 1],
      reason: 'resigned',
    });
  });

  it('does not complete a round that the last player rolled alone', () => {
    const game = leave(roll(afterSixes(), 0, [6, 6]), 1);
    expect(game.position).toMatchObject({
      state: { round: 1 },
      outcome: { winners: [0], reason: 'resigned' },
    });
  });

  it('completes the round where the others have rolled, and places the leaver last', () => {
    const game = leave(
      rollRound(afterSixes(3), [
        [4, 4],
        [1, 1],
      ]),
      2,
    );
    expect(game.position.state.lastRound).toEqual({
      round: 2,
      dice: [[4, 4], [1, 1], null],
      scores: [20, 14, 12],
    });
    expect(game.position.outcome).toMatchObject({ winners: [0], places: [1, 2, 3] });
  });

  it("drops the leaver's roll of this round", () => {
    const game = roll(roll(leave(roll(afterSixes(3), 0, [6, 6]), 0), 1, [1, 1]), 2, [1, 1]);
    expect(game.position).toMatchObject({ outcome: null, state: { scores: [12, 14, 14] } });
    expect(seatsToAct(dice, game.position)).toEqual([1, 2]);
  });
});

it('matches the exact odds over 100,000 seeded games', () => {
  const games = 100_000;
  const counts = { draw: 0, 0: 0, 1: 0 };
  const start = newGame(dice);
  for (let index = 0; index < games; index += 1) {
    let game = { ...start, seed: seedFrom(index) };
    while (!isOver(game)) game = roll(game, seatsToAct(dice, game.position)[0]);
    counts[game.position.outcome.winners[0] ?? 'draw'] += 1;
  }

  // From exact fractions over every sequence of rolls.
  for (const [end, chance] of Object.entries({
    draw: 0.4491984875,
    0: 0.2754007562,
    1: 0.2754007562,
  })) {
    const standardError = Math.sqrt((chance * (1 - chance)) / games);
    expect(Math.abs(counts[end] / games - chance)).toBeLessThan(4 * standardError);
  }
});
