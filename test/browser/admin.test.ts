import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { databaseUrlOf } from '../support/database.js';
import { collect } from '../support/players-under-load.js';
import {
  button,
  doubleTap,
  expectSound,
  PHONE,
  startWebServer,
  statusShows,
  visit,
} from '../support/web.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const password = 'a long password';

function visitAs(server, session, path) {
  const localStorage = [{ name: 'parlour.session', value: JSON.stringify(session) }];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  return visit(server, path, { ...PHONE, storageState });
}

const link = (page, name) => page.getByRole('link', { name, exact: true });
const group = (page, name) => page.getByRole('group', { name, exact: true });

/** Neither half of a double tap on a button gets past its question. */
async function confirm(area, word) {
  await doubleTap(button(area, word));
  await doubleTap(button(area, `Yes, ${word.toLowerCase()}`));
}

it('lets an admin clean up after a spammer from a phone, each act once', async () => {
  const server = await startWebServer();
  const anybody = new ParlourClient(server);
  const [annIn, bobIn] = [
    await anybody.signUp({ name: 'Ann', password }),
    await anybody.signUp({ name: 'Spam Bob', password }),
  ];
  await setAdmin(databaseUrlOf(server.file), 'Ann', true);
  const [ann, bob] = [anybody.as(annIn.token), anybody.as(bobIn.token)];
  const newGame = (visibility) => bob.createGame({ players: [{ me: true }, 'Tom'], visibility });
  const [chatty, hidden] = [await newGame('public'), await newGame('private')];
  await newGame('unlisted');
  for (const text of [MARKUP, 'Visit spam.example']) await bob.say(chatty.id, { text });
  await ann.report({ gameId: chatty.id, line: 1, reason: 'spam' });
  await ann.report({ playerId: bobIn.player.id });
  const cup = { name: 'Spam cup', type: 'chess', format: 'swiss', visibility: 'private' };
  const tournament = await bob.tournaments.create(cup);

  const stranger = await visitAs(server, bobIn, '/account');
  await stranger.getByLabel('Manage webhooks and users').waitFor();
  expect(await stranger.getByText(/admin/i).count()).toBe(0);
  await stranger.goto('/account/admin/log');
  await statusShows(stranger, 'This page is for admins');
  await stranger.close();

  const page = await visitAs(server, annIn, '/account');
  const open = (section) => link(page.getByRole('navigation', { name: 'Admin' }), section).tap();
  async function look(name) {
    await expectSound(page, `admin-${name}`);
    await page.setViewportSize(PHONE.viewport);
  }

  expect(await page.getByLabel('Act as an admin').isChecked()).toBe(false);
  await page.getByLabel('Act as an admin').check();
  await page.getByLabel('Name of the key').fill('Cleaner');
  await button(page, 'Create a key').tap();
  const { admin } = anybody.as(await page.getByLabel('The key for Cleaner').inputValue());

  await link(page, 'Admin').tap();
  await page.getByText(MARKUP).waitFor();
  await look('reports');
  await confirm(page, 'Remove the line');
  await page.getByText(MARKUP).waitFor({ state: 'detached' });
  await confirm(page, 'Close');
  await statusShows(page, 'No report is open');

  await open('Games');
  await page.getByRole('searchbox').fill(`${server.url}/dice/${chatty.id}`);
  await expect.poll(() => page.getByRole('link', { name: 'Spam Bob' }).count()).toBe(1);
  await page.getByRole('link', { name: 'Spam Bob' }).tap();
  await group(page, 'Line 1').getByText('Removed').waitFor();
  await look('game');
  await confirm(group(page, 'Line 2'), 'Remove the line');
  await group(page, 'Line 2').getByText('Removed').waitFor();
  await confirm(page, 'Abandon');
  await expect.poll(() => ann.game(chatty.id)).toMatchObject({ status: 'abandoned' });

  expect((await page.goto(`/account/admin/games/${hidden.id}`)).status()).toBe(200);
  await confirm(page, 'Remove the game');
  await statusShows(page, 'The game was removed');

  await open('Tournaments');
  await page.getByRole('searchbox').fill(tournament.id);
  await confirm(group(page, 'Spam cup'), 'Remove');
  await statusShows(page, 'Removed the tournament and 0 games');

  await open('Players');
  await page.getByLabel('first letters').fill('spam');
  await link(page, 'Spam Bob').tap();
  await page.getByLabel('New name').fill('Bob');
  await confirm(page, 'Rename');
  await page.getByRole('heading', { name: 'Bob', exact: true }).waitFor();
  await confirm(page, 'Reset the password');
  const fresh = { name: 'Bob', password: await page.getByLabel('The new password').inputValue() };
  await page.getByLabel('Reason for a ban').fill(MARKUP);
  await look('player');
  await button(page, 'Done').tap();
  expect(await page.getByLabel('The new password').count()).toBe(0);
  await confirm(page, 'Ban');
  await statusShows(page, 'banned');
  await expect(anybody.signIn(fresh)).rejects.toThrow(MARKUP);
  await doubleTap(button(page, 'Unban'));
  await button(page, 'Ban').waitFor();
  await anybody.signIn(fresh);
  await confirm(page, 'Remove all their games');
  await statusShows(page, 'Removed 2 games.');
  expect(await collect(admin.games())).toEqual([]);

  await open('Invitations');
  await doubleTap(button(page, 'Create an invitation'));
  expect(await page.getByLabel('The link to sign up by').inputValue()).toMatch(
    `${server.url}/account?invitation=`,
  );

  await open('Log');
  await page.getByText('Ann banned a player: Bob').waitFor();
  await look('log');
  expect((await collect(admin.log())).map(({ action }) => action).reverse()).toEqual([
    'grant-admin',
    'remove-chat-line',
    'close-report',
    'remove-chat-line',
    'abandon-game',
    // A running game is abandoned on its way out.
    'abandon-game',
    'remove-game',
    'remove-tournament',
    'rename',
    'reset-password',
    'ban',
    'unban',
    'remove-games',
    'create-invitation',
  ]);
});
