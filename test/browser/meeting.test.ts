// How people come to one table: the quick match, the menu's seats, challenges and signing in.
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { PASSWORD } from '../support/api.js';
import {
  button,
  doubleTap,
  expectSound,
  expectTurnInView,
  PHONE,
  startWebServer,
  statusShows,
  visit,
} from '../support/web.js';

const signUp = (server, name) => new ParlourClient(server).signUp({ name, password: PASSWORD });

function visitAs(server, session, path) {
  const localStorage = [{ name: 'parlour.session', value: JSON.stringify(session) }];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  return visit(server, path, { ...PHONE, storageState });
}

const termsOn = (page) =>
  page.getByRole('list', { name: 'Terms' }).getByRole('listitem').allInnerTexts();
const idOf = (page) => page.url().split('/').at(-1);
const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });

it('keeps a guest to one quick table, passes over one who has gone, and shows who is there', async () => {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  async function find(page) {
    await choose(page, 'Game', "Texas hold'em");
    await doubleTap(button(page, 'Find an opponent'));
    await page.waitForURL(/texas-holdem\/./);
    return idOf(page);
  }
  const presentIn = (id) =>
    expect.poll(async () => (await client.presence(id)).seats, { timeout: 30_000 });

  const ann = await visit(server, '/lobby', PHONE);
  const secondTab = await ann.context().newPage();
  await secondTab.goto('/lobby');
  const first = await find(ann);
  expect(await find(secondTab)).toBe(first);
  await secondTab.getByText('Keep this page open').waitFor();
  await secondTab.close();
  await expectSound(ann, 'quick-match');
  await presentIn(first).toEqual([0]);
  await ann.goto('/lobby');
  await presentIn(first).toEqual([]);

  const bea = await visit(server, '/lobby', PHONE);
  const second = await find(bea);
  expect((await client.game(first)).status).toBe('abandoned');
  expect(await find(ann)).toBe(second);
  expect(await client.game(second)).toMatchObject({
    status: 'active',
    options: { deal: 'when-ready' },
  });
  await ann.getByRole('img', { name: 'At the table' }).waitFor();
  await bea.goto('/');
  await ann.getByRole('img', { name: 'Away' }).waitFor();
});

it('seats a signed-in host, a friend at the screen, a guest online and a bot', async () => {
  const server = await startWebServer();
  const ann = await visitAs(server, await signUp(server, 'Ann'), '/dice');
  await button(ann, 'Play').waitFor();
  expect(await ann.getByText(/^(Level|Allow hints|Allow takebacks)$/).count()).toBe(0);

  await ann.goto('/scrabble');
  await ann.getByLabel('Seat by seat').tap();
  await choose(ann, 'Players', '4');
  await choose(ann, 'Seat 2', 'At this screen');
  await ann.getByLabel('Name 2').fill('Bea');
  await choose(ann, 'Seat 4', 'Easy bot');
  await choose(ann, 'Clock', '5 minutes a move');
  await ann.getByLabel('Allow hints').tap();
  await expectSound(ann, 'seat-by-seat');
  await doubleTap(button(ann, 'Get a link'));
  const link = await ann.getByLabel('Send this link').inputValue();

  const cy = await visit(server, link, PHONE);
  await cy.getByLabel('Your name').fill('Cy');
  expect(await termsOn(cy)).toEqual([
    '5 minutes a move',
    'Not rated',
    'English dictionary',
    'No hints',
  ]);
  await expectSound(cy, 'terms');
  await doubleTap(button(cy, 'Take a seat'));
  await button(ann, "I'm ready").tap();
  await button(ann, 'Pass').tap();
  await button(ann, /^Yes/).tap();
  await ann.getByText(/Pass the screen to Bea/).waitFor();
  await button(ann, "I'm ready").tap();
  await button(ann, 'Pass').tap();
  await button(ann, /^Yes/).tap();
  await statusShows(cy, 'Your turn');
  const { players } = await new ParlourClient(server).game(idOf(cy));
  expect(players.map(({ kind }) => kind)).toEqual(['account', 'guest', 'guest', 'bot']);
});

it('challenges by name, and leads back from signing in to accept or decline', async () => {
  const server = await startWebServer();
  const [annSession, beaSession] = [await signUp(server, 'Ann'), await signUp(server, 'Bea')];
  const ann = await visitAs(server, annSession, `/players/${beaSession.player.id}`);
  await ann.getByRole('link', { name: 'Challenge' }).tap();
  await choose(ann, 'Game', 'Connect four');
  await ann.waitForURL('/connect-four?challenge=Bea');
  await ann.getByLabel('Allow takebacks').tap();
  await expectSound(ann, 'challenge-menu');
  await doubleTap(button(ann, 'Challenge'));
  await ann.getByText('Waiting for Bea to accept').waitFor();

  const bea = await visit(server, ann.url(), PHONE);
  await bea.getByText('A seat is kept for Bea').waitFor();
  expect(await button(bea, 'Take a seat').count()).toBe(0);
  await bea.getByRole('link', { name: 'Sign in to take your seat' }).tap();
  await bea.getByLabel('Name').fill('Bea');
  await bea.getByLabel('Password').fill(PASSWORD);
  await doubleTap(button(bea, 'Sign in'));
  await button(bea, 'Decline').waitFor();
  expect(await termsOn(bea)).toEqual([
    'No clock',
    'Not rated',
    'Hints allowed',
    'Takebacks allowed',
  ]);
  await expectSound(bea, 'challenged');
  await doubleTap(button(bea, 'Accept'));
  await statusShows(ann, 'Your turn');

  const client = new ParlourClient(server).as(annSession.token);
  const { id } = await client.createGame({
    type: 'texas-holdem',
    players: [{ me: true }, { account: 'Bea' }],
    options: { smallBlind: 25, bigBlind: 50, buyIn: 5_000 },
    clock: { moveSeconds: 900 },
    rated: true,
  });
  await bea.goto(`/texas-holdem/${id}`);
  await button(bea, 'Decline').waitFor();
  expect(await termsOn(bea)).toEqual(
    expect.arrayContaining(['15 minutes a move', 'Blinds 25 and 50', 'Buy-in 5,000 chips']),
  );
  await doubleTap(button(bea, 'Decline'));
  await statusShows(bea, /declined/i);

  await bea.goto('/account?next=//localhost/lobby');
  await button(bea, 'Sign out').waitFor();
});

it('shows the terms of a rated table in the lobby, and leads back to it from signing up', async () => {
  const server = await startWebServer();
  const { token } = await signUp(server, 'Ann');
  await new ParlourClient(server).as(token).createGame({
    type: 'chess',
    players: [{ me: true }, { open: true }],
    clock: { initialSeconds: 900, incrementSeconds: 0 },
    rated: true,
  });
  const page = await visit(server, '/texas-holdem', PHONE);
  await expectTurnInView(page, [button(page, 'Play')], 'long-menu');
  await page.goto('/lobby');
  await page.getByRole('link', { name: /15 minutes each.*Rated.*No hints/ }).tap();
  await page.getByRole('link', { name: 'Sign in to take a seat' }).tap();
  await page.getByLabel('I am new').tap();
  await page.getByLabel('Name').fill('Bea');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign up').tap();
  await button(page, 'Take a seat').tap();
  await statusShows(page, 'Waiting for Ann');
});
