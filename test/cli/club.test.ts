import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { PASSWORD } from '../support/api.js';
import { expectOneLine, run } from '../support/process.js';
import { startTestServer } from '../support/server.js';

it('founds a club at the console, and plays there as a member', async () => {
  const { url, file } = await startTestServer({
    signUps: 'invite',
    guests: 'off',
    reads: 'members',
  });
  const anybody = new ParlourClient({ url });
  const DATABASE_URL = `file:${file}`;
  const parlour = (args, PARLOUR_TOKEN = '', input = '') =>
    run([...args, '--url', url], { env: { PARLOUR_TOKEN }, input });

  const added = await run(['admin', 'add', ' Ann '], { env: { DATABASE_URL } });
  await setAdmin(DATABASE_URL, 'Ann', true);
  const ann = await anybody.signIn({
    name: 'Ann',
    password: added.stdout.trim().split(' ').at(-1),
  });
  const invited = await parlour(['admin', 'invite', '--uses', '2'], ann.token);
  const bea = await anybody.signUp({ name: 'Bea', password: PASSWORD, invitation: invited.stdout });

  expectOneLine(await parlour(['play']), /needs an account.*PARLOUR_TOKEN/);
  expectOneLine(await parlour(['tournament', '--bot', 'easy', '--bot', 'easy']), /members.*--mine/);

  // The first line agrees to send the token, and the second quits.
  const played = await parlour(['play', 'tic-tac-toe', '--bot', 'easy'], bea.token, 'y\nn\n');
  expect(played).toMatchObject({ code: 0, stderr: '' });
  const { value: game } = await anybody.as(bea.token).myGames().next();
  expect(game.players[0]).toMatchObject({ name: 'Bea', kind: 'account' });
  expect(game.outcome).not.toBeNull();
  expect((await parlour(['export'], bea.token)).stdout).toContain(game.id);
});
