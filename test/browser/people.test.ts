import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { button, expectSound, startWebServer, visit } from '../support/web.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const X_WINS = [0, 3, 1, 4, 2];
const O_WINS = [0, 3, 1, 4, 8, 5];
const DRAW = [0, 1, 2, 4, 3, 5, 7, 6, 8];

async function play(client, players, cells) {
  const game = await client.createGame({ type: 'tic-tac-toe', players });
  for (const [turn, cell] of cells.entries())
    await client.move(game, { seat: turn % 2, move: { type: 'place', cell } });
}

/** The account named `MARKUP` loses a rated game of chess to the account Bea. */
async function playRated(client) {
  const [loser, winner] = await Promise.all(
    [MARKUP, 'Bea'].map(async (name) =>
      client.as((await client.signUp({ name, password: 'a long password' })).token),
    ),
  );
  const { id } = await loser.createGame({
    type: 'chess',
    players: [{ me: true }, { open: true }],
    rated: true,
    clock: { initialSeconds: 600 },
  });
  await winner.join(id);
  for (const [turn, notation] of ['f3', 'e5', 'g4', 'Qh4#'].entries())
    await [loser, winner][turn % 2].move(id, { move: { type: 'move', notation } });
}

const squeezed = (texts) => texts.map((text) => text.replaceAll(/\s+/g, ' ').trim());

/** Waits until the rows of a table or list read so. */
const expectRows = (rows, texts) =>
  expect.poll(async () => squeezed(await rows.allInnerTexts()), { timeout: 20_000 }).toEqual(texts);

const tableRows = (page, name) => page.getByRole('table', { name }).locator('tbody tr');
const listRows = (page, name) => page.getByRole('list', { name }).getByRole('listitem');
const expectNoMarkup = async (page) => expect(await page.locator('img[src=x]').count()).toBe(0);

it('finds a player and shows their record, with names as text', async () => {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  for (const cells of [X_WINS, X_WINS, DRAW, O_WINS]) await play(client, [MARKUP, 'Ann'], cells);
  const page = await visit(server, '/players');
  await expectRows(listRows(page, 'Players'), [`${MARKUP} Guest`, 'Ann Guest']);
  await expectSound(page, 'players');

  await page.getByLabel('Search by name').fill('<img src=x>');
  await page.getByText('No name begins with “<img src=x>”.').waitFor();
  await expectNoMarkup(page);
  await page.getByLabel('Search by name').fill('<IM');
  await expectRows(listRows(page, 'Players'), [`${MARKUP} Guest`]);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');

  await page.getByRole('heading', { name: MARKUP }).waitFor();
  await expectRows(listRows(page, 'Results by game'), ['Tic-tac-toe 2 won 1 drawn 1 lost']);
  await expectRows(tableRows(page, 'Head to head'), ['Ann Guest 2 1 1 4']);
  const recent = page.locator('section', { hasText: 'Recent games' }).getByRole('listitem');
  await recent.nth(3).waitFor();
  expect(await recent.first().innerText()).toContain(MARKUP);
  await expectNoMarkup(page);
  await expectSound(page, 'player');

  await page.goBack();
  expect(await page.getByLabel('Search by name').inputValue()).toBe('<IM');
});

it('ranks by rating, and says how to get on an empty board', async () => {
  const server = await startWebServer();
  await playRated(new ParlourClient(server));
  const page = await visit(server, '/leaderboards');
  await page.getByText('To get on it, finish a game.').waitFor();
  await page.getByRole('link', { name: 'Chess' }).press('Enter');
  await expectRows(tableRows(page, 'Leaderboard'), [
    expect.stringMatching(/^1 Bea Account 1 1 0 0 \d+$/),
    expect.stringContaining(`2 ${MARKUP} Account 1 0 0 1`),
  ]);
  await expectNoMarkup(page);
  expect(await page.locator(':focus').innerText()).toBe('Chess');
  await expectSound(page, 'leaderboard');

  await page.getByRole('radio', { name: 'Guests' }).check();
  await page.getByText('To get on it, sign in').waitFor();
  await page.getByRole('radio', { name: 'Guests' }).press('ArrowLeft');
  await page.getByRole('link', { name: 'Bea' }).click();
  await expectRows(tableRows(page, 'Ratings'), [expect.stringMatching(/^Chess 1 \d+$/)]);
  await expectRows(tableRows(page, 'Head to head'), [`${MARKUP} Account 1 0 0 1`]);
  await expectNoMarkup(page);
});

it('ranks a game of luck by wins, a page at a time', async () => {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  for (let pair = 0; pair < 11; pair += 1) {
    const game = await client.createGame({ type: 'dice', players: [`A${pair}`, { open: true }] });
    await client.quit(await client.join({ id: game.id }, { name: `B${pair}` }));
  }
  const page = await visit(server, '/leaderboards/dice?kind=guest');
  await button(page, 'Show more').click();
  await expectRows(tableRows(page, 'Leaderboard'), [
    ...Array(11).fill(expect.stringMatching(/^1 A\d+ Guest 1 0 0 1$/)),
    ...Array(11).fill(expect.stringMatching(/^12 B\d+ Guest 1 0 1 0$/)),
  ]);
});

it('has a page for an unknown player or leaderboard', async () => {
  const page = await visit(await startWebServer(), '/players/nobody', { refusals: 1 });
  expect(await page.getByRole('heading').innerText()).toBe('There is no such player');
  await page.goto('/leaderboards/go');
  await page.getByRole('heading', { name: 'There is no such leaderboard' }).waitFor();
});
