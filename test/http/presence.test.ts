import { describe, expect, it } from 'vitest';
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

describe('matchmaking with a ticket', () => {
  const TICKET = 'a-ticket-of-22-letters';
  const match = (api, name, ticket, request) =>
    api.post('/v1/matchmaking', { type: 'dice', name, ticket }, request);
  const statuses = async (api) => (await api.all('/v1/games')).map(({ status }) => status);

  it('gives one table however often it is asked, and never seats its holder twice', async () => {
    const { api } = await openWithClock();
    const answers = await Promise.all([1, 2, 3].map(() => match(api, 'John', TICKET)));
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(1);
    expect(new Set(answers.map(({ body }) => body.token)).size).toBe(1);

    const renamed = bodyOf(await match(api, 'Johnny', TICKET), 201);
    expect(await statuses(api)).toEqual(['waiting', 'abandoned']);
    expect(bodyOf(await match(api, 'Tom'))).toMatchObject({ id: renamed.id, status: 'active' });
  });

  it('knows an account on a second device, and a person who has signed in or out', async () => {
    const { api } = await openWithClock();
    const ann = await api.signUp('Ann');
    await match(api, 'Guest', TICKET);
    const { id } = bodyOf(await match(api, undefined, TICKET, ann), 201);
    expect(bodyOf(await match(api, undefined, `${TICKET}-2`, ann)).id).toBe(id);
    expect(await statuses(api)).toEqual(['waiting', 'abandoned']);
    await match(api, 'Guest', TICKET);
    expect(await statuses(api)).toEqual(['waiting', 'abandoned', 'abandoned']);
  });

  it("gives no guest's table to another of the same name", async () => {
    const { api } = await openWithClock();
    for (const ticket of [TICKET, `${TICKET}-2`]) await match(api, 'John', ticket);
    expect(await statuses(api)).toEqual(['waiting', 'waiting']);
  });

  it('seats nobody against a holder who has gone, but keeps a game without a ticket', async () => {
    const { api, wait, report } = await openWithClock();
    const john = bodyOf(await match(api, 'John', TICKET), 201);
    wait(3_600);
    await report(john);
    wait(19);
    expect(bodyOf(await match(api, 'Tom')).id).toBe(john.id);

    await match(api, 'John', TICKET);
    wait(20);
    const program = bodyOf(await match(api, 'Program'), 201);
    expect(await statuses(api)).toEqual(['waiting', 'abandoned', 'active']);
    wait(3_600);
    expect(bodyOf(await match(api, 'John', TICKET)).id).toBe(program.id);
  });

  it('clears the lobby of a table two minutes after its holder went, and of no other', async () => {
    const { api, wait } = await openWithClock();
    await api.post('/v1/matchmaking', { type: 'chess', name: 'Program' });
    await match(api, 'John', TICKET);
    wait(20 + 119);
    await api.services.matchmaking.withdrawDeserted();
    expect(await statuses(api)).toEqual(['waiting', 'waiting']);
    wait(1);
    await api.services.matchmaking.withdrawDeserted();
    expect(await statuses(api)).toEqual(['abandoned', 'waiting']);
  });

  it('neither offers nor ends a table after a restart, until its holder could have reported', async () => {
    const { api, wait, report } = await openWithClock();
    const john = bodyOf(await match(api, 'John', TICKET), 201);
    wait(600);
    await api.restart();
    await api.write(bodyOf(await match(api, 'Tom'), 201), 'quit');
    await report(john);
    expect(bodyOf(await match(api, 'Tom')).id).toBe(john.id);
  });
});
