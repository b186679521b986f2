import { expect, it } from 'vitest';
import { z } from 'zod';
import { checkGame } from '../../src/testing/index.js';
import { dare, dareSecrecy } from '../support/dare.js';
import { pig } from '../support/own-games.js';

const SHORT = { options: [{ target: 20 }] };
const { secrets, redeal } = dareSecrecy;

const afterApply = (change) => ({
  ...pig,
  apply: (state, move, turn) => change(pig.apply(state, move, turn), state),
});

it('passes sound games, with and without secrets', () => {
  expect(() => checkGame(pig, { options: [{}, { target: 20 }], runs: 10 })).not.toThrow();
  expect(() => checkGame(dare, dareSecrecy)).not.toThrow();
});

it.each([
  [
    'a change to the old state',
    afterApply((step, before) => (before.pot > 5 ? Object.assign(before, step.state) : step)),
    /apply threw .*must not change what it is given/,
  ],
  [
    'Math.random',
    {
      ...pig,
      apply: (state, move, { seat }) =>
        pig.apply(state, move, { seat, random: { below: (n) => Math.floor(Math.random() * n) } }),
    },
    /otherwise the second time/,
  ],
  [
    'an offered move that is refused',
    {
      ...pig,
      refusal: ({ pot }, { type }) =>
        type === 'hold' && pot < 3 ? { reason: 'too-soon', detail: 'Roll on.' } : null,
    },
    /was offered {"type":"hold"}, and it was refused: Roll on/,
  ],
  [
    'an offered move outside the schema',
    { ...pig, legalMoves: ({ pot }) => [{ type: pot > 5 ? 'bank' : 'roll' }] },
    /legalMoves does not fit schemas.move/,
  ],
  [
    'a seat with no move',
    { ...pig, legalMoves: ({ pot }) => (pot > 5 ? [] : [{ type: 'roll' }]) },
    /legalMoves gave no list of moves/,
  ],
  [
    'an illegal move at a time-out',
    { ...pig, timeoutMove: () => ({ type: 'hold' }) },
    /time-out, {"type":"hold"}, is illegal/,
  ],
  [
    'Math.random at a time-out',
    { ...pig, timeoutMove: ({ pot }) => ({ type: pot * Math.random() > 3 ? 'hold' : 'roll' }) },
    /A time-out after entry \d+ comes out otherwise the second time/,
  ],
  [
    'state that is not JSON',
    afterApply((step) => ({ state: { ...step.state, pot: NaN } })),
    /apply\(\).state.pot is NaN, which is not JSON/,
  ],
  ['a game with no end', { ...pig, result: () => null }, /not ended after 5000 random moves/],
])('finds %s', (_fault, game, cause) => {
  expect(() => checkGame(game, SHORT)).toThrow(cause);
});

const withView = (field, valueOf) => ({
  ...dare,
  schemas: { ...dare.schemas, view: dare.schemas.view.extend({ more: field }) },
  view: (state, viewer) => ({ ...dare.view(state, viewer), more: valueOf(state) }),
});

it.each([
  [
    'a view',
    withView(z.array(z.string()), ({ cards }) => cards),
    { secrets },
    /a spectator is shown the secret "\w+" in the view/,
  ],
  ['an event', { ...dare, viewEvent: (event) => event }, { secrets }, /secret "\w+" in the events/],
  ['a move', { ...dare, viewMove: (move) => move }, { secrets }, /secret "d\w+" in the move/],
  [
    'a figure worked out from a secret',
    withView(z.int(), ({ cards }) => cards[0].length),
    { secrets, redeal },
    /a redeal changes what .* is shown/,
  ],
  [
    'the legal moves',
    {
      ...dare,
      legalMoves: ({ cards }) => [{ type: cards.includes('seven') ? 'duck' : 'dare' }],
    },
    { redeal },
    /a redeal changes what seat \d is shown/,
  ],
  [
    'a refusal',
    {
      ...dare,
      legalMoves: () => [{ type: 'dare' }],
      refusal: ({ cards }, { type }) =>
        type === 'dare' ? null : { reason: 'no-ducking', detail: `Beat the ${cards[0]}.` },
    },
    { redeal, strayMoves: [{ type: 'duck' }] },
    /a redeal changes what seat [1-3] is shown: refusals.*Beat the/,
  ],
  [
    'a field that no schema names',
    { ...dare, view: (state, viewer) => ({ ...dare.view(state, viewer), ...state }) },
    {},
    /view has the field "cards", which schemas.view does not name/,
  ],
])('finds a leak in %s', (_place, game, secrecy, cause) => {
  expect(() => checkGame(game, secrecy)).toThrow(cause);
});

it('names a seed that meets the fault again', () => {
  const game = afterApply((step) => {
    if (step.state.pot === 23) throw new Error('Unlucky');
    return step;
  });
  const failureOf = (check) => {
    try {
      return checkGame(game, { ...SHORT, ...check });
    } catch (error) {
      return error.message;
    }
  };
  const failure = failureOf({ runs: 500 });
  const seed = Number(/^pig failed with the seed (\d+)\. .*Unlucky/.exec(failure)[1]);
  expect(failureOf({ seed, runs: 1 })).toBe(failure);
});

it('does not pass a game by playing none', () => {
  expect(() => checkGame(pig, { runs: 0 })).toThrow(/runs must be/);
  expect(() => checkGame(pig, { options: {} })).toThrow(/options must be a list/);
});
