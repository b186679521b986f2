// What a built-in game can do, a game of one's own can.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { guessing, sticks } from '../fixtures/own-games.mjs';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { contractOf } from '../support/contract.js';
import { openOwnApi, pig } from '../support/own-games.js';
import { scratchFile } from '../support/scratch.js';

const take = (count) => ({ type: 'take', count });
const isOver = ({ outcome }) => outcome !== null;
const UNCHECKED = { expectDocumented() {} };

// Starting a thread is most of a test's time, and only some need one.
const withoutModule = (game) => ({ ...game, module: undefined, review: undefined });
const PLAIN = [sticks, guessing].map(withoutModule);

const open = (games = PLAIN, options = {}) =>
  openOwnApi({ games, contract: UNCHECKED, ...options });

const against = (bot, more) => ({ type: 'sticks', players: ['John', { bot }], ...more });

async function playSticks(api, counts, order) {
  const game = await api.create({ type: 'sticks', ...order });
  for (const count of counts) await api.move(game, take(count));
  return game;
}

describe('a game with a module', () => {
  it('has the search as its levels, hints and review, all as OpenAPI says', async () => {
    const contract = {};
    const api = await open([sticks, guessing], { contract: Object.assign(contract, UNCHECKED) });
    Object.assign(contract, contractOf(await api.read('/openapi.json')));
    expect(await api.read('/v1/game-types/sticks')).toMatchObject({
      botLevels: ['easy', 'medium', 'hard', 'greedy', 'cheat', 'broken', 'stuck'],
      hasHints: true,
      hasReview: true,
      hasSecrets: false,
      listsEveryMove: true,
    });
    // It has a view and no redeal.
    expect(await api.read('/v1/game-types/guessing')).toMatchObject({
      botLevels: ['easy', 'nosy'],
      hasReview: false,
      hasSecrets: true,
      listsEveryMove: false,
    });

    const game = await api.create(against('hard'));
    const path = `/v1/games/${game.id}`;
    expect((await api.read(`${path}/hint`, game)).move).toEqual(take(1));
    await api.move(game, take(2));
    expect((await api.until(game, ({ version }) => version === 2)).state).toEqual({ left: 4 });
    await api.move(game, take(1));
    expect((await api.until(game, isOver)).outcome.winners).toEqual([1]);

    const { items, turningPoint } = await api.read(`${path}/review`);
    expect(items[0]).toMatchObject({
      mark: 'blunder',
      best: { move: take(1) },
      retryOptions: { preset: 9 },
    });
    expect(turningPoint.text).toBe('John lost the game with 2 from 9.');

    const greedy = await api.create(against('greedy'));
    expect(greedy.players[1]).toMatchObject({ name: 'Greedy bot', level: 'greedy' });
    await api.move(greedy, take(1));
    expect((await api.until(greedy, ({ version }) => version === 2)).state).toEqual({ left: 5 });
    expectInvalid(
      await api.post('/v1/games', { ...against('greedy'), type: 'chess' }),
      'players.1.bot',
    );
    expect(api.faults).toEqual([]);
  });

  it('pays one move and one fault for a bot that cheats, throws or never stops', async () => {
    const api = await open([sticks], { thinkMs: 50 });
    for (const [level, preset, cause] of [
      ['cheat', 3, 'bots.cheat gave {"type":"take","count":3}, which is refused as not-offered'],
      ['broken', 9, 'bots.broken threw "Unexpected end of JSON input"'],
      ['stuck', 9, 'as in an endless loop'],
    ]) {
      const game = await api.create(against(level, { options: { preset } }));
      await api.move(game, take(1));
      await api.until(game, ({ version }) => version === 2);
      expect(api.faults.splice(0).map(({ message }) => message)).toEqual([
        expect.stringContaining(cause),
      ]);
    }
    const next = await api.create(against('stuck', { options: { preset: 2 } }));
    await api.move(next, take(1));
    await api.until(next, isOver);
    expect(api.faults).toEqual([]);
  });

  it.each([
    ['cannot be loaded by the bots (Cannot find module', null],
    ['cannot be loaded by the bots (Unexpected', 'export const = 1;'],
    ['It exports no game of the type "sticks"', 'export const sticks = { type: "stones" };'],
    [
      'exports another game of that type',
      `import { sticks } from '${sticks.module}'; export default { ...sticks, format: 2 };`,
    ],
  ])('is refused at the start with "%s"', async (cause, source) => {
    const file = `${scratchFile()}.mjs`;
    if (source !== null) writeFileSync(file, source);
    await expect(open([{ ...sticks, module: pathToFileURL(file) }])).rejects.toThrow(cause);
  });
});

it('lets bots and hints of its own play without a module, from what their seat sees', async () => {
  const api = await open();
  const players = [{ bot: 'nosy' }, 'John'];
  const game = await api.create({ type: 'guessing', players, options: { number: 4711 } });
  expect((await api.until(game, ({ version }) => version === 1)).outcome).toBeNull();
  expect(await api.read(`/v1/games/${game.id}/hint`, game)).toEqual({
    move: { type: 'guess', number: 7 },
    reason: 'Seven is popular.',
  });
  expect(api.faults).toEqual([]);
});

it('is lost on time with a bank', async () => {
  const api = await open();
  const game = await playSticks(api, [], { clock: { initialSeconds: 1 } });
  expect((await api.until(game, isOver)).outcome).toMatchObject({
    winners: [1],
    reason: 'timeout',
  });
  expect(await api.read(`/v1/games/${game.id}/export`)).toBe('John runs out of time\nTom wins\n');
});

it('has presets, which are practice, and takebacks', async () => {
  const api = await open();
  expectInvalid(
    await api.post('/v1/games', against('easy', { options: { preset: 100 } })),
    'options.preset',
  );
  const game = await playSticks(api, [3], { options: { preset: 20 }, takebacks: true });
  expect(game.practice).toBe(true);
  const [, entry] = await api.all(`/v1/games/${game.id}/history`);
  expect(entry.move).toEqual(take(3));
  expect(bodyOf(await api.write(game, 'takeback')).state).toEqual({ left: 20 });
});

it('keeps a secret option, also once its rules are gone', async () => {
  const api = await open();
  const game = await api.create({ type: 'guessing', options: { number: 4711 } });
  const path = `/v1/games/${game.id}`;
  expect(game.options).toEqual({});
  expect(await api.read(`${path}/export?format=answer`)).toBe('[]');
  await api.move(game, { type: 'guess', number: 4711 });
  expect(await api.read(`${path}/export?format=answer`)).toBe('[{"type":"picked","number":4711}]');

  await api.stop();
  const bare = await openApi({ file: api.file, contract: UNCHECKED });
  expect((await bare.read(path)).options).toEqual({});
});

it('lists kinds of move, of which a random bot makes only the whole one', async () => {
  const api = await open();
  const game = await api.create({ type: 'guessing', players: ['John', { bot: 'easy' }] });
  expect(game.you.legal).toEqual([{ type: 'guess' }, { type: 'give-up' }]);
  expectInvalid(await api.write(game, 'moves', { move: { type: 'guess' } }), 'move.number');
  await api.move(game, { type: 'guess', number: 1 });
  expect((await api.until(game, isOver)).outcome.winners).toEqual([0]);
  expect(api.faults).toEqual([]);
});

describe('its own files', () => {
  it('are written, for one game and for many', async () => {
    const api = await open();
    const game = await playSticks(api, [3, 3, 3]);
    const quit = await api.playApart({ type: 'sticks' });
    bodyOf(await api.write(quit.tom, 'quit'));
    const exported = (format, { id } = game) => api.read(`/v1/games/${id}/export?format=${format}`);
    expect(await exported('stk')).toBe('John,Tom:333\n');
    expect(await exported('stk', quit.john)).toBe('John,Tom:\n');
    expect(await exported('text')).toMatch(/Tom takes 3\nJohn takes 3\nNone is left\nJohn wins\n$/);
    expect(await exported('csv')).toContain('player,count,at\n1,move,0,John,3,');
    expect(await api.read('/v1/exports/games?format=stk')).toContain('John,Tom:333\n');
  });

  it('are read, with the line of each game that cannot be played', async () => {
    const api = await open();
    const send = async (text) => bodyOf(await api.post('/v1/imports?format=stk', text), 201);
    const { items, errors } = await send(
      'Ann,Bea:333\nAnn,Bea:1\nAnn,Bea:3323\nAnn:1\nAnn,ann:1\nAnn,Bea:4',
    );
    expect(items).toMatchObject([
      { message: 'Ann wins', practice: true },
      { status: 'abandoned', outcome: { reason: 'unfinished' } },
    ]);
    expect(errors.map(({ detail }) => detail)).toEqual([
      expect.stringContaining('line 3: Move 4 cannot be played'),
      expect.stringContaining('line 4: Its players cannot sit'),
      expect.stringContaining('line 5: Each of its players needs a different name'),
      expect.stringContaining('line 6: Move 1 is no move'),
    ]);
    expect((await send('Ann')).errors[0].detail).toContain('line 1 has no colon');
  });
});

describe('a state of an earlier format', () => {
  const withTurns = (state) => ({ ...state, turns: 0 });
  const laterPig = {
    ...pig,
    module: undefined,
    format: 2,
    schemas: {
      ...pig.schemas,
      view: pig.schemas.view.extend({ turns: pig.schemas.view.shape.pot }),
    },
    setup: (table) => ({ state: withTurns(pig.setup(table).state) }),
    upgrade: withTurns,
  };

  async function storedPig() {
    const api = await openOwnApi();
    const [game, quit] = [await api.create({ type: 'pig' }), await api.playApart({ type: 'pig' })];
    await api.move(game, { type: 'roll' });
    bodyOf(await api.write(quit.tom, 'quit'));
    await api.stop();
    return { game, resigned: quit.john, file: api.file };
  }

  it('is upgraded, in the past too, and played on', async () => {
    const { game, resigned, file } = await storedPig();
    const api = await open([laterPig], { file });
    expect((await api.read(`/v1/games/${game.id}?version=0`)).state.turns).toBe(0);
    expect(await api.move(game, { type: 'roll' })).toMatchObject({
      version: 2,
      state: { turns: 0 },
    });
    expect(await api.read(`/v1/games/${resigned.id}`)).toMatchObject({
      state: { turns: 0 },
      outcome: { reason: 'resigned', winners: [0] },
    });
    expect(api.faults).toEqual([]);
  });

  it('is still shown, with its old events, where the rules changed under the same format', async () => {
    const { game, file } = await storedPig();
    const event = z.object({ type: z.string(), mood: z.string() });
    const changed = { ...laterPig, format: 1, schemas: { ...laterPig.schemas, event } };
    const api = await open([changed], { file });
    expect(await api.all('/v1/games')).toHaveLength(2);
    const { body } = await api.write(game, 'moves', { move: { type: 'roll' } });
    expect(body).toMatchObject({
      reason: 'rules-missing',
      detail: expect.stringContaining('upgrade'),
    });
    await api.stop();

    const upgraded = await open([{ ...changed, format: 2 }], { file });
    expect(await upgraded.read(`/v1/games/${game.id}/export`)).toMatch(/^John rolls \d\n/);
  });

  it('is still shown where upgrade throws, and played on once that is mended', async () => {
    const { game, file } = await storedPig();
    const api = await open([{ ...laterPig, upgrade: () => JSON.parse('') }], { file });
    expect((await api.read(`/v1/games/${game.id}`)).version).toBe(1);
    expectProblem(await api.write(game, 'moves', { move: { type: 'roll' } }), 403, 'forbidden', {
      reason: 'rules-missing',
    });
    expect(api.faults.map(({ message }) => message)).toEqual([
      expect.stringContaining('upgrade threw'),
    ]);
    await api.stop();
    expect((await (await open([laterPig], { file })).move(game, { type: 'roll' })).version).toBe(2);
  });
});

describe('members that are used together', () => {
  const [plainSticks, plainGuessing] = PLAIN;
  const judge = (_turn, move) => {
    const line = { move, evaluation: 0, verdict: 'level' };
    return { played: line, best: line, mark: null, comment: null };
  };

  it('hands on the move as it was sent, where history keeps another form', async () => {
    const game = {
      ...plainSticks,
      schemas: { ...sticks.schemas, shownMove: z.looseObject({ type: z.string() }) },
      refusal: () => null,
      apply: (...given) => ({ ...sticks.apply(...given), move: { type: 'take', text: 'some' } }),
      keepsClockRunning: ({ count }) => count.toFixed() === '0',
      review: { judge },
    };
    const api = await open([game]);
    const { id } = await playSticks(api, [3, 3, 3]);
    expect((await api.all(`/v1/games/${id}/history`))[1].move).toEqual({
      type: 'take',
      text: 'some',
    });
    expect((await api.all(`/v1/games/${id}/review`))[0].played.move).toEqual(take(3));
  });

  it('makes a game with a secret option practice, and keeps the option out of its review', async () => {
    const review = { judge, optionsAt: ({ number }) => ({ number }) };
    const api = await open([{ ...plainGuessing, review }]);
    expect((await api.create({ type: 'guessing' })).practice).toBe(false);
    const game = await api.create({ type: 'guessing', options: { number: 4711 } });
    expect(game.practice).toBe(true);
    await api.move(game, { type: 'give-up' });
    expect((await api.all(`/v1/games/${game.id}/review`))[0].retryOptions).toEqual({});
  });

  it('ends the turn of a bot that would repeat one move for ever', async () => {
    const stalling = {
      ...plainSticks,
      apply: (state, move, turn) =>
        move.count === 1 ? { state } : sticks.apply(state, move, turn),
      bots: { staller: () => take(1) },
    };
    const api = await open([stalling]);
    const game = await api.create({ type: 'sticks', players: [{ bot: 'staller' }, 'John'] });
    const { version } = await api.until(game, ({ toAct }) => toAct[0] === 1);
    expect(version).toBeGreaterThan(100);
  });

  it('takes no move back to a state that cannot be upgraded', async () => {
    const earlier = await open();
    const game = await playSticks(earlier, [3], { takebacks: true });
    await earlier.stop();
    const upgrade = (state) => (state.left === 9 ? JSON.parse('') : state);
    const api = await open([{ ...plainSticks, format: 2, upgrade }], { file: earlier.file });
    expectProblem(await api.write(game, 'takeback'), 422, 'illegal-move');
    expect((await api.move(game, take(1))).state).toEqual({ left: 5 });
  });

  it('answers 500 for an async read, and lives on', async () => {
    const fileFormat = { ...sticks.fileFormat, read: async () => JSON.parse('') };
    const api = await open([{ ...plainSticks, fileFormat }]);
    expectProblem(await api.post('/v1/imports?format=stk', 'Ann,Bea:1'), 500, 'internal-error');
  });
});
