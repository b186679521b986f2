import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { databaseUrlOf } from '../support/database.js';
import { collect } from '../support/players-under-load.js';
import { launch, run } from '../support/process.js';
import { startTestServer } from '../support/server.js';

async function host(...options) {
  const { url, file } = await startTestServer();
  const john = launch(['play', 'dice', '--host', '--name', 'John', '--url', url, ...options]);
  const [, command, id] = await john.printed(/parlour (play --join (\S+) --url \S+)\n/);
  return { john, id, file, joinArgs: command.split(' '), client: new ParlourClient({ url }) };
}

it('lets two processes play a whole game from piped input', async () => {
  const { john, id, joinArgs, client } = await host();
  john.child.stdin.end('y\n'.repeat(10));
  const tom = await run(joinArgs, { input: `john\nTom\n/say Good luck\n${'y\n'.repeat(10)}` });

  const game = await client.game(id);
  expect(game).toMatchObject({ visibility: 'unlisted', outcome: { reason: 'target-reached' } });
  const transcript = (await client.export(id)).trimEnd().split('\n');
  for (const { code, stdout, stderr } of [await john.ended, tom]) {
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout.split('\n').filter((line) => transcript.includes(line))).toEqual(transcript);
  }
  expect(tom.stdout).toContain('<Tom> Good luck\n');
});

it.each([
  ['n', (child) => child.stdin.write('n\n')],
  ['Ctrl-C', (child) => child.kill('SIGINT')],
  ['the end of input', (child) => child.stdin.end()],
])('shows the table at an open prompt, and resigns on %s', async (_how, leave) => {
  const { john, id, client } = await host();
  const tom = await client.join(id, { name: 'Tom' });
  await john.printed(/Tom joins\nRoll the dice\?/);
  await client.roll(tom);
  await client.say(tom, { text: 'Your go' });
  await john.printed(/Tom rolls \d and \d/);
  await john.printed(/<Tom> Your go/);

  leave(john.child);
  expect(await john.ended).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Tom wins\nGood bye!\n$/),
  });
});

it('stops, and says why, when an admin removes the game', async () => {
  // The console ends a private game by offering to check it.
  const { john, id, file, client } = await host('--private');
  const admin = { name: 'Admin', password: 'a long password' };
  await client.signUp(admin);
  await setAdmin(databaseUrlOf(file), 'Admin', true);
  const { token } = await client.signIn(admin);
  await client.as(token).admin.removeGame(/[\da-f-]{36}/.exec(id)[0]);
  const { stdout, stderr } = await john.ended;
  expect(stdout + stderr).toMatch(/An admin removes the game|This game has been removed/);
  expect(stdout).not.toMatch(/The host has left|Chat has stopped|parlour verify/);
});

it('does not play a late answer on the next turn', async () => {
  const { john, id, client } = await host('--clock', '2');
  await client.join(id, { name: 'Tom' });
  await john.printed(/John ran out of time[^]*Press Enter/);
  john.child.stdin.end('y\n');
  expect((await john.ended).stdout).toContain('too late');
  expect((await collect(client.history(id))).map(({ kind }) => kind)).not.toContain('move');
});

it('abandons a game whose host leaves before the start, and refuses to join it', async () => {
  const { john, joinArgs } = await host();
  await john.stop('SIGINT');
  expect(await run(joinArgs)).toEqual({ code: 1, stdout: '', stderr: 'This game is over.\n' });
});

it.each([
  [['--host'], /needs a running server/],
  [['--host', '--clock', 'soon'], /whole number/],
  [['--join', 'id', '--clock', '5'], /cannot be used with/],
])('refuses %j', async (args, reason) => {
  expect(await run(['play', ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(reason),
  });
});

it('joins a private game by its link, and verifies it with its token', async () => {
  const { john, joinArgs } = await host('--private');
  john.child.stdin.end('y\n'.repeat(10));
  const unquoted = joinArgs.map((word) => word.replaceAll('"', ''));
  const tom = await run([...unquoted, '--name', 'Tom'], { input: 'y\n'.repeat(10) });
  const [, command] = /parlour (verify \S+ --token \S+)/.exec(tom.stdout);
  const verified = await run([...command.split(' '), ...joinArgs.slice(-2)]);
  expect(verified).toMatchObject({ code: 0, stderr: '' });
});
