import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { intercept } from '../support/intercept.js';
import { button, expectSound, startWebServer, statusShows, visit } from '../support/web.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const PASSWORD = 'a long password';

const field = (page, label) => page.getByLabel(label, { exact: true });
const alertShows = (page, text) => page.getByRole('alert').filter({ hasText: text }).waitFor();

async function signUp() {
  const server = await startWebServer();
  const session = await new ParlourClient(server).signUp({ name: 'Ann', password: PASSWORD });
  const localStorage = [{ name: 'parlour.session', value: JSON.stringify(session) }];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  return {
    ann: new ParlourClient(server).as(session.token),
    open: (options) => visit(server, '/account', { storageState, ...options }),
  };
}

it('keeps what was typed in a refused sign-in, then signs up, out and in', async () => {
  const page = await visit(await startWebServer(), '/account', { refusals: 2 });
  await field(page, 'Name').fill(MARKUP);
  await field(page, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await alertShows(page, /password/);
  expect(await field(page, 'Name').inputValue()).toBe(MARKUP);
  expect(await field(page, 'Password').inputValue()).toBe(PASSWORD);
  await expectSound(page, 'sign-in');

  await page.getByRole('radio', { name: 'I am new' }).check();
  await button(page, 'Sign up').click();
  await page.getByRole('heading', { name: MARKUP }).waitFor();
  expect(await page.locator('img[src=x]').count()).toBe(0);

  await field(page, 'Current password').fill('not the password');
  await field(page, 'New password').fill('another password');
  await page.keyboard.press('Enter');
  await alertShows(page, 'The current password is wrong.');
  await field(page, 'Current password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await statusShows(page, 'Changed.');

  await button(page, 'Sign out').press('Enter');
  await field(page, 'Name').fill(MARKUP);
  await field(page, 'Password').fill('another password');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: MARKUP }).waitFor();
});

it('shows the wallet, and tops it up only when it is low', async () => {
  const { ann, open } = await signUp();
  const table = await ann.createGame({
    type: 'texas-holdem',
    players: [{ open: true }, { me: true }],
    options: { buyIn: 9700 },
    wallet: true,
  });
  const page = await open({ refusals: 1 });
  await button(page, 'Top up').click();
  await alertShows(page, /chips/);
  expect(await page.getByRole('definition').allInnerTexts()).toEqual(['300', '9,700']);

  // Ann walks away from a bet of all but 100 chips.
  await ann.as((await ann.signUp({ name: 'Bea', password: PASSWORD })).token).join(table.id);
  await ann.move(table.id, { move: { type: 'raise', to: 9600 } });
  await ann.quit(table.id, { seat: 1 });
  await button(page, 'Top up').press('Enter');
  await page.getByRole('row', { name: /^Top-up .* \+600 1,000$/ }).waitFor();
  expect(await page.getByRole('definition').allInnerTexts()).toEqual(['1,000', '0']);
  await page.getByRole('row', { name: /^Buy-in .* -9,700 300$/ }).waitFor();
});

it('saves the avatar in the order chosen, and draws it', async () => {
  const { ann, open } = await signUp();
  const page = await open();
  const picture = page.locator('section', { hasText: 'Avatar' }).locator('img');
  const before = await picture.getAttribute('src');

  // The first save is held back until the later choices are made.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await intercept(page, '**/v1/me', (route) => held.then(() => route.continue()), { times: 1 });
  await page.getByRole('combobox', { name: 'Glasses' }).selectOption('dark01');
  await page.getByRole('combobox', { name: 'Glasses' }).selectOption('light01');
  await field(page, 'Hair colour').fill('#aa3311');
  await page.getByRole('radio', { name: 'Pixel art' }).press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  release();
  await statusShows(page, /^Saved$/);

  expect((await ann.me()).avatar).toEqual({
    style: 'pixel-art',
    colors: { hair: '#aa3311' },
    features: { glasses: 'light01' },
  });
  expect(await picture.getAttribute('src')).not.toBe(before);
  await expectSound(page, 'account');

  await page.getByRole('radio', { name: 'Pixel art' }).press('ArrowRight');
  await expect.poll(async () => (await ann.me()).avatar.style).not.toBe('pixel-art');
  await page.reload();
  await page.getByRole('radio', { name: 'Pixel art' }).check();
  await statusShows(page, /^Saved$/);
  expect((await ann.me()).avatar.features).toEqual({ glasses: 'light01' });

  await button(page, 'Hair: automatic colour').click();
  await statusShows(page, /^Saved$/);
  expect((await ann.me()).avatar.colors).toEqual({});
});

it('deletes the account only when that is confirmed', async () => {
  const { ann, open } = await signUp();
  const page = await open();
  await button(page, 'Delete the account').dblclick();
  await button(page, 'Delete the account').press('Enter');
  await alertShows(page, 'cannot be undone');
  expect((await ann.me()).name).toBe('Ann');
  await button(page, 'Yes, delete it').click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  await expect(ann.me()).rejects.toMatchObject({ status: 401 });
});
