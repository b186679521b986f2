import { expect, it } from 'vitest';
import { bodyOf, openApi } from '../support/api.js';

const OPEN = { open: true };

async function openWithClock() {
  const clock = { time: Date.now() };
  const api = await openApi({ now: () => clock.time });
  return {
    api,
    wait: (seconds) => (clock.time += seconds * 1000),
    report: async (game, body = {}) => bodyOf(await api.write(game, 'presence', body)).seats,
    present: async ({ id }) => (await api.read(`/v1/games/${id}/presence`)).seats,
  };
}

it('shows a seat for 20 seconds after its report, or until it leaves, and stores nothing', async () => {
  const { api, wait, report, present } = await openWithClock();
  const { john, tom } = await api.playApart();
  expect(await report({ id: john.id })).toEqual([]);
  expect(await report(john)).toEqual([0]);
  wait(19);
  expect(await report(tom)).toEqual([0, 1]);
  wait(1);
  expect(await present(john)).toEqual([1]);
  expect(await report(tom, { present: false })).toEqual([]);
  expect(await report(tom)).toEqual([1]);
  expect((await api.read(`/v1/games/${john.id}`)).version).toBe(tom.version);
  await api.restart();
  expect(await present(john)).toEqual([]);
});

it('does not pass presence on to the next holder of a seat', async () => {
  const { api, report, present } = await openWithClock();
  const game = await api.create({ players: ['John', OPEN, OPEN] });
  const tom = await api.join(game, 'Tom');
  await report(tom);
  await api.write(tom, 'quit');
  await api.join(game, 'Ann');
  expect(await report(tom)).toEqual([]);
  expect(await present(game)).toEqual([]);
});
