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

const players = ['Ann', 'Bea'];

it('asks before a game is given up, whatever a double tap hits, and stops asking', async () => {
  const order = { type: 'tic-tac-toe', players, options: { preset: { cells: [0, 4] } } };
  const page = await visitNewGame(await startWebServer(), order, PHONE);
  await page.clock.install();
  for (const word of ['Resign', 'End the game'])
    for (const gapMs of DOUBLE_TAP_GAPS_MS) {
      const yes = button(page, `Yes, ${word.toLowerCase()}`);
      await doubleTap(button(page, word), { gapMs, between: () => yes.waitFor() });
      expect(await yes.getAttribute('aria-disabled')).toBeNull();
      await page.clock.fastForward(8000);
      await yes.waitFor({ state: 'hidden' });
    }
  await statusShows(page, "Ann's turn");

  await expectNoJump(page.getByRole('group', { name: 'Board' }), async () => {
    await button(page, 'Resign').tap();
    await button(page, 'Yes, resign').tap();
    await statusShows(page, 'Bea wins');
  });
});

it('keeps a shared screen covered when "I\'m ready" comes under the finger', async () => {
  const order = { type: 'texas-holdem', players, options: { deal: 'when-ready' } };
  const page = await visitNewGame(await startWebServer(), order, PHONE);
  const ready = button(page, "I'm ready");
  await expectTurnInView(page, [ready], 'hand-over');
  for (const gapMs of DOUBLE_TAP_GAPS_MS) {
    await ready.tap();
    await button(page, 'Fold').tap();
    const next = button(page, 'Next hand');
    const { x, y, width, height } = await next.boundingBox();
    await doubleTap(next, { gapMs, between: () => ready.waitFor() });
    const underFinger = `document.elementFromPoint(${x + width / 2}, ${y + height / 2})`;
    expect(
      await page.evaluate(`${underFinger}.closest('button:not([aria-disabled])')?.innerText`),
    ).toBe("I'm ready");
  }
});

it('folds the links away at a sitting, and still lets a double click select a word', async () => {
  const page = await visitNewGame(await startWebServer(), { type: 'chess', players }, PHONE);
  const lobby = page.getByRole('link', { name: 'Lobby' });
  await page.getByRole('heading', { name: 'Moves' }).waitFor();
  expect(await lobby.isVisible()).toBe(false);
  await doubleTap(button(page, 'Menu'));
  expect(await lobby.isVisible()).toBe(true);
  await expectSound(page, 'menu-at-a-sitting');

  await page.evaluate('window.keepsTapTimes = true');
  const box = page.getByRole('textbox', { name: 'Type a move' });
  await box.fill('Nf3');
  for (const [place, word] of [
    [page.getByRole('heading', { name: 'Moves' }), 'Moves'],
    [box, 'Nf3'],
  ]) {
    await place.dblclick({ position: { x: 20, y: 14 } });
    expect(await page.evaluate('getSelection().toString().trim()')).toBe(word);
  }
});
