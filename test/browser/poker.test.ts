import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import {
  button,
  doubleTap,
  expectNoJump,
  expectSound,
  expectTurnInView,
  PHONE,
  startWebServer,
  visit,
  visitNewGame,
} from '../support/web.js';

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
    options: { deal: 'when-ready', preset: { ...ACES_AND_KINGS, stacks: [400, 1000] } },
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
  await page.getByRole('alert').waitFor();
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
  await page.reload();
  await actions(page).getByText(result).waitFor();
  expect(await faces(page).count()).toBe(9);
  await button(page, 'Next hand').click();
  await page.getByText('Pass the screen to Ann').waitFor();
  await watcher.getByText('Hand 2', { exact: true }).waitFor();
  expect([await faces(page).count(), await faces(watcher).count()]).toEqual([0, 0]);
});

it('fits a turn on a phone, holds a finished hand, and tells a leaver the sum', async () => {
  const order = {
    type: 'texas-holdem',
    players: [{ bot: 'easy' }, 'Ann'],
    clock: { moveSeconds: 600 },
    options: { deal: 'when-ready', preset: ACES_AND_KINGS },
  };
  const page = await visitNewGame(await startWebServer(), order, { ...PHONE, refusals: 1 });
  const moves = actions(page).getByRole('button');
  await page.getByRole('textbox', { name: 'Raise to' }).fill('12');
  await expectNoJump(button(page, 'Fold'), async () => {
    await button(page, 'Raise to 12').tap();
    await page.getByRole('alert').waitFor();
  });
  await expectTurnInView(page, [moves, faces(page), page.getByRole('alert')], 'holdem-turn');
  await button(page, 'Leave').tap();
  await page
    .getByText('You leave with 995 chips, and lose the 5 chips bet in this hand.')
    .waitFor();
  await expectTurnInView(
    page,
    [button(page, 'Yes, leave'), page.getByText('You leave with')],
    'holdem-leaving',
  );
  await button(page, 'Stay').tap();

  await button(page, 'Slots').tap();
  await page.getByText('Your turn at the table').waitFor();
  await expectTurnInView(page, [moves, button(page, 'Spin')], 'holdem-slots');
  await expectSound(page, 'texas-holdem');
  await page.setViewportSize(PHONE.viewport);
  await button(page, 'Back to the table').tap();

  // "Next hand" comes under the finger that folds.
  const next = button(page, 'Next hand');
  await expectNoJump(button(page, 'Leave'), () =>
    doubleTap(button(page, 'Fold'), { between: () => next.waitFor() }),
  );
  await page.reload();
  await actions(page).getByText('Easy bot wins 10.').waitFor();
  // Her own folded cards, and not the winner's.
  expect(await faces(page).count()).toBe(2);
  await card(page, 'King of clubs').waitFor();
  expect(await page.getByText('Hand 2').count()).toBe(0);
  await expectTurnInView(page, [next], 'holdem-finished');
  await button(page, 'Leave').tap();
  await page.getByText('You leave with 995 chips.').waitFor();
});

it('does not fold an unseen hand at the second tap on "Next hand"', async () => {
  const server = await startWebServer();
  const order = {
    type: 'texas-holdem',
    players: ['Ann', { open: true }],
    options: { deal: 'when-ready' },
  };
  const page = await visitNewGame(server, order, PHONE);
  const client = new ParlourClient(server);
  const bea = await client.join(page.url().split('/').at(-1), { name: 'Bea' });
  await client.move(bea, { move: { type: 'fold' } });
  await client.move(bea, { move: { type: 'ready' } });
  const next = button(page, 'Next hand');
  const { x, y, width, height } = await next.boundingBox();
  // The end of the button at which "Fold" comes up.
  const leftEnd = {
    page: () => page,
    scrollIntoViewIfNeeded: () => {},
    boundingBox: () => ({ x, y, width: width / 4, height }),
  };
  await doubleTap(leftEnd, { between: () => button(page, 'Fold').waitFor() });
  expect((await client.game(bea)).state).toMatchObject({ hand: 2, lastHand: { hand: 1 } });
});

it('plays a hand of Omaha at a table of nine', async () => {
  const bots = Array.from({ length: 8 }, () => ({ bot: 'easy' }));
  // The bots are all-in from the ante, but for one that acts after Ann.
  const order = {
    type: 'omaha',
    players: [...bots.slice(0, 2), 'Ann', ...bots.slice(2)],
    clock: { moveSeconds: 600 },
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
  const page = await visitNewGame(await startWebServer(), order, PHONE);
  await page.getByText(/\d+% to win/).waitFor();
  expect(await faces(page).count()).toBe(4);
  const seats = page.getByRole('group', { name: /^(Ann|Easy bot)/ });
  await expectTurnInView(page, [actions(page).getByRole('button'), seats], 'omaha-turn');
  await button(page, 'Pot').click();
  await page.getByRole('textbox', { name: 'Raise to' }).press('Enter');
  await actions(page)
    .getByText(/Ann wins \d+ with a royal flush/)
    .waitFor();
  await page.getByText('Main pot 36').waitFor();
  expect(await button(page, 'Next hand').count()).toBe(0);
  await expectTurnInView(page, [faces(page), button(page, 'Rematch')], 'omaha-finished');
  await expectSound(page, 'omaha-showdown');
});

it('covers the cards after a hand that is followed at once, also where the same seat begins the next', async () => {
  const order = { type: 'texas-holdem', players: ['Ann', 'Bea'] };
  const page = await visitNewGame(await startWebServer(), order);
  await button(page, "I'm ready").click();
  await page.getByRole('button', { name: /^Raise/ }).click();
  await page.getByText('Pass the screen to Ann').waitFor();
  await button(page, "I'm ready").click();
  await button(page, 'Fold').click();
  await page.getByText('Last hand: Bea wins 20.').waitFor();
  await page.getByText('Pass the screen to Ann').waitFor();
  expect(await faces(page).count()).toBe(0);
});
