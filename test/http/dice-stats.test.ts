import { expect, it } from 'vitest';
import { expectInvalid, openApi } from '../support/api.js';

const countsOf = (values, first, length) =>
  Array.from({ length }, (_, index) => values.filter((value) => value === first + index).length);

const shapeOf = (pairs) => ({
  faces: countsOf(pairs.flat(), 1, 6),
  sums: countsOf(
    pairs.map(([one, other]) => one + other),
    2,
    11,
  ),
});

it('counts the dice that the server rolled, and none that were typed in', async () => {
  const api = await openApi();
  const listed = await api.playOut();
  const unlisted = await api.playOut({ players: ['Ann', 'John'], visibility: 'unlisted' });
  await api.playManual([
    [
      [6, 6],
      [6, 6],
    ],
    [
      [6, 6],
      [6, 6],
    ],
  ]);
  await api.write(await api.create(), 'quit');
  const diceOf = async ({ id }) =>
    (await api.all(`/v1/games/${id}/rounds`)).map(({ dice }) => dice);
  const [first, second] = [await diceOf(listed), await diceOf(unlisted)];
  const draws = [listed, unlisted].filter(({ outcome }) => outcome.result === 'draw').length;
  const results = { win: 2 - draws, draw: draws, none: 1 };

  expect(await api.read('/v1/stats/dice')).toMatchObject({
    ...shapeOf([...first, ...second].flat()),
    results,
  });
  expect(await api.read('/v1/stats/dice?visibility=public')).toMatchObject(shapeOf(first.flat()));
  expect(await api.read(`/v1/stats/dice?playerId=${listed.players[0].id}`)).toMatchObject({
    ...shapeOf([...first.map((round) => round[0]), ...second.map((round) => round[1])]),
    results,
  });
});

it('answers for a span without dice, and refuses one that runs backwards', async () => {
  const api = await openApi();
  await api.playOut();
  expect(await api.read('/v1/stats/dice?to=2001-01-01')).toEqual({
    ...shapeOf([]),
    chiSquare: null,
    pValue: null,
    results: { win: 0, draw: 0, none: 0 },
  });
  expectInvalid(await api.get('/v1/stats/dice?from=2002-01-01&to=2001-01-01'), 'from');
});
