import { expect, it } from 'vitest';
import {
  button,
  DOUBLE_TAP_GAPS_MS,
  doubleTap,
  expectNoJump,
  expectSound,
  expectTurnInView,
  PHONE,
  startWebServer,
  statusShows,
  visitNewGame,
} from '../support/web.js';

const column = (page, number) => page.getByRole('button', { name: `Column ${number}:` });

// The stream may tell of a move before the move's own answer has freed the board.
async function turnComes(page, status) {
  await statusShows(page, status);
  await page.locator('[aria-label="Board"][aria-busy="false"]').waitFor();
}

it('is played from an empty board to a win, by keyboard alone', async () => {
  const order = { type: 'connect-four', players: ['Ann', 'Bea'] };
  const page = await visitNewGame(await startWebServer(), order);
  await column(page, 1).focus();
  for (let pair = 0; pair < 3; pair++) {
    await page.keyboard.press('Enter');
    await turnComes(page, "Bea's turn");
    await page.keyboard.press('Space');
    await turnComes(page, "Ann's turn");
    await page.keyboard.press('ArrowRight');
  }
  await page.keyboard.press('Enter');
  await statusShows(page, 'Ann wins');
  await button(page, 'Column 3: star, ring').waitFor();
  await page.getByRole('img', { name: 'The winning line' }).waitFor();
  await expectSound(page, 'connect-four-won');
});

it('refuses a full column, and points to the hinted one', async () => {
  const columns = [0, 0, 0, 0, 0, 0, 4, 5, 4, 5, 4, 3];
  const order = { type: 'connect-four', players: ['Ann', 'Bea'], options: { preset: { columns } } };
  const page = await visitNewGame(await startWebServer(), order, { refusals: 1 });
  const board = page.getByRole('group', { name: 'Board' });
  const hint = page.getByText('Hint: Column 5');
  await expectNoJump(board, async () => {
    await column(page, 1).click();
    expect(await page.getByRole('alert').innerText()).toContain('full');
    await expectTurnInView(page, [page.getByRole('alert')]);
    await button(page, 'Hint').click();
    await expectTurnInView(page, [board, button(page, 'Hint'), hint], 'connect-four-turn');
  });
  await expectSound(page, 'connect-four-hint');
  await expectNoJump(board, async () => {
    await page.locator('.hinted').click();
    await statusShows(page, 'Ann wins');
  });
});

it("does not drop the friend's disc at a double tap, or for a held key", async () => {
  const order = { type: 'connect-four', players: ['Ann', 'Bea'] };
  const page = await visitNewGame(await startWebServer(), order, PHONE);
  const [fast, slow] = DOUBLE_TAP_GAPS_MS;
  await doubleTap(column(page, 1), { gapMs: fast, between: () => turnComes(page, "Bea's turn") });
  await doubleTap(column(page, 2), { gapMs: slow, between: () => turnComes(page, "Ann's turn") });

  await column(page, 3).focus();
  await page.keyboard.down('Enter');
  await turnComes(page, "Bea's turn");
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');

  // Further apart, two taps are two moves.
  await doubleTap(column(page, 4), { gapMs: 600, between: () => turnComes(page, "Ann's turn") });
  await turnComes(page, "Bea's turn");
  const labels = [1, 2, 3, 4].map((number) => column(page, number).getAttribute('aria-label'));
  expect(await Promise.all(labels)).toEqual([
    'Column 1: star',
    'Column 2: ring',
    'Column 3: star',
    'Column 4: ring, star',
  ]);
});
