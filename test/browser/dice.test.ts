import { expect, it } from 'vitest';
import {
  button,
  expectNoJump,
  expectSound,
  expectTurnInView,
  playFromLanding,
  startWebServer,
  statusShows,
  visitNewGame,
} from '../support/web.js';

const logOf = (page) => page.getByRole('log', { name: 'Moves' });
const lanes = (page) => page.getByRole('list', { name: 'The race' }).getByRole('listitem');

async function typeDice(page, faces) {
  for (const [index, face] of faces.entries())
    await page.getByRole('spinbutton').nth(index).fill(String(face));
  await page.keyboard.press('Enter');
}

it('is played to its end against the computer, by keyboard alone', async () => {
  const page = await playFromLanding(await startWebServer(), 'Dice');
  // The bot rolls first, and the log says so before the round is complete.
  await logOf(page)
    .getByText(/bot rolls \d\+\d$/i)
    .waitFor();
  await expectTurnInView(page, [lanes(page), button(page, 'Roll')], 'dice-turn');
  await button(page, 'Roll').focus();
  for (let round = 1; !(await button(page, 'Rematch').isVisible()); round++) {
    await page.keyboard.press('Enter');
    await logOf(page).getByText(`Round ${round}:`).waitFor();
    await button(page, 'Rematch')
      .or(page.getByRole('button', { name: 'Roll', disabled: false }))
      .waitFor();
  }
  await statusShows(page, /wins?|draw/i);
  await expectSound(page, 'dice-over');
});

it('takes real dice, keeps a refused roll, and draws 22 against 20', async () => {
  const order = { type: 'dice', players: ['Ann', 'Bea'], options: { dice: 'manual' } };
  const page = await visitNewGame(await startWebServer(), order, { refusals: 1 });
  await expectNoJump(button(page, 'Roll'), async () => {
    await typeDice(page, [7, 5, 4, 6]);
    expect(await page.getByRole('alert').innerText()).toContain('from 1 to 6');
  });
  await expectTurnInView(
    page,
    [lanes(page), page.getByRole('spinbutton'), page.getByRole('alert')],
    'dice-typed',
  );
  expect(await page.getByLabel('Ann, die 1').inputValue()).toBe('7');

  await typeDice(page, [6, 5, 4, 6]);
  await page.getByRole('img', { name: 'Bea rolled 4 and 6' }).waitFor();
  await expect.poll(() => page.getByLabel('Ann, die 1').inputValue()).toBe('');
  await expectSound(page, 'dice-manual');

  await expectNoJump(lanes(page).first(), async () => {
    await typeDice(page, [5, 6, 5, 5]);
    await statusShows(page, "It's a draw");
  });
  await expect
    .poll(() => logOf(page).getByRole('paragraph').allInnerTexts())
    .toEqual([
      'Ann rolls 6+5',
      'Bea rolls 4+6',
      'Round 1: Ann 11, Bea 10',
      'Ann rolls 5+6',
      'Bea rolls 5+5',
      'Round 2: Ann 22, Bea 20',
    ]);
});

it('rolls for eight seats at one screen with one press', async () => {
  const players = ['Ann', 'Bea', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hildegard von Bingen'];
  const page = await visitNewGame(await startWebServer(), { type: 'dice', players });
  await expectNoJump(lanes(page).last(), async () => {
    await button(page, 'Roll').click();
    await page.getByText('Round 2', { exact: true }).waitFor();
  });
  await expectTurnInView(page, [lanes(page), button(page, 'Roll')], 'dice-eight-turn');
  expect(await page.getByRole('img', { name: / rolled / }).count()).toBe(8);
  await expectSound(page, 'dice-eight');
});
