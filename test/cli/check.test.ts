import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkPlanOf } from '../../src/cli/own-games/check-flags.js';
import { gameFolder, nim } from '../support/game-folder.js';
import { run } from '../support/process.js';

// Leaving a multiple of 3 wins Nim, so from 4 sticks the first seat can always win.
const BOTS = `bots: {
  easy: () => ({ type: 'take', count: 1 }),
  perfect: ({ view }) => ({ type: 'take', count: view.sticks % 3 || 1 }),
}`;

const check = (members, ...flags) =>
  run(['check', 'nim.mjs', ...flags], { cwd: gameFolder({ 'nim.mjs': nim(members) }) });

it('measures length, seats and levels, with no database', async () => {
  const cwd = gameFolder({ 'nim.mjs': nim(BOTS) });
  const flags = ['--games', '50', '--bot-games', '2', '--think-ms', '1'];
  const { code, stdout, stderr } = await run(['check', 'nim.mjs', ...flags], { cwd });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/50 games with 2 seats\n {2}Moves: least 2, median 3, most 4\n/);
  expect(stdout).toMatch(/perfect against easy: +won 2, drew 0, lost 0 \(100% .* 2 games\)/);
  expect(existsSync(join(cwd, 'data'))).toBe(false);
});

it("gives a seat's share of wins under the options", async () => {
  const { stdout } = await check(
    '',
    '--options',
    '{"sticks": 1}',
    '--bot-games',
    '0',
    '--games',
    '9',
  );
  expect(stdout).toContain('Wins: seat 0 100%, seat 1 0%; draws 0%');
});

it("fails with the seed and the author's line, and says how to play that game again", async () => {
  const members = `apply() { throw new Error('Oops'); }`;
  const { code, stderr } = await check(members, '--seed', '7');
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /^nim failed with the seed 7\. .*Oops.* \(nim.mjs:15\)\n.* --seed 7 --runs 1\n$/,
  );
});

it('fails for a bot that loops for ever', async () => {
  const members = 'bots: { medium() { for (;;); } }';
  const { code, stderr } = await check(members, '--runs', '0', '--games', '0');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/level medium .* endless loop/)]);
});

it.each([
  [{ games: '1e3' }, '--games takes a whole number from 0 to 100000'],
  [{ thinkMs: '0' }, '--think-ms takes a whole number from 1'],
  [{ botGames: '3' }, 'an even number'],
])('refuses %j', (flags, message) => {
  expect(() => checkPlanOf(flags)).toThrow(message);
});

it("plays a file's game against its own level with no server, with a hint, and reviews it", async () => {
  const cwd = gameFolder({ 'nim.mjs': nim(BOTS) });
  const args = ['play', '--game', 'nim.mjs', '--bot', 'Perfect', '--name', 'Ann'];
  const played = await run(args, { cwd, input: 'hint\ntake 2\n' });
  expect(played).toMatchObject({ code: 0, stderr: '' });
  expect(played.stdout).toMatch(/Hint: take 1\. [^]*Perfect bot: take 2\n[^]*Perfect bot wins/);
  const [, command] = /parlour (review .*)/.exec(played.stdout);
  const review = await run(command.split(' '), { cwd });
  expect(review.stdout).toMatch(/^Ann, .*\n +BLUNDER\..*Better was take 1/m);
});
