import { expect, it } from 'vitest';
import { openApi } from '../support/api.js';

const BOARD = ['Ks', '9d', '7c', '4h', '2s'];

/** John calls a pot bet on the river with six high. Tom has the button. */
async function lightCall(api, tomsCards) {
  const preset = { holeCards: [['6c', '3d'], tomsCards], board: BOARD };
  const options = { smallBlind: 5, bigBlind: 10, hands: 1, preset };
  const { john, tom } = await api.playApart({ type: 'texas-holdem', options });
  await api.move(tom, { type: 'raise', to: 50 });
  await api.move(john, { type: 'call' });
  for (const seat of [john, tom, john, tom, john]) await api.move(seat, { type: 'check' });
  await api.move(tom, { type: 'raise', to: 100 });
  await api.move(john, { type: 'call' });
  const review = (reader) => api.read(`/v1/games/${john.id}/review`, reader);
  return { john, tom, review };
}

it('sets a poker decision beside its price and odds, whatever the other seat held', async () => {
  const api = await openApi();
  const calls = [];
  for (const tomsCards of [
    ['Kh', 'Kd'],
    ['5h', '3h'],
  ]) {
    const { john, review } = await lightCall(api, tomsCards);
    const { items, accuracy, turningPoint } = await review(john);
    expect([items.length, accuracy, turningPoint]).toEqual([9, null, null]);
    calls.push(items.at(-1));
  }
  expect(calls[0]).toMatchObject({
    price: 0.333,
    mark: 'blunder',
    best: { move: { type: 'fold' } },
  });
  expect(calls[0].odds.win).toBeLessThan(0.05);
  expect(calls[1]).toEqual(calls[0]);
});

it("tells anybody the price, and only a seat's holder what depends on its cards", async () => {
  const api = await openApi();
  const [strong, weak] = [await lightCall(api, ['Kh', 'Kd']), await lightCall(api, ['5h', '3h'])];
  const seatsWithOdds = ({ items }) => [
    ...new Set(items.filter(({ odds }) => odds).map(({ seat }) => seat)),
  ];
  expect(seatsWithOdds(await strong.review(strong.tom))).toEqual([1]);
  expect(seatsWithOdds(await strong.review(strong.john))).toEqual([0]);
  expect(seatsWithOdds(await strong.review(weak.tom))).toEqual([]);
  expect(await strong.review(strong.john)).toEqual(await weak.review(weak.john));
  const open = await strong.review();
  expect(open).toEqual(await weak.review());
  expect(open.items.at(-1)).toMatchObject({
    price: 0.333,
    mark: null,
    played: { verdict: '100 to call for 200 needs 33%' },
  });
});

it('reviews blackjack for anybody, and passes over the bet', async () => {
  const api = await openApi();
  const options = { hands: 1, preset: { shoe: ['Ts', '6h', 'Td', '9c', '5s'] } };
  const game = await api.create({ type: 'blackjack', players: ['John'], options });
  await api.move(game, { type: 'bet', amount: 10 });
  await api.move(game, { type: 'hit' });
  expect((await api.read(`/v1/games/${game.id}/review`)).items).toMatchObject([
    {
      number: 2,
      mark: 'blunder',
      best: { move: { type: 'stand' } },
      odds: { tie: expect.any(Number) },
    },
  ]);
});

it("narrows a back end's review to one of its users, or to nobody", async () => {
  const api = await openApi();
  const { token } = await api.signUp('Club');
  const players = ['7', '8', '9'].map((externalId) => ({ name: `User ${externalId}`, externalId }));
  const { id, toAct } = await api.create(
    { type: 'texas-holdem', players, options: { hands: 1 } },
    { token },
  );
  const folders = [toAct[0], (toAct[0] + 1) % 3];
  for (const seat of folders) await api.move({ id, token }, { type: 'fold' }, { seat });
  const review = async (query) =>
    (await api.read(`/v1/games/${id}/review?${query}`, { token })).items;
  const seatsWithOdds = async (query) =>
    (await review(query)).filter(({ odds }) => odds).map(({ seat }) => seat);
  expect(await seatsWithOdds('')).toEqual(folders);
  expect(await seatsWithOdds(`externalId=${players[folders[0]].externalId}`)).toEqual([folders[0]]);
  expect(await seatsWithOdds(`seat=${folders[1]}`)).toEqual([folders[1]]);
  expect(await seatsWithOdds('spectate=true')).toEqual([]);
  expect((await review('spectate=true'))[0].played.verdict).toBe(
    '10 to call for 20, if the others call, needs 33%',
  );
});
