import { expect, it } from 'vitest';
import {
  button,
  doubleTap,
  expectNoJump,
  expectSound,
  expectTurnInView,
  PHONE,
  startWebServer,
  visitNewGame,
} from '../support/web.js';

it('plays a split hand with insurance, and keeps it on the table across a reload', async () => {
  const shoe = ['8s', 'Ah', '8d', '7c', '3c', 'Kh', 'Td'];
  const order = {
    type: 'blackjack',
    players: ['Ann'],
    options: { deal: 'when-ready', surrender: true, preset: { shoe } },
  };
  const page = await visitNewGame(await startWebServer(), order, { ...PHONE, refusals: 1 });
  const actions = page.getByRole('group', { name: 'Actions' });
  const box = page.getByRole('textbox', { name: 'Bet' });

  await box.fill('lots');
  await page.getByText('A whole number, 10 to 500').waitFor();
  await box.fill('600');
  await box.press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('600');
  expect(await box.inputValue()).toBe('600');
  await expectTurnInView(
    page,
    [button(page, 'Place bet'), page.getByRole('alert')],
    'blackjack-bet',
  );
  await box.fill('19');
  await page.getByRole('slider').press('ArrowRight');
  await box.press('Enter');

  await button(page, 'Take insurance').click();
  await button(page, 'Surrender').waitFor();
  await expectTurnInView(page, [actions.getByRole('button')], 'blackjack-moves');
  await button(page, 'Split').click();
  await page.getByText('11 · To play').waitFor();
  await expectTurnInView(page, [actions.getByRole('button')], 'blackjack-split');
  await button(page, 'Leave').tap();
  await page.getByText('You leave with 950 chips, and lose the 50 chips bet').waitFor();
  await expectSound(page, 'blackjack');
  await button(page, 'Double').click();
  await page.getByText('18 · To play').waitFor();
  await button(page, 'Stand').press('Enter');

  // 40 on the doubled 21, nothing on 18 against 18, and 10 lost on insurance.
  await actions.getByText('Ann wins 30.').waitFor();
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Next hand');
  await page.reload();
  await page.getByText('18 · Push').waitFor();
  await button(page, 'Next hand').click();
  await box.waitFor();
  await page.reload();
  await box.waitFor();
});

it('seats seven, hits once for a double tap, and shows the last hand of a game', async () => {
  const players = ['Ann', ...Array.from({ length: 6 }, () => ({ bot: 'hard' }))];
  const shoe = '2s Td 9h Tc Kd Th Js 7d 3h Tc Qc Ts 8d 9s Jd Qh 4c 5c'.split(' ');
  const clock = { moveSeconds: 600 };
  const order = { type: 'blackjack', players, clock, options: { hands: 1, preset: { shoe } } };
  const page = await visitNewGame(await startWebServer(), order, PHONE);
  const actions = page.getByRole('group', { name: 'Actions' });
  await expectNoJump(button(page, 'Leave'), async () => {
    await button(page, 'Place bet').tap();
    await page.getByText('5 · To play').waitFor();
  });
  const seats = page.getByRole('group', { name: /^(Ann|Hard bot)/ });
  await expectTurnInView(page, [actions.getByRole('button'), seats], 'blackjack-seven-turn');
  await doubleTap(button(page, 'Hit'), { between: () => page.getByText('9 · To play').waitFor() });
  await button(page, 'Stand').tap();
  await page.getByText('9 · Lose').waitFor();
  await actions.getByText('Ann loses 10.').waitFor();
  expect(await button(page, 'Next hand').count()).toBe(0);
  await expectSound(page, 'blackjack-seven');
});
