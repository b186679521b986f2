import { expect, it, onTestFinished } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { openPage } from '../support/browser.js';
import { intercept } from '../support/intercept.js';
import {
  button,
  doubleTap,
  expectSound,
  expectTurnInView,
  PHONE,
  startWebServer,
  statusShows,
  visit,
  visitNewGame,
} from '../support/web.js';

const PASSWORD = 'correct horse battery';

const idOn = (page) => page.url().split('/').at(-1);
const faces = (page) => page.getByRole('img', { name: / of (clubs|diamonds|hearts|spades)$/ });

/** Unlike `visit`, it does not count refusals: each request under way when a session ends gets one. */
async function visitSignedIn({ url }, session, { type, id }) {
  const localStorage = [{ name: 'parlour.session', value: JSON.stringify(session) }];
  const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
  const { page, errors } = await openPage({ storageState, reducedMotion: 'reduce', ...PHONE });
  onTestFinished(() => expect(errors.filter((error) => !/status of 4/.test(error))).toEqual([]));
  await page.goto(`${url}/${type}/${id}`);
  return page;
}

it("goes by the server's clock, also after a restart and after the device's is set", async () => {
  // The server's clock stands still, 20 s ahead of the device's, which is stopped as well.
  const deviceTime = Date.now();
  let now = deviceTime + 20_000;
  const server = await startWebServer({ now: () => now });
  const order = { type: 'tic-tac-toe', players: ['Ann', 'Bea'], clock: { moveSeconds: 600 } };
  const page = await visitNewGame(server, order, { ...PHONE, allowed: /ERR_|status of 503/ });
  await page.clock.setFixedTime(deviceTime);
  await page.reload();
  // Half of the request's trip counts as time gone by.
  const clockShows = (pattern) =>
    expect.poll(() => page.getByRole('timer').innerText(), { timeout: 30_000 }).toMatch(pattern);
  await clockShows(/^(10:00|9:5[5-9])$/);

  now += 60_000;
  await page.clock.setFixedTime(deviceTime - 3_600_000);
  await clockShows(/^(9:00|8:5[5-9])$/);

  await server.close();
  await page.getByText('Connection lost').waitFor();
  await page.clock.setFixedTime(deviceTime + 3_600_000);
  await clockShows(/^0:00$/);
  // The server gives back the five minutes that it was down.
  now += 300_000;
  await startWebServer({
    now: () => now,
    file: server.file,
    port: Number(new URL(server.url).port),
  });
  await page.getByText('Connection lost').waitFor({ state: 'hidden' });
  await clockShows(/^(9:00|8:5[5-9])$/);
});

it('tells of a slow move, new chat, an absent opponent and an ended session', async () => {
  const server = await startWebServer();
  const anybody = new ParlourClient(server);
  const session = await anybody.signUp({ name: 'Ann', password: PASSWORD });
  const ann = anybody.as(session.token);
  const game = await ann.createGame({ type: 'chess', players: [{ me: true }, { open: true }] });
  const bea = await anybody.join(game.id, { name: 'Bea' });
  await anybody.say(bea, { text: 'Said before' });
  const page = await visitSignedIn(server, session, game);
  await page.getByRole('log', { name: 'Chat' }).getByText('Said before').waitFor();
  expect(await page.getByText('Said before').count()).toBe(1);

  await anybody.say(bea, { text: 'Good luck' });
  await expectTurnInView(page, [page.locator('.peek', { hasText: 'Bea Good luck' })], 'table-chat');

  for (const [field, refused, mended] of [
    [page.getByLabel('Message'), 'x'.repeat(501), 'Hello'],
    [page.getByLabel('Type a move'), 'e5', 'e4'],
  ]) {
    await field.fill(refused);
    await field.press('Enter');
    await page.getByRole('alert').waitFor();
    await field.fill(mended);
    await page.getByRole('alert').waitFor({ state: 'hidden' });
  }

  const held = [];
  await intercept(page, '**/moves', (route) => held.push(route));
  await page.keyboard.press('Enter');
  await statusShows(page, 'Sending your move');
  await expect.poll(() => held).toHaveLength(1);
  await held[0].continue();
  await statusShows(page, 'Waiting for Bea, who is away');

  await ann.signOut();
  const signIn = page.locator('.note', { hasText: 'You have been signed out' }).getByRole('link');
  await expectTurnInView(page, [signIn], 'table-signed-out');
  await signIn.tap();
  await page.getByLabel('Name').fill('Ann');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await button(page, 'Resign').waitFor();
  expect(idOn(page)).toBe(game.id);
});

it('lets the player to move resign at one screen, but not by a double tap', async () => {
  const order = { type: 'chess', players: ['Ann', 'Bea'], takebacks: true };
  const page = await visitNewGame(await startWebServer(), order, PHONE);
  await page.getByLabel('Type a move').fill('e4');
  await page.keyboard.press('Enter');
  await statusShows(page, "Bea's turn");
  const row = ['Hint', 'Take back', 'Resign', 'End the game'].map((name) => button(page, name));
  await expectTurnInView(page, row, 'table-one-screen');

  await doubleTap(button(page, 'Resign'));
  await expectTurnInView(page, [page.getByText('Bea resigns.')], 'table-resigning');
  await button(page, 'Yes, resign').tap();
  await statusShows(page, 'Bea resigned. Ann wins');
  await expectTurnInView(page, [button(page, 'Rematch')], 'table-over');
});

it("shares a screen between an account and a friend, with a third online, across a showdown's reload", async () => {
  const server = await startWebServer();
  const anybody = new ParlourClient(server);
  const session = await anybody.signUp({ name: 'Ann', password: PASSWORD });
  const game = await anybody.as(session.token).createGame({
    type: 'texas-holdem',
    players: [{ me: true }, { name: 'Bea', externalId: 'bea' }, { open: true }],
    options: { deal: 'when-ready' },
    hints: false,
  });
  const page = await visitSignedIn(server, session, game);
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.getByLabel('Send this link').waitFor();
  const cy = await anybody.join(game.id, { name: 'Cy' });
  await anybody.move(cy, { move: { type: 'fold' } });

  await page.getByText('Pass the screen to Ann').waitFor();
  // Neither has moved, so they can get out without a loss, also while the screen is covered.
  await button(page, 'Call off').waitFor();
  await button(page, "I'm ready").tap();
  await button(page, 'All-in').tap();
  await page.getByRole('button', { name: /^Raise to/ }).tap();
  await page.getByText('Pass the screen to Bea').waitFor();
  expect(await faces(page).count()).toBe(0);
  expect(await button(page, 'Call off').count()).toBe(0);
  await button(page, "I'm ready").tap();
  await button(page, 'Fold').tap();

  await statusShows(page, 'The hand is over');
  await page.reload();
  await page
    .getByText(/Ann wins \d+/)
    .first()
    .waitFor();
  await expectTurnInView(page, [button(page, 'Next hand')], 'table-showdown');
  expect(await button(page, "I'm ready").count()).toBe(0);
  await button(page, 'Leave').tap();
  await expectTurnInView(
    page,
    [page.getByText(/1,010/).and(page.locator('.actions p'))],
    'table-leaving',
  );
  await button(page, 'Stay').tap();

  await doubleTap(button(page, 'Next hand'));
  await statusShows(page, 'Waiting for Cy');
  await anybody.move(cy, { move: { type: 'ready' } });
  await page.getByText('Pass the screen to Ann').waitFor();
  expect(await faces(page).count()).toBe(0);
  // Without hints there are no odds either.
  expect(asked.filter((path) => path.endsWith('/hint'))).toEqual([]);
  await expectSound(page, 'table-hand-over');
});

it('lets two people call off, take back, and answer a rematch', async () => {
  const order = {
    type: 'tic-tac-toe',
    players: ['Ann', { open: true }],
    takebacks: true,
    hints: false,
  };
  const server = await startWebServer();
  const ann = await visitNewGame(server, order, PHONE);
  const bea = await visit(server, ann.url(), PHONE);
  await bea.getByLabel('Your name').fill('Bea');
  await button(bea, 'Take a seat').tap();
  await button(ann, 'Call off').waitFor();
  expect(await button(ann, 'Resign').or(button(ann, 'Hint')).count()).toBe(0);

  await button(ann, 'Centre: empty').tap();
  await button(ann, 'Resign').waitFor();
  await doubleTap(button(ann, 'Take back'));
  await expectTurnInView(bea, [button(bea, 'Accept'), button(bea, 'Decline')], 'table-takeback');
  await button(bea, 'Decline').tap();
  await ann.locator('.note', { hasText: /Bea declines/ }).waitFor();
  await button(ann, 'Take back').tap();
  await button(bea, 'Accept').tap();
  await button(ann, 'Centre: empty').waitFor();
  await bea.getByRole('log', { name: 'Moves' }).getByText('Ann takes back a move').waitFor();

  await doubleTap(button(bea, 'Call off'));
  await button(bea, 'Yes, call off').tap();
  await statusShows(ann, 'The game was called off');

  await button(ann, 'Rematch').tap();
  await statusShows(ann, 'Waiting for players');
  await ann.getByText('Kept seat').waitFor();
  await expectTurnInView(bea, [button(bea, 'Accept the rematch')], 'table-rematch-offered');
  await bea.getByLabel('Message').fill('Not tonight');
  await bea.keyboard.press('Enter');
  await expectTurnInView(
    ann,
    [ann.locator('.peek', { hasText: 'Bea Not tonight' })],
    'table-rematch',
  );
  await ann.getByLabel('Message').fill('Tomorrow, then');
  await ann.keyboard.press('Enter');
  await bea.getByRole('log', { name: 'Chat' }).getByText('Tomorrow, then').waitFor();
  await button(bea, 'Decline').tap();
  await statusShows(ann, 'The rematch was declined');
  await bea.getByText('The rematch was declined.').waitFor();
  expect(await button(bea, 'Rematch').count()).toBe(0);
});
