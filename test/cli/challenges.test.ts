import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { PASSWORD } from '../support/api.js';
import { launch, run } from '../support/process.js';
import { startTestServer } from '../support/server.js';

async function challengeBea(...flags) {
  const { url } = await startTestServer();
  const { token } = await new ParlourClient({ url }).signUp({ name: 'Bea', password: PASSWORD });
  const john = launch([
    'play',
    'chess',
    '--challenge',
    'Bea',
    '--name',
    'John',
    '--url',
    url,
    ...flags,
  ]);
  const [, command] = await john.printed(/parlour (play --join \S+ --url \S+)\n/);
  return { john, joinArgs: command.split(' '), token };
}

it('plays a challenge, with a takeback, and calls it off', async () => {
  const { john, joinArgs, token } = await challengeBea('--takebacks', '--no-hints');
  const bea = launch([...joinArgs, '--token', token]);
  john.child.stdin.write('hint\ne4\n');
  bea.child.stdin.write('e5\n/takeback accept\n');
  await john.printed(/without hints[^]*1\.\.\. e5 \(Bea\)/);
  john.child.stdin.write('/takeback\n');
  await john.printed(/John takes back a move/);
  john.child.stdin.write('/call-off\n');
  for (const { code, stdout } of [await john.ended, await bea.ended]) {
    expect(code).toBe(0);
    expect(stdout).toContain('John calls the game off');
  }
});

it('keeps a guest out of a challenge, and declines it', async () => {
  const { john, joinArgs, token } = await challengeBea();
  expect(await run(joinArgs)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('PARLOUR_TOKEN'),
  });
  expect((await run([...joinArgs, '--decline', '--token', token])).code).toBe(0);
  expect((await john.ended).stdout).toContain('Bea declines the challenge');
});

it("sends PARLOUR_TOKEN to an invitation's server only after a yes", async () => {
  const { john, joinArgs, token } = await challengeBea();
  const env = { PARLOUR_TOKEN: token };
  for (const args of [joinArgs, [...joinArgs, '--decline']]) {
    expect(await run(args, { env, input: 'n\n' })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('was not sent'),
    });
  }
  expect((await run([...joinArgs, '--decline'], { env, input: 'y\n' })).code).toBe(0);
  expect((await john.ended).stdout).toContain('Bea declines the challenge');
});
