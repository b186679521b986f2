import { expect, it } from 'vitest';
import { laid, order, rack, shows, square, tile } from '../support/scrabble-page.js';
import { button, expectSound, startWebServer, statusShows, visitNewGame } from '../support/web.js';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

it('is played to its end at one screen, by keyboard and by tapping', async () => {
  const server = await startWebServer();
  // The word that is none is refused twice: as a preview, and as a move.
  const page = await visitNewGame(server, order(['Ann', 'Bea']), { refusals: 2 });
  const uncover = () => button(page, "I'm ready").click();
  await button(page, "I'm ready").waitFor();
  expect(await rack(page).count()).toBe(0);
  await uncover();
  await rack(page).waitFor();

  await page.locator('[role=grid]:focus').waitFor();
  await press(page, 'ArrowRight', 'ArrowDown', 'Space', 'q');
  await shows(page, /TQ/);
  await press(page, 'Enter');
  expect(await page.getByRole('alert').innerText()).toContain('TQ');
  expect(await laid(page).getAttribute('aria-label')).toBe('I9, Q, not yet played');

  await press(page, 'Backspace');
  expect(await page.getByText(/TQ/).count()).toBe(0);

  // The O is on a double letter, and the blank stands in for the S.
  await press(page, 'o', 'n', 'e', 's');
  await shows(page, 'TONES for 5 points');
  await expectSound(page, 'scrabble');
  await press(page, 'Enter');
  await shows(page, 'Ann played TONES for 5 points');
  expect(await square(page, 'I12').getAttribute('aria-label')).toBe('I12, blank as S, last play');
  await button(page, "I'm ready").waitFor();
  expect(await rack(page).count()).toBe(0);

  await uncover();
  await tile(page, 'S').click();
  await square(page, 'J8').click();
  await shows(page, 'CATS for 6 points');
  await button(page, 'Play').click();

  await uncover();
  await button(page, 'Exchange').click();
  await tile(page, 'Q').click();
  await tile(page, 'Z').click();
  await button(page, 'Exchange 2 tiles').click();
  for (let passes = 0; passes < 5; passes++) {
    await uncover();
    await page.getByRole('button', { name: 'Pass', disabled: false }).press('Enter');
    await button(page, 'Yes, pass').press('Enter');
  }
  await statusShows(page, 'Nobody could score any more');
});

it('names a blank, recalls tiles and lays out a hint, against the computer', async () => {
  const page = await visitNewGame(await startWebServer(), order(['Ann', { bot: 'easy' }]));
  await shows(page, '83 tiles in the bag');
  await square(page, 'J8').click();
  await tile(page, 'Blank').click();
  await expectSound(page, 'scrabble-blank');
  await button(page, 'S').click();
  await shows(page, 'CATS for 5 points');

  await square(page, 'A1').click();
  await tile(page, 'X').click();
  await shows(page, 'one row or column');
  await button(page, 'Shuffle').click();
  expect(await laid(page).count()).toBe(2);
  await button(page, 'Recall').click();
  expect(await laid(page).count()).toBe(0);

  await button(page, 'Hint').click();
  const hint = await page.getByText(/^Hint: /).innerText();
  const [, word, place] = /Hint: (\w+) (\w+ from [A-O]\d+)/.exec(hint);
  await button(page, 'Lay out the hint').click();
  await shows(page, new RegExp(`^\\s*${word}\\b.* for \\d+ points`));
  await button(page, 'Play').click();
  await page
    .getByRole('log', { name: 'Moves' })
    .getByText(`Ann plays ${word} ${place} for`)
    .waitFor();
});
