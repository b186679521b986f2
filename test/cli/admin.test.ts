import { createServer } from 'node:http';
import { Command } from 'commander';
import { expect, it, vi } from 'vitest';
import { addAdminCommands } from '../../src/cli/admin/command.js';
import { ParlourClient } from '../../src/client/index.js';
import { PASSWORD } from '../support/api.js';
import { databaseUrlOf } from '../support/database.js';
import { expectOneLine, listen, run } from '../support/process.js';
import { startTestServer } from '../support/server.js';

it("does an admin's work beside a running server", async () => {
  const { url, file } = await startTestServer();
  const guest = new ParlourClient({ url });
  const { token } = await guest.signUp({ name: 'Ann', password: PASSWORD });
  const tom = await guest.signUp({ name: 'Tom', password: PASSWORD });
  const game = await guest.createGame({ players: ['Spam', 'Tom'], visibility: 'unlisted' });
  const other = await guest.createGame({ players: ['Spammer', 'John'] });
  const cup = await guest.tournaments.create({ name: 'Cup', format: 'swiss' });
  await guest.say(game, { seat: 0, text: 'Buy now' });
  await guest.report({ gameId: game.id, line: 1, reason: 'spam' }, token);
  const report = await guest.report({ playerId: other.players[0].id }, token);

  const env = { DATABASE_URL: databaseUrlOf(file), PARLOUR_TOKEN: token };
  const remote = (args, input) => run(['admin', ...args, '--url', url], { env, input });
  // In this process, since starting one for each command would take most of the time.
  async function printed(...args) {
    const admin = new Command().exitOverride();
    addAdminCommands(admin);
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    try {
      await admin.parseAsync([...args, '--url', url, '--token', token], { from: 'user' });
      return log.mock.calls.map(([line]) => `${line}\n`).join('');
    } finally {
      log.mockRestore();
    }
  }

  expect(await run(['admin', 'grant', 'ann'], { env })).toMatchObject({ code: 0 });
  expectOneLine(
    await remote(['ban', 'tom']),
    new RegExp(`Several players are named tom.*${tom.player.id} \\(account\\)`),
  );
  expect(await remote(['remove-games', 'Spam'])).toMatchObject({
    code: 1,
    stdout: 'Remove all games of the guest Spam for good? (y/n):\n',
  });
  expect(await printed('games', '--player', 'spam')).toMatch(
    new RegExp(`^${game.id} .* active +unlisted +dice +Spam, Tom\n$`),
  );
  expect(await printed('reports')).toContain(`1 spam  line ${game.id} 1  Spam: Buy now`);
  await printed('remove-line', game.id, '1', '--yes');
  await printed('close-report', report.id, '--yes');
  await printed('ban', 'Spam', '--reason', 'Adverts', '--yes');
  expect(await remote(['abandon', other.id], 'y\n')).toMatchObject({
    code: 0,
    stdout: 'End the dice game of Spammer, John with no result? (y/n):\nThe game is abandoned.\n',
  });
  await printed('remove-tournament', cup.id, '--yes');
  expect(await printed('rename', 'Spam', 'Player 12')).toBe('Spam is now Player 12.\n');
  expect(await printed('players', '--banned')).toBe(
    `${game.players[0].id}  guest    banned   Player 12  (Adverts)\n`,
  );
  expect(await printed('chat', game.id)).toBe('  1  Player 12: (removed)\n');
  await printed('unban', 'Player 12');
  await printed('remove-games', 'Player 12', '--yes');
  await printed('remove-game', other.id, '--yes');
  const reset = await printed('reset-password', tom.player.id, '--yes');
  await guest.signIn({ name: 'Tom', password: reset.trim().split(' ').at(-1) });
  const actions = (await printed('log')).match(/(?<=Z  )\S+/g);
  expect([...new Set(actions)].toSorted()).toEqual([
    'abandon-game',
    'ban',
    'close-report',
    'grant-admin',
    'remove-chat-line',
    'remove-game',
    'remove-games',
    'remove-tournament',
    'rename',
    'reset-password',
    'unban',
  ]);

  expect(await run(['admin', 'revoke', 'Ann'], { env })).toMatchObject({ code: 0 });
  await expect(printed('log')).rejects.toThrow('This is for admins');
});

it("prints no control character of a server's", async () => {
  const player = { id: '1', kind: 'guest', ownerId: null, name: 'A\x1b[2J\nB', banReason: null };
  const { url } = await listen(
    createServer(({ url: path }, response) => {
      const body = path === '/health' ? { name: 'parlour' } : { items: [player], nextCursor: null };
      response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
    }),
  );
  const { stdout } = await run(['admin', 'players', '--url', url, '--token', 'key.x']);
  expect(stdout).toBe('1  guest    -        A\uFFFD[2J\uFFFDB\n');
});
