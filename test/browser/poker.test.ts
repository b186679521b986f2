import { expect, it } from 'vitest';
import { button, expectSound, startWebServer, visit, visitNewGame } from '../support/web.js';

const BOARD = ['2c', '7d', '9h', 'Js', '3c'];
const ACES_AND_KINGS = {
  holeCards: [
    ['As', 'Ah'],
    ['Kd', 'Kc'],
  ],
  board: BOARD,
};

const card = (page, name) => page.getByRole('img', { name, exact: true });
const faces = (page) => page.getByRole('img', { name: / of (clubs|diamonds|hearts|spades)$/ });
const actions = (page) => page.getByRole('group', { name: 'Actions' });

it("covers hold'em cards at a shared screen, and keeps the showdown until it is seen", async () => {
  const server = await startWebServer();
  const order = {
    type: 'texas-holdem',
    players: ['Ann', 'Bea'],
    options: { preset: { ...ACES_AND_KINGS, stacks: [400, 1000] } },
  };
  const page = await visitNewGame(server, order, { refusals: 1 });
  await page.getByText('Pass the screen to Bea').waitFor();
  expect(await faces(page).count()).toBe(0);
  const watcher = await visit(server, page.url());
  await watcher.getByText('Hand 1', { exact: true }).waitFor();

  await button(page, "I'm ready").click();
  await card(page, 'King of diamonds').waitFor();
  expect(await faces(page).count()).toBe(2);
  await page.getByText(/\d+% to win/).waitFor();
  const box = page.getByRole('textbox', { name: 'Raise to' });
  await box.fill('12');
  await box.press('Enter');
  await actions(page).getByRole('alert').waitFor();
  expect(await box.inputValue()).toBe('12');
  await button(page, 'Pot').click();
  await button(page, 'Raise to 30').press('Enter');

  await page.getByText('Pass the screen to Ann').waitFor();
  expect(await faces(page).count()).toBe(0);
  await button(page, "I'm ready").click();
  await card(page, 'Ace of spades').waitFor();
  expect(await faces(page).count()).toBe(2);
  await button(page, 'All-in').click();
  await button(page, 'Raise to 400').click();
  await button(page, "I'm ready").click();

  const result = 'Ann wins 800 with a pair of aces';
  await Promise.all([
    actions(watcher).getByText(result).waitFor(),
    button(page, 'Call 370').click(),
  ]);
  await watcher.getByText('Hand 2', { exact: true }).waitFor();
  expect(await faces(watcher).count()).toBe(0);
  // The watcher has moved on by now, and the players have not.
  expect(await actions(page).innerText()).toContain(result);
  expect(await faces(page).count()).toBe(9);
  await button(page, 'Next hand').click();
  await page.getByText('Hand 2', { exact: true }).waitFor();
  expect(await faces(page).count()).toBe(0);
});

it('says that a clock runs behind a finished hand, and has the slot machine at hand', async () => {
  const order = {
    type: 'texas-holdem',
    players: [{ bot: 'easy' }, 'Ann'],
    clock: { moveSeconds: 600 },
    options: { preset: ACES_AND_KINGS },
  };
  const page = await visitNewGame(await startWebServer(), order);
  await button(page, 'Fold').press('Enter');
  await actions(page).getByText('Easy bot wins 10.').waitFor();
  await actions(page).getByText('Your clock is running').waitFor();
  // Her own folded cards, and not the winner's.
  expect(await faces(page).count()).toBe(2);
  await card(page, 'King of clubs').waitFor();
  await page.getByText('Play the slot machine while you wait').press('Enter');
  await page.getByRole('group', { name: 'Slot machine' }).getByRole('button').first().waitFor();
  await expectSound(page, 'texas-holdem');
});

it('plays a hand of Omaha at a table of nine', async () => {
  const bots = Array.from({ length: 8 }, () => ({ bot: 'easy' }));
  // The bots are all-in from the ante, but for one that acts after Ann.
  const order = {
    type: 'omaha',
    players: [...bots.slice(0, 2), 'Ann', ...bots.slice(2)],
    options: {
      hands: 1,
      ante: 5,
      preset: {
        stacks: [5, 20, 1000, 5, 4, 5, 5, 5, 5],
        holeCards: [null, null, ['As', 'Ks', '4d', '4h'], null, null, null, null, null, null],
        board: ['Qs', 'Js', 'Ts', '2c', '7d'],
      },
    },
  };
  const page = await visitNewGame(await startWebServer(), order);
  await page.getByText(/\d+% to win/).waitFor();
  expect(await faces(page).count()).toBe(4);
  await expectSound(page, 'omaha');
  await button(page, 'Pot').click();
  await page.getByRole('textbox', { name: 'Raise to' }).press('Enter');
  await actions(page)
    .getByText(/Ann wins \d+ with a royal flush/)
    .waitFor();
  await page.getByText('Main pot 36').waitFor();
  expect(await button(page, 'Next hand').count()).toBe(0);
  await expectSound(page, 'omaha-showdown');
});

it('covers the cards after a hand, also where the same seat begins the next', async () => {
  const order = { type: 'texas-holdem', players: ['Ann', 'Bea'] };
  const page = await visitNewGame(await startWebServer(), order);
  await button(page, "I'm ready").click();
  await page.getByRole('button', { name: /^Raise/ }).click();
  await page.getByText('Pass the screen to Ann').waitFor();
  await button(page, "I'm ready").click();
  await button(page, 'Fold').click();
  await button(page, 'Next hand').click();
  await page.getByText('Pass the screen to Ann').waitFor();
  expect(await faces(page).count()).toBe(0);
});
