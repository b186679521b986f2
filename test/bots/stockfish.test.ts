import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findStockfish } from '../../src/bots/stockfish.js';
import { UciEngines } from '../../src/bots/uci.js';
import { expectInvalid, openApi } from '../support/api.js';
import { fakeEngine, program } from '../support/fake-engine.js';
import { scratchFolder } from '../support/scratch.js';

const EXPERT_GAME = { type: 'chess', players: [{ bot: 'expert' }, 'Tom'] };

it('is found on the PATH, past a file that cannot be run', () => {
  const [unusable, usable] = [program('', 0o644), program('')];
  expect(findStockfish(`${join(unusable, '..')}:${join(usable, '..')}`)).toBe(usable);
});

it('is not offered where it is not found, nor for other games', async () => {
  const api = await openApi({ stockfishPath: null });
  expect((await api.read('/v1/game-types/chess')).botLevels).toEqual(['easy', 'medium', 'hard']);
  const refusal = await api.post('/v1/games', EXPERT_GAME);
  expectInvalid(refusal, 'players.0.bot');
  expect(refusal.body.detail).toContain('Stockfish');

  const equipped = await openApi({ stockfishPath: program('') });
  expectInvalid(
    await equipped.post('/v1/games', { ...EXPERT_GAME, type: 'dice' }),
    'players.0.bot',
  );
});

it.each([
  ['ends at once', 'exit 1'],
  ['never answers', 'while read line; do :; done'],
  ['answers nonsense', 'echo uciok; echo readyok; echo bestmove a1h8; while read line; do :; done'],
])('an engine that %s costs one random move', async (_what, script) => {
  const api = await openApi({ stockfishPath: program(script), thinkMs: 10, overrunMs: 300 });
  const faults = [];
  api.services.monitor.on('fault', (error) => faults.push(error));
  const game = await api.until(await api.create(EXPERT_GAME), ({ toAct }) => toAct[0] === 1);
  expect(game.state.lastMove).not.toBeNull();
  expect(faults.length).toBeGreaterThan(0);
});

it('tells an engine of each new game, and of no other move', async () => {
  const log = join(scratchFolder(), 'commands');
  const engines = new UciEngines(fakeEngine(log));
  const positions = ['fen A', 'fen A moves g1f3 g8f6', 'fen B', 'fen B moves b1c3'];
  for (const position of positions) await engines.search(position, 1, new AbortController().signal);
  engines.close();

  const NEW_GAME = ['ucinewgame', 'isready'];
  const [first, next, other, third] = positions.map((one) => [`position ${one}`, 'go movetime 1']);
  expect(readFileSync(log, 'utf8').trim().split('\n')).toEqual(
    ['uci', NEW_GAME, first, next, NEW_GAME, other, NEW_GAME, third].flat(),
  );
});

const logFile = () => join(scratchFolder(), 'commands');

async function reviewOf(api, moves) {
  const game = await api.create({ type: 'chess' });
  for (const notation of moves) await api.move(game, { type: 'move', notation });
  await api.write(game, 'quit', { seat: 0 });
  return api.read(`/v1/games/${game.id}/review`);
}

it("reviews by the engine's scores, of the best move and of the one played", async () => {
  const answer = `case $line in
    *searchmoves*) echo info score cp -250 pv f2f3 e7e5; echo bestmove f2f3;;
    *) echo info score cp 30 pv g1f3; echo info multipv 2 score cp 900 pv a2a3; echo bestmove g1f3;;
  esac`;
  const api = await openApi({ stockfishPath: fakeEngine(logFile(), answer) });
  expect((await reviewOf(api, ['f3'])).items).toMatchObject([
    {
      played: { verdict: '-2.5' },
      best: { move: { san: 'Nf3' }, verdict: '+0.3' },
      mark: 'blunder',
    },
  ]);
});

it.each([
  ['ends at once', 'exit 1'],
  ['never answers', 'while read line; do :; done'],
])('reviews by its own engine, with one fault, where the outside one %s', async (_what, script) => {
  const api = await openApi({ stockfishPath: program(script), thinkMs: 50, overrunMs: 5_000 });
  const faults = [];
  api.services.monitor.on('fault', (error) => faults.push(error));
  const { items, accuracy } = await reviewOf(api, ['f3', 'e5', 'g4', 'Qh4']);
  expect(items[2].played.verdict).toBe('is mated in 1');
  expect(accuracy[0]).toBeLessThan(accuracy[1]);
  expect(faults).toHaveLength(1);
});

it('plays a hopeless position out where it was set up', async () => {
  const answer = 'echo info score cp -2000; echo bestmove h2h3';
  const api = await openApi({ stockfishPath: fakeEngine(logFile(), answer) });
  const options = { preset: { fen: '3q2k1/5ppp/8/8/8/8/5PPP/5K2 w - - 0 30' } };
  const game = await api.until(
    await api.create({ ...EXPERT_GAME, options }),
    ({ version }) => version > 0,
  );
  expect(game).toMatchObject({ outcome: null, state: { lastMove: { san: 'h3' } } });
});

it('resigns a hopeless game, which ends it as for a person', async () => {
  const answer = `echo info score cp -900; set -- $moves; n=$((n + 1)); eval echo bestmove \\\${$n}`;
  const own = 'e2e4 d1h5 h5f7 g1f3 f3g1 b1c3 c3b1 a2a3 a3a4 h2h3 h3h4 b2b3 c2c3 d2d3 g2g3';
  const replies = 'e5 Nc6 Kxf7 a6 b6 h6 g6 d6 Bb7 Bg7 Qd7 Re8 Nge7 Nd8';
  const api = await openApi({ stockfishPath: fakeEngine(logFile(), `moves='${own}'; ${answer}`) });
  const game = await api.create(EXPERT_GAME);
  for (const notation of replies.split(' ')) {
    await api.until(game, ({ toAct }) => toAct[0] === 1);
    await api.move(game, { type: 'move', notation });
  }
  expect(await api.until(game, ({ outcome }) => outcome !== null)).toMatchObject({
    version: 29,
    outcome: { winners: [1], reason: 'resigned' },
  });
});

// .ci/run installs it, so there this is never skipped.
describe.skipIf(findStockfish() === null && !process.env.CI)('the real engine', () => {
  it('plays at the lowest Elo, and reviews with mates counted as ours are', async () => {
    const api = await openApi({ thinkMs: 50 });
    const faults = [];
    api.services.monitor.on('fault', (error) => faults.push(error));
    const players = [{ bot: 'expert', elo: 1350 }, 'Tom'];
    await api.until(await api.create({ type: 'chess', players }), ({ toAct }) => toAct[0] === 1);
    expect(faults).toEqual([]);
    const { items } = await reviewOf(api, ['f3', 'e5', 'g4', 'Qh4']);
    expect(items.slice(2).map(({ played }) => played.verdict)).toEqual([
      'is mated in 1',
      'checkmate',
    ]);
  });

  it('gives up a rook to mate on the back rank', async () => {
    const api = await openApi();
    expect((await api.read('/v1/game-types/chess')).botLevels).toContain('expert');
    const created = await api.create({
      type: 'chess',
      players: [{ bot: 'expert' }, { bot: 'easy' }],
      options: { preset: { fen: 'r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1' } },
    });
    expect(await api.until(created, ({ outcome }) => outcome !== null)).toMatchObject({
      version: 3,
      outcome: { winners: [0], reason: 'checkmate' },
    });
  });
});
