import { expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';

it('keeps lines as text, apart from the entries, also after the end', async () => {
  const api = await openApi();
  const { john, tom } = await api.playApart();
  expect(bodyOf(await api.write(john, 'chat', { text: ' <b>Hi</b> ' }), 201)).toEqual({
    number: 1,
    seat: 0,
    playerId: john.players[0].id,
    text: '<b>Hi</b>',
    at: expect.any(String),
  });
  await api.write(tom, 'quit');
  await api.restart();
  await api.write(tom, 'chat', { text: "'; --" }, { key: 'once' });
  await api.write(tom, 'chat', { text: "'; --" }, { key: 'once' });

  expect(await api.all(`/v1/games/${john.id}/chat?limit=1`)).toMatchObject([
    { seat: 0 },
    { number: 2, seat: 1, text: "'; --" },
  ]);
  expect(await api.all(`/v1/games/${john.id}/chat?after=1`)).toHaveLength(1);
  expect((await api.read(`/v1/games/${john.id}`)).version).toBe(2);
  expect(await api.read(`/v1/players/${john.players[0].id}/stats`)).toMatchObject({ played: 1 });
});

it.each(['', 'x'.repeat(501), '\u001b[2J'])('refuses line %#', async (text) => {
  const api = await openApi();
  expectInvalid(await api.write(await api.create(), 'chat', { text }), 'text');
});

it('limits each seat to 20 lines a minute', async () => {
  let time = 1_800_000_000_000;
  const api = await openApi({ rateLimitPerMinute: 6000, now: () => time });
  const { john, tom } = await api.playApart();
  const say = (seat) => api.write(seat, 'chat', { text: 'Hello' });
  for (let count = 0; count < 20; count += 1) bodyOf(await say(john), 201);
  const refused = await say(john);
  expectProblem(refused, 429, 'rate-limited');
  expect(refused.headers['retry-after']).toBe('60');
  expect((await say(tom)).status).toBe(201);
  time += 60_000;
  expect((await say(john)).body.number).toBe(22);
});
