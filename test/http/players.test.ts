import { describe, expect, it } from 'vitest';
import { expectProblem, openApi } from '../support/api.js';
import { GAME_A, GAME_B } from '../support/reference-games.js';

/** A game that counts, won by its first player. */
async function beat(api, winner, loser) {
  const game = await api.create({ players: [winner, { open: true }] });
  await api.write(await api.join(game, loser), 'quit');
}

describe('players', () => {
  it('are found by the start of their name, in any case', async () => {
    const api = await openApi();
    await api.create({ players: ['Johnny', 'Tom', 'john', 'Jo🎲', 'Ann'] });
    const names = async (query) =>
      (await api.all(`/v1/players?limit=2${query}`)).map(({ name }) => name);
    expect(await names('')).toEqual(['Ann', 'john', 'Johnny', 'Jo🎲', 'Tom']);
    expect(await names('&name=JO')).toEqual(['john', 'Johnny', 'Jo🎲']);
  });

  it('have stats and head-to-head records, with practice or without', async () => {
    const api = await openApi();
    const { players } = await api.playManual(GAME_A);
    await api.playManual(GAME_B);
    await beat(api, 'John', 'Tom');
    await beat(api, 'John', 'Ann');
    await api.write(await api.create(), 'quit');
    await api.create();

    const url = `/v1/players/${players[0].id}/stats`;
    const all = { played: 4, won: 2, drawn: 1, lost: 1 };
    expect(await api.read(url)).toMatchObject({
      player: { name: 'John' },
      ...all,
      types: [{ type: 'dice', ...all }],
    });
    expect(await api.read(`${url}?practice=false`)).toMatchObject({
      played: 2,
      won: 2,
      drawn: 0,
      lost: 0,
    });
    expect((await api.read(`${url}?opponentId=${players[1].id}`)).headToHead.items).toMatchObject([
      { opponent: { name: 'Tom' }, played: 3, won: 1, drawn: 1, lost: 1 },
    ]);

    const first = (await api.read(`${url}?limit=1`)).headToHead;
    const second = (await api.read(`${url}?limit=1&cursor=${first.nextCursor}`)).headToHead;
    expect(new Set([...first.items, ...second.items].map(({ opponent }) => opponent.name))).toEqual(
      new Set(['Ann', 'Tom']),
    );
    expect(second.nextCursor).toBeNull();
  });

  it('are counted by their places in a game of three', async () => {
    const api = await openApi();
    const { players } = await api.playManual(
      [
        [
          [6, 6],
          [5, 5],
          [1, 1],
        ],
      ],
      { players: ['John', 'Tom', 'Ann'], options: { target: 10 } },
    );
    const [john, , ann] = players.map(({ id }) => id);
    expect(await api.read(`/v1/players/${ann}/stats`)).toMatchObject({
      played: 1,
      drawn: 0,
      lost: 1,
    });
    expect(await api.read(`/v1/players/${john}/stats?opponentId=${ann}`)).toMatchObject({
      drawn: 1,
      headToHead: { items: [{ won: 1, drawn: 0 }] },
    });
  });
});

describe('the leaderboard', () => {
  it('ranks by wins outside practice, sharing ranks across pages', async () => {
    const api = await openApi();
    for (const winner of ['Ann', 'Ann', 'Bea', 'Cy', 'Di']) await beat(api, winner, 'Tom');
    await api.playManual(GAME_B);

    const rows = await api.all('/v1/leaderboards/dice?limit=2');
    expect(rows.map(({ rank, won }) => [rank, won])).toEqual([
      [1, 2],
      [2, 1],
      [2, 1],
      [2, 1],
      [5, 0],
    ]);
    expect(rows[0]).toMatchObject({ name: 'Ann', kind: 'guest', played: 2 });
    expect(rows[4]).toMatchObject({ name: 'Tom', lost: 5 });
    expect(await api.all('/v1/leaderboards/dice?kind=guest')).toEqual(rows);
    expect(await api.all('/v1/leaderboards/dice?kind=account')).toEqual([]);
  });

  it('is not found for an unknown type', async () => {
    expectProblem(await (await openApi()).get('/v1/leaderboards/go'), 404, 'not-found');
  });
});
