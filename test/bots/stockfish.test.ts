import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findStockfish } from '../../src/bots/stockfish.js';
import { UciEngines } from '../../src/bots/uci.js';
import { expectInvalid, openApi } from '../support/api.js';
import { scratchFolder } from '../support/scratch.js';

const EXPERT_GAME = { type: 'chess', players: [{ bot: 'expert' }, 'Tom'] };

function program(script, mode = 0o755) {
  const path = join(scratchFolder(), 'stockfish');
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode });
  return path;
}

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
  const engines = new UciEngines(
    program(`while read line; do
      echo "$line" >> '${log}'
      case $line in uci) echo uciok;; isready) echo readyok;; go*) echo bestmove g1f3;; esac
    done`),
  );
  const positions = ['fen A', 'fen A moves g1f3 g8f6', 'fen B', 'fen B moves b1c3'];
  for (const position of positions) await engines.search(position, 1, new AbortController().signal);
  engines.close();

  const NEW_GAME = ['ucinewgame', 'isready'];
  const [first, next, other, third] = positions.map((one) => [`position ${one}`, 'go movetime 1']);
  expect(readFileSync(log, 'utf8').trim().split('\n')).toEqual(
    ['uci', NEW_GAME, first, next, NEW_GAME, other, NEW_GAME, third].flat(),
  );
});

// .ci/run installs it, so there this is never skipped.
describe.skipIf(findStockfish() === null && !process.env.CI)('the real engine', () => {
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
