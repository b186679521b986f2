import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { databaseUrlOf } from '../support/database.js';
import { expectSound, startWebServer, statusShows, visitNewGame } from '../support/web.js';

it('says at the table that the game was removed, and forgets it', async () => {
  const server = await startWebServer();
  const guest = new ParlourClient(server);
  const admin = { name: 'Admin', password: 'a long password' };
  await guest.signUp(admin);
  await setAdmin(databaseUrlOf(server.file), 'Admin', true);
  const { token } = await guest.signIn(admin);
  const order = { type: 'tic-tac-toe', players: ['Ann', 'Bea'] };
  // Whether the stream's last entry or a 404 brings the news is a race.
  const page = await visitNewGame(server, order, { refusals: null });
  await statusShows(page, /Ann/);

  await guest.as(token).admin.removeGame(page.url().split('/').at(-1));
  await page.getByRole('heading', { name: 'This game was removed' }).waitFor();
  await expectSound(page, 'removed-game');
  await page.getByRole('link', { name: /My games/ }).click();
  await page.getByRole('heading', { name: 'My games' }).waitFor();
  expect(await page.getByText('Bea').count()).toBe(0);
});
