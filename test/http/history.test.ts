import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { expectProblem, openApi } from '../support/api.js';
import { GAME_A, GAME_B } from '../support/reference-games.js';

const transcript = (name) =>
  readFileSync(new URL(`../fixtures/${name}.txt`, import.meta.url), 'utf8');

describe('one game', () => {
  it("is a spectator's view with no token, or with another game's", async () => {
    const api = await openApi();
    const [game, other] = [await api.create(), await api.create()];
    const url = `/v1/games/${game.id}`;
    expect((await api.read(url)).you).toBeNull();
    expect((await api.read(`${url}?seat=1`, { token: other.token })).you).toBeNull();
    expect((await api.read(`${url}?seat=1`, { token: game.token })).you).toMatchObject({
      seats: [0, 1],
      seat: 1,
    });
  });

  it('is shown as it was at any version, also after a restart', async () => {
    const api = await openApi();
    const { token, ...created } = await api.create();
    const versions = [created];
    while (versions.at(-1).outcome === null) {
      versions.push(
        (await api.write({ ...created, token }, 'moves', { move: { type: 'roll' } })).body,
      );
    }
    await api.restart();
    for (const game of versions) {
      expect(await api.read(`/v1/games/${game.id}?version=${game.version}`, { token })).toEqual(
        game,
      );
    }
    expectProblem(
      await api.get(`/v1/games/${created.id}?version=${versions.length}`),
      404,
      'not-found',
    );
  });

  it('lists its rounds with running totals, a page at a time', async () => {
    const api = await openApi();
    const game = await api.playManual(GAME_A);
    const at = expect.stringMatching(/Z$/);
    expect(await api.all(`/v1/games/${game.id}/rounds?limit=2`)).toEqual([
      { round: 1, dice: GAME_A[0], scores: [9, 8], at },
      { round: 2, dice: GAME_A[1], scores: [15, 15], at },
      { round: 3, dice: GAME_A[2], scores: [22, 20], at },
    ]);
    expect((await api.read(`/v1/games/${game.id}/rounds?limit=3`)).nextCursor).toBeNull();
  });

  it('keeps the score of a seat that resigned', async () => {
    const api = await openApi();
    const game = await api.playManual(
      [
        [
          [1, 1],
          [2, 2],
          [3, 3],
        ],
      ],
      { players: ['John', 'Tom', 'Ann'] },
    );
    await api.write(game, 'quit', { seat: 1 });
    await api.roll(game, {
      dice: [
        [1, 2],
        [3, 4],
      ],
    });
    expect(await api.all(`/v1/games/${game.id}/rounds`)).toMatchObject([
      { scores: [2, 4, 6] },
      { dice: [[1, 2], null, [3, 4]], scores: [5, 4, 13] },
    ]);
  });

  it('lists its entries', async () => {
    const api = await openApi();
    const game = await api.playManual([GAME_B[0]]);
    await api.write(game, 'quit', { seat: 0, entropy: 'bye' });
    expect(await api.all(`/v1/games/${game.id}/history?limit=1`)).toMatchObject([
      { number: 0, kind: 'create', seat: null, move: null, events: [] },
      {
        number: 1,
        kind: 'move',
        seat: 0,
        move: { type: 'roll', dice: [6, 1] },
        events: [{ type: 'rolled', score: 7 }],
      },
      {
        number: 2,
        kind: 'move',
        seat: 1,
        events: [{ type: 'rolled' }, { type: 'round-ended', scores: [7, 4] }],
      },
      {
        number: 3,
        kind: 'quit',
        seat: 0,
        move: null,
        entropy: 'bye',
        events: [{ type: 'resigned' }],
      },
    ]);
  });
});

describe('exports', () => {
  it.each([
    ['game-a', GAME_A],
    ['game-b', GAME_B],
  ])('give the transcript of %s', async (name, rounds) => {
    const api = await openApi();
    const game = await api.playManual(rounds);
    expect(await api.read(`/v1/games/${game.id}/export?format=text`)).toBe(transcript(name));
  });

  it('end a round once, however far the next has come', async () => {
    const api = await openApi();
    const game = await api.playManual([GAME_B[0]]);
    const afterRound = await api.read(`/v1/games/${game.id}/export`);
    expect(afterRound).toMatch(/Tom is 4\nNo winner yet\n$/);
    await api.roll(game, { seat: 0, dice: [[1, 1]] });
    expect(await api.read(`/v1/games/${game.id}/export`)).toBe(afterRound);
    await api.write(game, 'quit', { seat: 0 });
    expect(await api.read(`/v1/games/${game.id}/export`)).toBe(
      `${afterRound}John resigns\nTom wins\n`,
    );
  });

  it('hold a long game whole', async () => {
    const api = await openApi();
    const game = await api.playOut({ options: { target: 2_000 } });
    const rows = parse(await api.read(`/v1/games/${game.id}/export?format=csv`), {
      bom: true,
      columns: true,
    });
    expect(rows.map(({ number }) => Number(number))).toEqual(
      Array.from({ length: game.version }, (_, index) => index + 1),
    );
  });

  it('keep names as text in CSV', async () => {
    const api = await openApi();
    const players = ['=1+1', '<b>', "'; --", '"Zoë", Jr', '@x', '-1'];
    const game = await api.playManual([players.map(() => [5, 4])], { players });
    const { body, headers } = await api.get(`/v1/games/${game.id}/export?format=csv`);
    expect(headers).toMatchObject({
      'content-type': 'text/csv; charset=utf-8',
      'x-content-type-options': 'nosniff',
    });
    const rows = parse(body, { bom: true, columns: true });
    expect(rows.map(({ player }) => player)).toEqual([
      "'=1+1",
      '<b>',
      "'; --",
      '"Zoë", Jr',
      "'@x",
      "'-1",
    ]);
    expect(rows[1]).toMatchObject({
      number: '2',
      seat: '1',
      round: '1',
      die1: '5',
      die2: '4',
      score: '9',
    });
  });
});

describe('the list of games', () => {
  async function openArchive() {
    let time;
    const api = await openApi({ now: () => time ?? 0 });
    const on = (snapshot, play) => {
      time = Date.parse(snapshot);
      return play();
    };
    const games = {
      drawn: await on('2026-03-01T00:00Z', () => api.playManual(GAME_A)),
      won: await on('2026-03-01T23:59:59.999Z', () =>
        api.playManual(GAME_B, { players: ['Ann', 'Tom'] }),
      ),
      unlisted: await on('2026-03-02T00:00Z', () => api.create({ visibility: 'unlisted' })),
      active: await on('2026-03-02T00:00Z', () => api.create({ players: ['Bea', 'john'] })),
      abandoned: await on('2026-03-03T12:00Z', () => api.create({ players: ['Ann', 'Bea'] })),
    };
    await api.write(games.abandoned, 'quit');
    const labelsOf = async (query) =>
      (await api.all(`/v1/games?limit=1&${query}`)).map(({ id }) =>
        Object.keys(games).find((label) => games[label].id === id),
      );
    return { api, games, labelsOf };
  }

  it.each([
    ['type=dice', ['abandoned', 'active', 'won', 'drawn']],
    ['status=finished', ['won', 'drawn']],
    ['status=active', ['active']],
    ['status=waiting', []],
    ['result=draw', ['drawn']],
    ['result=none', ['abandoned']],
    ['practice=false', ['abandoned', 'active']],
    ['practice=True&result=win', ['won']],
    ['player=JOHN', ['active', 'drawn']],
    ['player=Jo', []],
    ['player=Ann&type=dice&status=finished', ['won']],
    ['player=Ann&from=2026-03-02', ['abandoned']],
    ['from=2026-03-02', ['abandoned', 'active']],
    ['to=2026-03-01', ['won', 'drawn']],
    ['from=2026-03-01T00:00:00.001Z&to=2026-03-02T00:00Z', ['active', 'won']],
    ['to=2026-03-01T02:00+02:00', ['drawn']],
    ['from=1900-01-01&to=2026-03-01 12:00', ['drawn']],
  ])('is filtered by %s', async (query, labels) => {
    expect(await (await openArchive()).labelsOf(query)).toEqual(labels);
  });

  it("is filtered by a player's id, and leaves an unlisted game to its own id", async () => {
    const { api, games, labelsOf } = await openArchive();
    expect(await labelsOf(`playerId=${games.won.players[1].id}`)).toEqual(['won', 'drawn']);
    expect(await labelsOf(`playerId=${games.won.players[1].id}&player=Ann`)).toEqual([]);
    expect((await api.read(`/v1/games/${games.unlisted.id}`)).visibility).toBe('unlisted');
  });

  it('neither skips nor repeats while games are added in the same millisecond', async () => {
    const api = await openApi({ now: () => 1_800_000_000_000 });
    const ids = [];
    for (let count = 0; count < 60; count += 1) ids.unshift((await api.create()).id);
    const first = await api.read('/v1/games');
    await api.create();
    const second = await api.read(`/v1/games?cursor=${first.nextCursor}`);
    expect(first.items).toHaveLength(50);
    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
  });
});
