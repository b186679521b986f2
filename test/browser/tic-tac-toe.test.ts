import { expect, it } from 'vitest';
import {
  button,
  expectNoJump,
  expectSound,
  expectTurnInView,
  moveBy,
  playFromLanding,
  startWebServer,
  statusShows,
  visitNewGame,
} from '../support/web.js';

it('is played to its end against the computer, two clicks from the landing page', async () => {
  const page = await playFromLanding(await startWebServer(), 'Tic-tac-toe');
  const marks = page.getByRole('button', { name: /: X$/ });
  const free = page.getByRole('button', { name: /empty$/ }).first();
  while (!(await button(page, 'Rematch').isVisible())) {
    const count = await marks.count();
    await moveBy(page, () => free.press('Enter'));
    await marks.nth(count).waitFor();
    await statusShows(page, /Your turn|wins|draw/);
  }
  expect(await page.getByRole('log', { name: 'Moves' }).innerText()).toContain('Medium bot');
});

it('shows a refusal, a hint and the winning line', async () => {
  const order = {
    type: 'tic-tac-toe',
    players: ['Ann', 'Bea'],
    options: { preset: { cells: [0, 1, 4, 2] } },
  };
  const page = await visitNewGame(await startWebServer(), order, { refusals: 1 });
  const board = page.getByRole('group', { name: 'Board' });
  await expectNoJump(board, async () => {
    await button(page, 'Top: O').click();
    expect(await page.getByRole('alert').innerText()).toMatch(/taken/);
    await button(page, 'Hint').click();
    const hint = page.getByText('Hint: Bottom right');
    await expectTurnInView(page, [board, button(page, 'Hint'), hint], 'tic-tac-toe-turn');
    await button(page, 'Bottom right: empty').click();
    await page.getByRole('img', { name: 'The winning line' }).waitFor();
  });
  await expectTurnInView(page, [button(page, 'Rematch')], 'tic-tac-toe-over');
  await expectSound(page, 'tic-tac-toe');
});
