import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { button, expectSound, startWebServer, statusShows, visit } from '../support/web.js';

const PGN = `[White "Fool"]\n[Black "Sage"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White "Slip"]\n\n1. e4 e5 2. Ke3 *\n`;

const panel = (page, name) =>
  page.locator('section').filter({ has: page.getByRole('heading', { name }) });

it('filters the history through its address, shows more, and imports a file', async () => {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  for (let count = 0; count < 21; count += 1) await client.createGame({ players: ['Ann', 'Bea'] });
  await client.quit(await client.createGame({ type: 'tic-tac-toe', players: ['Cy', 'Di'] }), {
    seat: 0,
  });
  const page = await visit(server, '/history', { refusals: 1 });
  await statusShows(page, '20 games shown');
  await button(page, 'Show more').click();
  await statusShows(page, '22 games shown');
  await page.getByRole('link', { name: 'Players', exact: true }).click();
  await page.getByLabel('Search by name').waitFor();
  await page.goBack();
  await statusShows(page, '22 games shown');

  await page.getByLabel('Player', { exact: true }).fill('Cy');
  await page.keyboard.press('Enter');
  await statusShows(page, '1 game shown');
  await page.getByRole('combobox', { name: 'Result' }).selectOption('win');
  await page.waitForURL('/history?player=Cy&result=win');
  await page.reload();
  expect(await page.getByRole('link', { name: /Cy/ }).getAttribute('href')).toMatch(/replay$/);
  await page.getByLabel('Until').fill('2001-01-01');
  await statusShows(page, 'No game matches');

  await page.goto('/history?from=someday');
  await page.getByRole('alert').waitFor();
  await page.goto('/history?practice=true');
  await page
    .getByLabel('Choose a PGN file')
    .setInputFiles({ name: 'two.pgn', mimeType: 'text/plain', buffer: Buffer.from(PGN) });
  await statusShows(page, 'Kept 1 of 2 games');
  expect(await page.getByRole('log', { name: 'Not kept' }).innerText()).toContain('Ke3');
  await statusShows(page, '1 game shown');
  await expectSound(page, 'history');
});

it('keeps the lobby fresh, matches two guests, and lists their game', async () => {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  const page = await visit(server, '/lobby');
  await page.getByText('Nobody is waiting').waitFor();
  await client.createGame({ players: ['Hidden', { open: true }], visibility: 'unlisted' });
  await client.createGame({ type: 'chess', players: ['Cy', { open: true }] });
  await client.findMatch({ type: 'tic-tac-toe', name: 'Ann' });
  await panel(page, 'Waiting for a player').getByRole('link', { name: /Ann/ }).waitFor();
  expect(await page.getByText('Hidden').count()).toBe(0);

  await page.getByRole('combobox', { name: 'Game' }).selectOption('tic-tac-toe');
  await page.getByLabel('Your name').fill('Bea');
  await page.keyboard.press('Enter');
  await statusShows(page, /Your turn|Waiting for Ann/);
  const sitting = page.url();
  await page.getByRole('link', { name: 'Lobby' }).click();
  await panel(page, 'Being played').getByRole('link', { name: /Bea/ }).waitFor();
  await expectSound(page, 'lobby');
  await panel(page, 'Being played').getByRole('link').click();
  await page.waitForURL(sitting);
});
