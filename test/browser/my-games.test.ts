import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import {
  button,
  doubleTap,
  expectSound,
  PHONE,
  startWebServer,
  statusShows,
  visit,
} from '../support/web.js';

// The page asks for its games every five seconds, and a title must not wait for that.
const BEFORE_NEXT_POLL = { timeout: 4_000 };

const PASSWORD = 'a long password';
const POLL_MS = 5000;

const rowsIn = (page, name) =>
  page
    .locator('section')
    .filter({ has: page.getByRole('heading', { name, exact: true }) })
    .getByRole('listitem');

const place = (cell) => ({ move: { type: 'place', cell } });

/** Options for `visit`: a phone that has these values stored. */
function phoneWith(server, values) {
  const localStorage = Object.entries(values).map(([name, value]) => ({
    name: `parlour.${name}`,
    value: JSON.stringify(value),
  }));
  return {
    ...PHONE,
    storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] },
  };
}

/** Unlisted tic-tac-toe between the guests Ann, who starts, and Bea. */
async function friendsGame(client) {
  const order = { type: 'tic-tac-toe', players: ['Ann', { open: true }], visibility: 'unlisted' };
  const { id, token } = await client.createGame(order);
  return { ann: { id, token }, bea: await client.join(id, { name: 'Bea' }) };
}

async function signUp(server, name) {
  const session = await new ParlourClient(server).signUp({ name, password: PASSWORD });
  return { session, client: new ParlourClient(server).as(session.token) };
}

it("finds a guest's games, counts the turns, and asks for a finished game once", async () => {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  const [oldest, rematched] = [await friendsGame(client), await friendsGame(client)];
  await client.move(oldest.ann, place(0));
  await client.quit(rematched.bea);
  await client.rematch(rematched.bea);
  const finished = [];
  for (let count = 0; count < 24; count += 1) {
    const { id, token } = await client.createGame({ type: 'tic-tac-toe', players: ['Cy', 'Di'] });
    await client.quit({ id, token }, { seat: 0 });
    finished.unshift({ id, token });
  }
  const seats = [...finished, rematched.ann, oldest.ann];
  const page = await visit(server, '/', phoneWith(server, { seats }));
  await doubleTap(page.getByRole('link', { name: 'My games' }));
  await rowsIn(page, 'Running').filter({ hasText: 'Waiting for Bea' }).waitFor();
  await rowsIn(page, 'Waiting for your answer').filter({ hasText: 'rematch' }).waitFor();
  expect(await page.title()).toBe('(1) My games · Parlour');

  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.clock.install();
  await page.reload();
  await client.move(oldest.bea, place(4));
  await page.clock.fastForward(POLL_MS);
  await rowsIn(page, 'Your turn').waitFor();
  await page.getByRole('link', { name: 'My games, 2 waiting for you' }).waitFor();
  expect(finished.filter(({ id }) => asked.some((url) => url.includes(id)))).toEqual([]);

  // Back finds the rows that were loaded, and the place among them.
  const rows = rowsIn(page, 'Finished');
  await doubleTap(button(page, 'Show more'));
  expect(await rows.count()).toBe(20);
  await rows.last().scrollIntoViewIfNeeded();
  const top = await page.evaluate('scrollY');
  await rows.last().tap();
  await page.waitForURL(`/tic-tac-toe/${finished[19].id}/replay`);
  await page.goBack();
  await expect.poll(() => page.evaluate('scrollY')).toBe(top);
  expect(await rows.count()).toBe(20);

  await rowsIn(page, 'Your turn').tap();
  await statusShows(page, 'Your turn');
  expect(await page.title()).toMatch(/^\(2\) Your turn/);
  await page.getByRole('button', { name: /bottom right/i }).tap();
  await expect.poll(() => page.title(), BEFORE_NEXT_POLL).toMatch(/^\(1\) Waiting for Bea/);
  await page.getByRole('link', { name: 'My games' }).tap();
  await rowsIn(page, 'Running').waitFor();
  expect(await rows.count()).toBe(10);
  await expectSound(page, 'my-games');
});

it('makes room for a new seat by forgetting a finished game, not a running one', async () => {
  const server = await startWebServer();
  const running = await friendsGame(new ParlourClient(server));
  const ended = Array.from({ length: 499 }, (_, index) => `ended-${index}`);
  const seats = [...ended.map((id) => ({ id, token: 'spent' })), running.ann];
  const notes = Object.fromEntries(ended.map((id) => [id, {}]));
  const stored = { seats, ended, 'guest-games': notes };
  const page = await visit(server, '/tic-tac-toe', phoneWith(server, stored));
  await button(page, 'Play').tap();
  await page.waitForURL('/tic-tac-toe/*');
  await page.getByRole('link', { name: 'My games' }).tap();
  await rowsIn(page, 'Your turn').filter({ hasText: 'Bea' }).waitFor();
  expect(await page.evaluate("JSON.parse(localStorage['parlour.seats']).length")).toBe(500);
});

it("shows an account's games on a new device, and leads to its chips", async () => {
  const server = await startWebServer();
  const [ann, bea] = [await signUp(server, 'Ann'), await signUp(server, 'Bea')];
  const withBea = async (order) => {
    const players = [{ me: true }, { open: true }];
    const { id } = await ann.client.createGame({ players, visibility: 'unlisted', ...order });
    await bea.client.join(id);
    return id;
  };
  const won = await withBea({ type: 'connect-four' });
  await bea.client.quit(won);
  await bea.client.rematch(won);
  const table = await withBea({ type: 'texas-holdem', options: { buyIn: 9700 }, wallet: true });
  await bea.client.createGame({ type: 'chess', players: [{ me: true }, { account: 'Ann' }] });
  const asGuest = await friendsGame(new ParlourClient(server));

  const device = phoneWith(server, { session: ann.session, seats: [asGuest.ann] });
  const page = await visit(server, '/lobby/mine', { ...device, refusals: 1 });
  await rowsIn(page, 'Your turn').filter({ hasText: 'Tic-tac-toe' }).waitFor();
  await rowsIn(page, 'Finished').filter({ hasText: 'Bea resigned' }).waitFor();
  const invitations = rowsIn(page, 'Waiting for your answer').getByRole('link');
  expect(await invitations.first().innerText()).toMatch(/Chess.*No clock.*You are challenged/s);
  expect(await invitations.last().getAttribute('href')).toBe(`/connect-four/${won}`);

  await page.goto(`/players/${bea.session.player.id}`);
  expect(await page.getByRole('link', { name: 'Challenge' }).getAttribute('href')).toBe(
    '/chess?challenge=Bea',
  );
  await page.getByRole('link', { name: '1 game against Ann' }).tap();
  await page.getByRole('heading', { name: 'Bea against Ann' }).waitFor();
  await page.locator(`a[href="/connect-four/${won}/replay"]`).waitFor();
  await expectSound(page, 'head-to-head');

  await page.goto('/account');
  await doubleTap(button(page, 'Top up'));
  await page.getByRole('alert').waitFor();
  await page.getByRole('list', { name: 'Tables with your chips' }).getByRole('link').tap();
  await page.waitForURL(`/texas-holdem/${table}`);
  await button(page, 'Leave').tap();
  await button(page, 'Yes, leave').tap();
  await expect.poll(async () => (await ann.client.me()).chipsAtTables).toBe(0);
  await page.goBack();
  await page.getByRole('link', { name: 'Cash-out' }).tap();
  await page.waitForURL(`/texas-holdem/${table}/replay`);

  await page.goBack();
  await button(page, 'Sign out').tap();
  await expect.poll(() => page.title(), BEFORE_NEXT_POLL).toMatch(/^\(1\) /);
  expect(await page.evaluate("localStorage['parlour.account-games']")).toBe('null');
});

// Runs in each page. A headless page is never hidden, and has no loudspeaker to listen to.
function listenIn() {
  Object.assign(globalThis, { notes: [], notices: [], isHidden: false });
  Object.defineProperty(globalThis.document, 'hidden', { get: () => globalThis.isHidden });
  const spy = (owner, name, hear) => {
    const real = owner.prototype[name];
    owner.prototype[name] = function (...given) {
      hear(this, ...given);
      return real.apply(this, given);
    };
  };
  spy(globalThis.OscillatorNode, 'start', (tone) => globalThis.notes.push(tone.frequency.value));
  spy(globalThis.ServiceWorkerRegistration, 'showNotification', (_, title, { body }) =>
    globalThis.notices.push(`${title}. ${body}`),
  );
}

it('sounds each event until switched off, and notifies once for two hidden tabs', async () => {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  const { ann, bea } = await friendsGame(client);
  const options = { ...phoneWith(server, { seats: [ann] }), permissions: ['notifications'] };
  const page = await visit(server, '/lobby/mine', options);
  await doubleTap(button(page, 'Notify me of my turn'));
  await button(page, 'Stop notifications').waitFor();
  await page.context().addInitScript(listenIn);
  const other = await page.context().newPage();
  await other.goto('/lobby');
  await page.reload();
  await rowsIn(page, 'Your turn').tap();
  await statusShows(page, 'Your turn');

  const inBoth = async (code) => [await page.evaluate(code), await other.evaluate(code)].flat();
  const heard = async (count) => {
    await page.waitForFunction((least) => globalThis.notes.length >= least, count);
    expect(await page.evaluate('notes.splice(0)')).toHaveLength(count);
  };
  const annPlays = async (cell) => {
    await client.move(ann, place(cell));
    await statusShows(page, 'Waiting for Bea');
    await expect.poll(() => other.title(), BEFORE_NEXT_POLL).toMatch(/^Lobby/);
  };
  await annPlays(0);
  await heard(1);
  await other.evaluate('isHidden = true');
  await client.move(bea, place(3));
  await heard(2);
  await expect.poll(() => other.title(), BEFORE_NEXT_POLL).toMatch(/^\(1\) Lobby/);
  await client.say(bea, { text: 'Hello' });
  await heard(1);

  const sound = page.getByRole('switch', { name: 'Sound' });
  await doubleTap(sound);
  expect(await other.evaluate("localStorage['parlour.sound']")).toBe('false');
  await annPlays(1);
  await page.evaluate('isHidden = true');
  await client.move(bea, place(4));
  const shown = async () => {
    const [worker] = await globalThis.navigator.serviceWorker.getRegistrations();
    return (await worker?.getNotifications())?.length;
  };
  // A hidden tab waits half a second, and then has a service worker to start.
  const notifications = () => expect.poll(() => page.evaluate(shown), { timeout: 15_000 });
  await notifications().toBe(1);
  expect(await page.evaluate('notes')).toEqual([]);

  await sound.tap();
  await heard(1);
  await client.move(ann, place(2));
  await heard(3);
  await notifications().toBe(0);
  expect(await inBoth('notices')).toEqual(['Your turn. Tic-tac-toe: Ann, Bea']);
});
