import { expect, it } from 'vitest';
import {
  button,
  expectSound,
  expectTurnInView,
  PHONE,
  playFromLanding,
  startWebServer,
  statusShows,
} from '../support/web.js';

it('refuses a stake with its reason, spins by keyboard, and is left', async () => {
  const page = await playFromLanding(await startWebServer(), 'Slots', { ...PHONE, refusals: 1 });
  const stake = page.getByLabel('Stake, 1 to 500');
  await stake.fill('501');
  await button(page, 'Spin').tap();
  expect(await page.getByRole('alert').innerText()).toContain('you cannot bet 501');
  expect(await stake.inputValue()).toBe('501');
  const turn = [button(page, 'Spin'), button(page, 'Leave'), page.getByRole('alert')];
  await expectTurnInView(page, turn, 'slots-turn');

  await stake.fill('5');
  for (const spin of [1, 2]) {
    await stake.press('Enter');
    const line = await page.getByText(`Spin ${spin} for 5:`).innerText();
    const symbols = line.split(': ')[1].split(' ').join(', ');
    await page.getByRole('img', { name: `Reels: ${symbols}` }).waitFor();
    await expect.poll(() => button(page, 'Spin').isEnabled()).toBe(true);
  }
  expect(await page.getByRole('row', { name: 'three sevens' }).innerText()).toContain('200');
  await expectSound(page, 'slots');

  await button(page, 'Leave').click();
  await button(page, 'Yes, leave').click();
  await statusShows(page, 'Game over');
  expect(await button(page, 'Spin').count()).toBe(0);
});
