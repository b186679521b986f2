import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { serve } from '../support/process.js';
import {
  button,
  expectSound,
  startWebServer,
  statusShows,
  visit,
  visitNewGame,
} from '../support/web.js';

const LOST =
  /ERR_(CONNECTION_(REFUSED|RESET|CLOSED)|INCOMPLETE_CHUNKED_ENCODING|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)/;
const MARKUP = '<img src=x onerror=alert(1)>';

async function mark(page, cell) {
  await statusShows(page, 'Your turn');
  await button(page, `${cell}: empty`).click();
}

const movesOn = (page) => page.getByRole('log', { name: 'Moves' }).locator('p');

it('lets two browsers play through an invitation, and across a crash of the server', async () => {
  const server = await serve();
  const ann = await visit(server, '/tic-tac-toe', { allowed: LOST });
  await ann.getByLabel('Friends online').check();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('Clock').selectOption({ label: '5 minutes a move' });
  await button(ann, 'Get a link').click();
  const link = await ann.getByLabel('Send this link').inputValue();
  await expectSound(ann, 'invitation');

  const bea = await visit(server, link, { allowed: LOST, refusals: 1 });
  await bea.getByLabel('Your name').fill('ann');
  await button(bea, 'Take a seat').click();
  expect(await bea.getByRole('alert').innerText()).toMatch(/already has a seat/);
  expect(await bea.getByLabel('Your name').inputValue()).toBe('ann');
  await expectSound(bea, 'joining');
  await bea.getByLabel('Your name').fill(MARKUP);
  await bea.keyboard.press('Enter');

  await mark(ann, 'Top left');
  await mark(bea, 'Centre');
  await bea.getByLabel('Message').fill(`Good luck ${MARKUP}`);
  await bea.keyboard.press('Enter');
  await ann.getByRole('log', { name: 'Chat' }).getByText(`Good luck ${MARKUP}`).waitFor();
  await statusShows(ann, 'Your turn');

  await server.stop('SIGKILL');
  await ann.getByText('Connection lost').waitFor();
  await button(ann, 'Top: empty').dblclick();
  await serve({ cwd: server.cwd, env: { PORT: server.port } });
  await mark(bea, 'Bottom');
  await ann.getByText('Connection lost').waitFor({ state: 'hidden' });

  await bea.reload();
  const watcher = await visit(server, link);
  await statusShows(watcher, 'Waiting for Ann');
  await expectSound(ann, 'playing-apart');
  await mark(ann, 'Top right');
  for (const page of [ann, bea, watcher]) {
    await statusShows(page, 'Ann wins');
    await expect.poll(() => movesOn(page).count()).toBe(5);
    expect(await page.locator('img[src="x"]').count()).toBe(0);
  }
  expect(await button(watcher, 'Rematch').count()).toBe(0);

  await button(ann, 'Rematch').click();
  await button(bea, 'Accept the rematch').click();
  await mark(bea, 'Centre');
  await mark(ann, 'Top');
  await button(ann, 'Resign').click();
  await button(ann, 'Yes, resign').click();
  await statusShows(bea, `${MARKUP} wins`);
});

it('keeps a line of chat, a first hand and a leaver apart from who sits there later', async () => {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  const ann = await visitNewGame(server, {
    type: 'texas-holdem',
    players: ['Ann', { open: true }, { open: true }],
  });
  const id = ann.url().split('/').at(-1);
  await ann.getByLabel('Send this link').waitFor();
  const bob = await client.join(id, { name: 'Bob' });
  await client.say(bob, { text: 'Bye' });
  await client.quit(bob);
  for (const name of ['Cy', 'Di']) await client.join(id, { name });

  await ann.getByText('Hand 1: Di has the button').waitFor();
  await ann.getByText(/^Ann is dealt/).waitFor();
  expect(await ann.getByRole('log', { name: 'Chat' }).innerText()).toMatch(
    /^Somebody who left\s*Bye$/,
  );
  await button(ann, 'Leave').click();
  await button(ann, 'Yes, leave').click();
  await statusShows(ann, 'You have left');
  expect(await button(ann, 'Leave').count()).toBe(0);
});
