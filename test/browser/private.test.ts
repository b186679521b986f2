import { expect, it } from 'vitest';
import { button, expectSound, moveBy, startWebServer, statusShows, visit } from '../support/web.js';

const isMissing = (page, thing) =>
  page.getByRole('heading', { name: `There is no such ${thing}` }).waitFor();

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return (await (await file.createReadStream()).toArray()).join('');
}

it('plays a private game by its link, and shows a stranger nothing', async () => {
  const server = await startWebServer();
  const ann = await visit(server, '/tic-tac-toe');
  await ann.getByLabel('Friends online').check();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('Private').check();
  await button(ann, 'Get a link').click();
  const link = await ann.getByLabel('Send this link').inputValue();
  const [address] = link.split('#invitation=');
  await isMissing(await visit(server, address, { refusals: 1 }), 'game');

  const bea = await visit(server, link);
  await bea.getByLabel('Your name').fill('Bea');
  expect(bea.url()).toBe(address);
  await expectSound(bea, 'private-invitation');
  await button(bea, 'Take a seat').click();
  // Taking the first empty cell each time gives Ann a diagonal.
  for (const page of [ann, bea, ann, bea, ann, bea, ann]) {
    await statusShows(page, 'Your turn');
    const free = page.getByRole('button', { name: /: empty$/ }).first();
    await moveBy(page, () => free.click());
  }
  await bea.getByRole('link', { name: 'Replay and review' }).click();
  expect(await download(bea, 'Text')).toContain('Ann wins');
});

it('runs a private tournament whose organiser watches its games', async () => {
  const server = await startWebServer();
  const organiser = await visit(server, '/lobby/tournaments/new', { refusals: 1 });
  await organiser.getByLabel('Private').check();
  await organiser.locator('button[type=submit]').click();
  const link = await organiser.getByLabel('The link to join by').inputValue();
  await isMissing(await visit(server, link.split('#')[0], { refusals: 1 }), 'tournament');

  const players = [];
  for (const name of ['Al', 'Bo']) {
    const page = await visit(server, link);
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join').click();
    await button(page, 'Withdraw').waitFor();
    players.push(page);
  }
  await button(organiser, 'Start').click();
  await button(organiser, 'Yes, start').click();
  const game = await players[0].getByRole('link', { name: 'Go to your game' }).getAttribute('href');
  expect(await download(organiser, 'Download the table (CSV)')).toContain('Bo');
  await organiser.goto(game);
  await organiser.getByRole('heading', { name: 'Moves' }).waitFor();
});
