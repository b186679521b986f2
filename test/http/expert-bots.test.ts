import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bodyOf, expectInvalid, openApi } from '../support/api.js';
import { fakeEngine } from '../support/fake-engine.js';
import { scratchFolder } from '../support/scratch.js';

const chessWith = (bot, more) => ({ type: 'chess', players: [bot, 'Tom'], ...more });
const hasMoved = ({ toAct }) => toAct[0] === 1;

async function withEngine() {
  const log = join(scratchFolder(), 'commands');
  const api = await openApi({ stockfishPath: fakeEngine(log) });
  const told = (pattern) =>
    readFileSync(log, 'utf8')
      .split('\n')
      .filter((line) => pattern.test(line));
  return { api, told };
}

it('holds the engine to an Elo for that seat alone, and stores it with the seat', async () => {
  const { api, told } = await withEngine();
  expect((await api.read('/v1/game-types/chess')).eloRange).toEqual({ min: 1350, max: 2850 });
  const weak = await api.until(await api.create(chessWith({ bot: 'expert', elo: 1500 })), hasMoved);
  const full = await api.until(await api.create(chessWith({ bot: 'expert' })), hasMoved);
  expect(told(/^setoption/)).toEqual([
    'setoption name UCI_LimitStrength value true',
    'setoption name UCI_Elo value 1500',
    'setoption name UCI_LimitStrength value false',
  ]);
  expect(full.players[0].id).not.toBe(weak.players[0].id);
  await api.restart();
  expect((await api.read(`/v1/games/${weak.id}`)).players[0]).toMatchObject({
    name: 'Expert bot (1500)',
    level: 'expert',
    elo: 1500,
  });
});

it('rates such a bot at its Elo, so that beating it is worth no more', async () => {
  const { api } = await withEngine();
  const ann = await api.signUp('Ann');
  const players = [{ bot: 'expert', elo: 1400 }, { me: true }];
  const created = await api.create(
    { type: 'chess', players, rated: true, clock: { moveSeconds: 60 } },
    ann,
  );
  const game = await api.until({ ...created, token: ann.token }, hasMoved);
  bodyOf(await api.write({ id: game.id, token: ann.token }, 'quit'));
  expect(await api.all('/v1/leaderboards/chess?kind=bot')).toMatchObject([{ rating: 1400 }]);
});

it.each([
  [chessWith({ bot: 'expert', elo: 1349 }), /1350 to 2850/],
  [chessWith({ bot: 'expert', elo: '1500' }), /without quotes/],
  [chessWith({ bot: 'hard', elo: 1500 }), /Only the level expert/],
  [{ type: 'scrabble', players: [{ bot: 'expert', elo: 1500 }, 'Tom'] }, /No bot of Scrabble/],
])('refuses %j', async (order, why) => {
  const { api } = await withEngine();
  const refusal = await api.post('/v1/games', order);
  expectInvalid(refusal, 'players.0.elo');
  expect(refusal.body.detail).toMatch(why);
});

it('enters bots of two strengths in a tournament', async () => {
  const { api } = await withEngine();
  const order = {
    name: 'Engines',
    type: 'chess',
    format: 'round-robin',
    entrants: [{ bot: 'expert', elo: 1500 }],
  };
  const tournament = bodyOf(await api.post('/v1/tournaments', order), 201);
  const enter = (body) => api.post(`/v1/tournaments/${tournament.id}/join`, body, tournament);
  expectInvalid(await enter({ name: 'Ann', elo: 2000 }), 'elo');
  expect((await enter({ bot: 'expert', elo: 2000 })).status).toBeLessThan(300);
  const standings = await api.all(`/v1/tournaments/${tournament.id}/standings`);
  expect(new Set(standings.map(({ player }) => player.name))).toEqual(
    new Set(['Expert bot (1500)', 'Expert bot (2000)']),
  );
});

it("thinks no longer than the game's clock allows", async () => {
  const { api, told } = await withEngine();
  const clock = { initialSeconds: 15, incrementSeconds: 0 };
  await api.until(await api.create(chessWith({ bot: 'expert' }, { clock })), hasMoved);
  expect(told(/^go/)).toEqual(['go movetime 250']);
});

it("plays Scrabble's expert without any outside engine", async () => {
  const api = await openApi({ stockfishPath: null, thinkMs: 100 });
  const options = { preset: { racks: ['AEINRST', null] } };
  const created = await api.create({
    type: 'scrabble',
    players: [{ bot: 'expert' }, 'Tom'],
    options,
  });
  expect((await api.until(created, hasMoved)).state.lastPlay.bonus).toBe(50);
});
