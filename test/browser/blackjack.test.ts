import { expect, it } from 'vitest';
import { button, expectSound, startWebServer, visitNewGame } from '../support/web.js';

it('plays a split hand with insurance, and keeps it on the table across a reload', async () => {
  const shoe = ['8s', 'Ah', '8d', '7c', '3c', 'Kh', 'Td'];
  const order = { type: 'blackjack', players: ['Ann'], options: { preset: { shoe } } };
  const page = await visitNewGame(await startWebServer(), order, { refusals: 1 });
  const actions = page.getByRole('group', { name: 'Actions' });
  const box = page.getByRole('textbox', { name: 'Bet' });

  await box.fill('lots');
  await page.getByText('Type a whole number from 10 to 500').waitFor();
  await box.fill('600');
  await box.press('Enter');
  expect(await actions.getByRole('alert').innerText()).toContain('600');
  expect(await box.inputValue()).toBe('600');
  await box.fill('19');
  await page.getByRole('slider').press('ArrowRight');
  await box.press('Enter');

  await button(page, 'Take insurance').click();
  await button(page, 'Split').click();
  await page.getByText('11 · To play').waitFor();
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

it('seats seven, and shows the last hand of a game that is over', async () => {
  const players = ['Ann', ...Array.from({ length: 6 }, () => ({ bot: 'hard' }))];
  const shoe = 'As Td 9h 5c Kd Th Js 7d Kh Tc Qc Ts 8d 9s Jd Qh'.split(' ');
  const order = { type: 'blackjack', players, options: { hands: 1, preset: { shoe } } };
  const page = await visitNewGame(await startWebServer(), order);
  await button(page, 'Place bet').click();
  await page.getByRole('group', { name: 'Actions' }).getByText('Ann wins 15.').waitFor();
  expect(await button(page, 'Next hand').count()).toBe(0);
  await expectSound(page, 'blackjack-seven');
});
