import { expect, it } from 'vitest';
import {
  button,
  expectNoJump,
  expectSound,
  expectTurnInView,
  PHONE,
  startWebServer,
  visitNewGame,
} from '../support/web.js';

it('plays a hand at a shared screen, with each hand covered from the other player', async () => {
  const preset = {
    holeCards: [
      ['9s', '9d', '2c'],
      ['3h', '5d', '8c'],
    ],
    dealer: ['Qh', '6c', '4d'],
  };
  const order = {
    type: 'three-card-poker',
    players: ['Ann', 'Bea'],
    options: { deal: 'when-ready', preset },
  };
  const page = await visitNewGame(await startWebServer(), order);
  const faces = page.getByRole('img', { name: / of (clubs|diamonds|hearts|spades)$/ });

  async function passTo(name) {
    await page.getByText(`Pass the screen to ${name}`).waitFor();
    expect(await faces.count()).toBe(0);
    await button(page, "I'm ready").press('Enter');
  }

  await passTo('Ann');
  await page.getByRole('checkbox', { name: 'Add a Pair Plus bet' }).press('Space');
  await page.getByRole('textbox', { name: 'Pair Plus' }).fill('15');
  await expectTurnInView(page, [button(page, 'Place bet')], 'three-card-bet');
  await button(page, 'Place bet').click();
  await passTo('Bea');
  await page.getByRole('textbox', { name: 'Ante' }).press('Enter');

  await passTo('Ann');
  await page.getByText('A pair of nines', { exact: true }).waitFor();
  expect(await faces.count()).toBe(3);
  await button(page, 'Play').click();
  await passTo('Bea');
  await button(page, 'Fold').press('Enter');

  await page.getByText('Ann wins 35 (Ante +10, Play +10, Pair Plus +15).').waitFor();
  await page.getByText('Bea loses 10 (Ante -10).').waitFor();
  // Ann's and the dealer's: a folded hand is never shown.
  expect(await faces.count()).toBe(6);
  await expectSound(page, 'three-card-poker');
  await button(page, 'Next hand').click();
  await passTo('Ann');
  expect(await page.getByRole('textbox', { name: 'Pair Plus' }).inputValue()).toBe('15');

  await page.goto(`${page.url()}/replay`);
  await page.getByRole('slider', { name: 'Step' }).press('End');
  // Back over the two "ready"s.
  for (const _ready of [1, 2]) await button(page, 'Step back').press('Enter');
  await page.getByText('Bea loses 10 (Ante -10).').waitFor();
  await button(page, 'Step back').press('Enter');
  await page.getByText('Bea loses 10 (Ante -10).').waitFor({ state: 'detached' });
});

it('fits six on a phone, and takes the next bet beside the last hand where it deals at once', async () => {
  const players = ['Ann', ...Array.from({ length: 5 }, () => ({ bot: 'easy' }))];
  const preset = { holeCards: [['Ks', '9d', '2c']], dealer: ['Kh', '8c', '4d'] };
  const order = { type: 'three-card-poker', players, options: { preset } };
  const page = await visitNewGame(await startWebServer(), order, PHONE);
  const turn = [
    page.getByRole('group', { name: 'Actions' }).getByRole('button'),
    page.getByRole('group', { name: /^(Ann|Easy bot)/ }),
  ];
  const ann = page.getByRole('group', { name: 'Ann', exact: true });
  await expectNoJump(ann, async () => {
    await button(page, 'Place bet').tap();
    await button(page, 'Play').waitFor();
  });
  await expectTurnInView(page, turn, 'three-card-six-turn');
  await button(page, 'Play').tap();
  // A bot may be dealt a hand of the same name.
  await ann.getByText('King high, nine kicker', { exact: true }).waitFor();
  await expectTurnInView(page, turn, 'three-card-six-finished');
});
