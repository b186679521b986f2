import { Webhook } from 'standardwebhooks';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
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
import { startReceiver } from '../support/receiver.js';

const MARKUP = '<img src=x onerror=alert(1)>';

const item = (page, name) => page.getByRole('group', { name, exact: true });
const alertShows = (page, text) => page.getByRole('alert').filter({ hasText: text }).waitFor();

async function accountOnPhone(serverOptions, options) {
  const server = await startWebServer(serverOptions);
  const client = new ParlourClient(server);
  const session = await client.signUp({ name: 'Ann', password: 'a long password' });
  const localStorage = [{ name: 'parlour.session', value: JSON.stringify(session) }];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await visit(server, '/account', { ...PHONE, storageState, permissions, ...options });
  return { page, ann: client.as(session.token) };
}

it('creates a key once, shows it once, and deletes no other with it', async () => {
  const { page, ann } = await accountOnPhone({}, { refusals: 1 });
  await button(page, 'Create a key').press('Enter');
  await alertShows(page, /name/);
  await page.getByLabel('Name of the key').fill(MARKUP);
  await page.getByLabel('Manage webhooks and users').uncheck();
  await doubleTap(button(page, 'Create a key'));
  await button(page, 'Copy').tap();
  await button(page, 'Copied').waitFor();
  const key = await page.evaluate('navigator.clipboard.readText()');
  expect(await collect(ann.keys.list())).toMatchObject([
    { name: MARKUP, scopes: ['read', 'play'] },
  ]);
  await ann.as(key).me();
  await button(item(page, MARKUP), 'Delete').tap();
  await expectSound(page, 'keys');
  expect(await page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain(key);

  await ann.keys.create({ name: 'Second' });
  await page.setViewportSize(PHONE.viewport);
  await page.reload();
  await item(page, MARKUP).getByText('last used').waitFor();
  expect(await page.getByLabel('The key for').count()).toBe(0);
  // The second key's own "Yes, delete" is about to move under the finger.
  await button(item(page, 'Second'), 'Delete').tap();
  await doubleTap(button(item(page, MARKUP), 'Delete'));
  await doubleTap(button(item(page, MARKUP), 'Yes, delete'));
  await item(page, MARKUP).waitFor({ state: 'detached' });
  expect(await collect(ann.keys.list())).toMatchObject([{ name: 'Second' }]);
  await expect(ann.as(key).me()).rejects.toMatchObject({ code: 'unauthenticated' });
});

it('adds a webhook once, tests it once, shows its attempts, and deletes it', async () => {
  const statuses = [500, 204];
  const receiver = await startReceiver((response) => response.writeHead(statuses.shift()).end());
  const { page, ann } = await accountOnPhone({ webhookAllow: ['127.0.0.1'] }, { refusals: 1 });
  await page.getByLabel('URL').fill('nowhere');
  await page.keyboard.press('Enter');
  await alertShows(page, 'https://');
  await page.getByLabel('URL').fill(receiver.url);
  await page.getByLabel('A game starts').uncheck();
  await doubleTap(button(page, 'Add a webhook'));
  const secret = await page.getByLabel('The signing secret').inputValue();
  expect(await collect(ann.webhooks.list())).toMatchObject([
    {
      types: [
        'game.turn',
        'game.ended',
        'challenge.received',
        'challenge.declined',
        'challenge.cancelled',
        'tournament.round-started',
        'tournament.ended',
      ],
    },
  ]);

  const hook = item(page, receiver.url);
  await doubleTap(button(hook, 'Send a test'));
  await statusShows(page, 'Test: Refused by the receiver (500)');
  await button(hook, 'Attempts').tap();
  await button(hook, 'Send a test').press('Enter');
  await hook.getByRole('row', { name: 'Delivered (204)' }).waitFor();
  expect(await hook.getByRole('rowheader').allInnerTexts()).toEqual([
    expect.stringContaining('Delivered (204)'),
    expect.stringContaining('(500)'),
  ]);
  const [{ body, headers }] = receiver.requests;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test' });
  await expectSound(page, 'webhooks');

  await button(page, 'Done').tap();
  await page.getByLabel('The signing secret').waitFor({ state: 'detached' });
  await button(hook, 'Delete').press('Enter');
  await doubleTap(button(hook, 'Yes, delete'));
  await hook.waitFor({ state: 'detached' });
  expect(await collect(ann.webhooks.list())).toEqual([]);
});
