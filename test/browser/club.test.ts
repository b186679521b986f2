import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { addAccount } from '../../src/services/club/add-account.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { PASSWORD } from '../support/api.js';
import { button, expectSound, PHONE, startWebServer, visit } from '../support/web.js';

const field = (page, label) => page.getByLabel(label, { exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function enter(page, name, password) {
  await field(page, 'Name').fill(name);
  await field(page, 'Password').fill(password);
  await page.keyboard.press('Enter');
}

it('lets only the invited into a club, where everything then works', async () => {
  const server = await startWebServer({ signUps: 'invite', guests: 'off', reads: 'members' });
  const password = await addAccount(`file:${server.file}`, 'Ann');
  await setAdmin(`file:${server.file}`, 'Ann', true);

  const page = await visit(server, '/account/admin/invitations', { ...PHONE, refusals: 1 });
  await page.getByText('This server is for its members.').waitFor();
  expect(await page.getByRole('navigation').count()).toBe(0);
  await enter(page, 'Ann', password);
  await button(page, 'Create an invitation').click();
  const invitation = await field(page, 'The link to sign up by').inputValue();
  await page.getByText('1 of 1 left').waitFor();
  await expectSound(page, 'club-invitations');
  await page.setViewportSize(PHONE.viewport);
  await link(page, 'Ann').click();
  await button(page, 'Sign out').click();

  await page.goto(invitation);
  await enter(page, 'ann', PASSWORD);
  await page.getByRole('alert').filter({ hasText: 'has the name' }).waitFor();
  await expectSound(page, 'club-sign-up');
  await page.setViewportSize(PHONE.viewport);
  await enter(page, 'Bea', PASSWORD);
  await page.getByRole('heading', { name: 'Bea' }).waitFor();
  const avatar = page.locator('header .account img');
  await expect.poll(() => avatar.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await page.goto('/tic-tac-toe');
  await button(page, 'Play').waitFor();
  expect(await page.getByText(/at this screen|Your name/).count()).toBe(0);
  await button(page, 'Play').click();
  await page.getByRole('heading', { name: 'Moves' }).waitFor();
  const gameId = page.url().split('/').at(-1);

  await page.goto('/history');
  const saving = page.waitForEvent('download');
  await button(page, 'Games as CSV').click();
  const file = await saving;
  expect(file.suggestedFilename()).toMatch(/games.*\.csv$/);
  expect(readFileSync(await file.path(), 'utf8')).toContain(gameId);
  await expectSound(page, 'club-history');
});

it('shows a member their new name, and tells one who is banned why they are out', async () => {
  const server = await startWebServer({ reads: 'members' });
  const anybody = new ParlourClient(server);
  const ann = await anybody.signUp({ name: 'Ann', password: PASSWORD });
  const { player } = await anybody.signUp({ name: 'Rude', password: PASSWORD });
  await setAdmin(`file:${server.file}`, 'Ann', true);
  const { players } = anybody.as(ann.token).admin;

  // How many requests meet the ban depends on the page's polls.
  const page = await visit(server, '/chess', { ...PHONE, refusals: null });
  const signedOut = page.getByText('You have been signed out.');
  await button(page, 'Sign in').waitFor();
  expect(await signedOut.count()).toBe(0);
  await enter(page, 'Rude', PASSWORD);
  await link(page, 'Rude').waitFor();

  await players.update(player.id, { name: 'Cal' });
  await page.reload();
  await link(page, 'Cal').waitFor();
  await players.update(player.id, { name: 'Carl' });
  await link(page, 'Cal').click();
  await page.getByRole('heading', { name: 'Carl' }).waitFor();

  await players.update(player.id, { banned: true, reason: 'Spam' });
  await page.reload();
  await signedOut.waitFor();
  await enter(page, 'Carl', PASSWORD);
  await page
    .getByRole('alert')
    .filter({ hasText: /banned.*Spam/ })
    .waitFor();
});

it('lets a stranger look at a closed club without guests, and offers only to sign in', async () => {
  const server = await startWebServer({ signUps: 'closed', guests: 'off' });
  const anybody = new ParlourClient(server);
  const password = await addAccount(`file:${server.file}`, 'Ann');
  const ann = anybody.as((await anybody.signIn({ name: 'Ann', password })).token);
  const game = await ann.createGame({ players: [{ me: true }, { open: true }] });
  const cup = await ann.tournaments.create({ name: 'Cup', format: 'swiss' });

  const page = await visit(server, '/', PHONE);
  for (const [path, what] of [
    ['/lobby', 'find an opponent'],
    ['/history', 'import'],
    ['/lobby/tournaments/new', 'organise one'],
    [`/lobby/tournaments/${cup.id}`, 'join'],
    [`/dice/${game.id}`, 'take a seat'],
    ['/chess', 'play'],
  ]) {
    await page.goto(path);
    await link(page, `Sign in to ${what}`).waitFor();
    expect(await field(page, 'Your name').count()).toBe(0);
  }
  await expectSound(page, 'club-no-guests');
  await link(page, 'Sign in to play').click();
  await page.getByText('There are no sign-ups.').waitFor();
  expect(await page.getByRole('radio').count()).toBe(0);
  await enter(page, 'Ann', password);
  await button(page, 'Play').waitFor();
});
