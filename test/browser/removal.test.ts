import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { databaseUrlOf } from '../support/database.js';
import { intercept } from '../support/intercept.js';
import { expectSound, startWebServer, statusShows, visitNewGame } from '../support/web.js';

it('says at the table that the game was removed, and forgets it; so too of a tournament', async () => {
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

  // A game that is over has no stream left to bring the news.
  const over = await guest.createGame(order);
  await guest.quit(over);
  await page.goto(`/tic-tac-toe/${over.id}`);
  await page.getByRole('log', { name: 'Chat' }).waitFor();
  await guest.as(token).admin.removeGame(over.id);
  await page.getByRole('heading', { name: 'This game was removed' }).waitFor();

  // The page's reads of the cancelled tournament are held until it is gone.
  const cup = await guest.tournaments.create({ name: 'Cup', format: 'swiss', entrants: ['Cal'] });
  await page.goto(`/lobby/tournaments/${cup.id}`);
  await page.getByText('Cal', { exact: true }).waitFor();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await intercept(page, /\/entrants/, (route) => held.then(() => route.continue()));
  await guest.tournaments.cancel(cup);
  await page.getByText('Cancelled', { exact: true }).waitFor();
  await guest.as(token).admin.removeTournament(cup.id);
  release();
  await page.getByRole('heading', { name: 'There is no such tournament' }).waitFor();
});
