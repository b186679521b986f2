import { expect, it } from 'vitest';
import {
  button,
  expectSound,
  playFromLanding,
  startWebServer,
  statusShows,
  visitNewGame,
} from '../support/web.js';

const logOf = (page) => page.getByRole('log', { name: 'Moves' });

async function typeDice(page, faces) {
  for (const [index, face] of faces.entries())
    await page.getByRole('spinbutton').nth(index).fill(String(face));
  await page.keyboard.press('Enter');
}

it('is played to its end against the computer, by keyboard alone', async () => {
  const page = await playFromLanding(await startWebServer(), 'Dice');
  await button(page, 'Roll').focus();
  for (let round = 1; !(await button(page, 'Rematch').isVisible()); round++) {
    await page.keyboard.press('Enter');
    await logOf(page).getByText(`Round ${round}:`).waitFor();
    await button(page, 'Rematch')
      .or(page.getByRole('button', { name: 'Roll', disabled: false }))
      .waitFor();
  }
  await statusShows(page, 'target reached');
  await expectSound(page, 'dice-over');
});

it('takes real dice, keeps a refused roll, and draws 22 against 20', async () => {
  const order = { type: 'dice', players: ['Ann', 'Bea'], options: { dice: 'manual' } };
  const page = await visitNewGame(await startWebServer(), order, { refusals: 1 });
  await typeDice(page, [7, 5, 4, 6]);
  expect(await page.getByRole('alert').innerText()).toContain('from 1 to 6');
  expect(await page.getByLabel('Ann, die 1').inputValue()).toBe('7');

  await typeDice(page, [6, 5, 4, 6]);
  await page.getByRole('img', { name: 'Bea rolled 4 and 6' }).waitFor();
  await expect.poll(() => page.getByLabel('Ann, die 1').inputValue()).toBe('');
  await expectSound(page, 'dice-manual');

  await typeDice(page, [5, 6, 5, 5]);
  await statusShows(page, "It's a draw");
  await expect
    .poll(() => logOf(page).getByRole('paragraph').allInnerTexts())
    .toEqual(['Round 1: Ann 6+5 (11), Bea 4+6 (10)', 'Round 2: Ann 5+6 (22), Bea 5+5 (20)']);
});

it('rolls for eight seats at one screen with one press', async () => {
  const players = ['Ann', 'Bea', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hildegard von Bingen'];
  const page = await visitNewGame(await startWebServer(), { type: 'dice', players });
  await button(page, 'Roll').click();
  await page.getByText('Round 2', { exact: true }).waitFor();
  expect(await page.getByRole('img', { name: / rolled / }).count()).toBe(8);
  await expectSound(page, 'dice-eight');
});
