import { expect, it } from 'vitest';
import { button, expectSound, startWebServer, statusShows, visitNewGame } from '../support/web.js';

const column = (page, number) => page.getByRole('button', { name: `Column ${number}:` });

// The stream may tell of a move before the move's own answer has freed the board.
async function turnComes(page, status) {
  await statusShows(page, status);
  await page.locator('[aria-label="Board"][aria-busy="false"]').waitFor();
}

it('is played from an empty board to a win, by keyboard alone', async () => {
  const order = { type: 'connect-four', players: ['Ann', 'Bea'] };
  const page = await visitNewGame(await startWebServer(), order);
  await column(page, 0).focus();
  for (let pair = 0; pair < 3; pair++) {
    await page.keyboard.press('Enter');
    await turnComes(page, "Bea's turn");
    await page.keyboard.press('Space');
    await turnComes(page, "Ann's turn");
    await page.keyboard.press('ArrowRight');
  }
  await page.keyboard.press('Enter');
  await statusShows(page, 'Ann wins');
  await button(page, 'Column 2: star, ring').waitFor();
  await page.getByRole('img', { name: 'The winning line' }).waitFor();
  await expectSound(page, 'connect-four-won');
});

it('refuses a full column, and points to the hinted one', async () => {
  const columns = [0, 0, 0, 0, 0, 0, 4, 5, 4, 5, 4, 3];
  const order = { type: 'connect-four', players: ['Ann', 'Bea'], options: { preset: { columns } } };
  const page = await visitNewGame(await startWebServer(), order, { refusals: 1 });
  await column(page, 0).click();
  expect(await page.getByRole('alert').innerText()).toContain('full');
  await button(page, 'Hint').click();
  await page.getByText('Hint: Column 4').waitFor();
  await expectSound(page, 'connect-four-hint');
  await page.locator('.hinted').click();
  await statusShows(page, 'Ann wins');
});
