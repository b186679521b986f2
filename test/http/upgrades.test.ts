// A later release may add to a game's state, and must still play the games that are stored.
import { expect, it } from 'vitest';
import { GAME_TYPES } from '../../src/domain/games/built-in.js';
import { dice } from '../../src/domain/games/dice/rules.js';
import { expectProblem, openApi } from '../support/api.js';

const withRolls = (state, rolls) => ({ ...state, format: 2, rolls });

/** Dice whose state also counts each seat's rolls. It throws on a state without that field. */
const laterDice = {
  ...dice,
  format: 2,
  upgrade: (state) =>
    withRolls(
      state,
      state.pending.map((pair) => state.round + (pair === null ? 0 : 1)),
    ),
  setup(options, seatCount) {
    const { state, events } = dice.setup(options, seatCount);
    return { state: withRolls(state, Array(seatCount).fill(0)), events };
  },
  apply(state, seat, move, random) {
    const step = dice.apply(state, seat, move, random);
    return { ...step, state: withRolls(step.state, state.rolls.with(seat, state.rolls[seat] + 1)) };
  },
  view: (state) => ({ ...dice.view(state), rolls: [...state.rolls] }),
};

const LATER = {
  builtInGames: GAME_TYPES.map((rules) => (rules === dice ? laterDice : rules)),
  // The released OpenAPI does not know the new field.
  contract: { expectDocumented() {} },
};

const ROLL = { type: 'roll' };

/** A game in which John has rolled twice and Tom once, and the later release on its database. */
async function upgraded() {
  const earlier = await openApi();
  const game = await earlier.create({ options: { target: 1_000 } });
  for (let count = 0; count < 3; count += 1) await earlier.move(game, ROLL);
  await earlier.stop();
  return { game, earlier, later: await openApi({ ...LATER, file: earlier.file }) };
}

it('plays a stored game on with a field that was added to its state', async () => {
  const { game, later } = await upgraded();
  expect((await later.all('/v1/games'))[0].state.rolls).toEqual([2, 1]);
  expect((await later.roll(game)).state).toMatchObject({ round: 2, rolls: [2, 2] });
  await later.restart();
  expect((await later.move(game, ROLL)).state.rolls).toEqual([3, 2]);
});

it('shows its past versions with the field too', async () => {
  const { game, later } = await upgraded();
  await later.move(game, ROLL);
  const rolls = [];
  for (let version = 0; version <= 4; version += 1)
    rolls.push((await later.read(`/v1/games/${game.id}?version=${version}`)).state.rolls.join());
  expect(rolls).toEqual(['0,0', '1,0', '1,1', '2,1', '2,2']);
});

it('leaves a game alone whose state is of a later format than its rules', async () => {
  const { game, earlier, later } = await upgraded();
  await later.move(game, ROLL);
  await later.stop();
  const api = await openApi({ file: earlier.file, contract: LATER.contract });
  expectProblem(await api.write(game, 'rolls'), 403, 'forbidden', { reason: 'rules-missing' });
});

it.each([
  ['is missing', undefined],
  ['throws', () => JSON.parse('')],
])('refuses a stored game whose upgrade %s, and no other', async (_fault, upgrade) => {
  const { game, later } = await upgraded();
  const newer = await later.create();
  await later.stop();
  const api = await openApi({
    ...LATER,
    file: later.file,
    builtInGames: GAME_TYPES.with(0, { ...laterDice, upgrade }),
  });
  expect(await api.all('/v1/games')).toHaveLength(2);
  expectProblem(await api.write(game, 'rolls'), 403, 'forbidden', { reason: 'rules-missing' });
  expect((await api.roll(newer)).state.rolls).toEqual([1, 1]);
});
