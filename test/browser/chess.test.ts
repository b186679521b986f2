import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import {
  button,
  expectNoJump,
  expectSound,
  expectTurnInView,
  PHONE,
  startWebServer,
  statusShows,
  tapQuickly,
  visit,
  visitNewGame,
} from '../support/web.js';

const square = (page, name) => page.locator(`[data-square="${name}"]`);
const moveBox = (page) => page.getByRole('textbox', { name: 'Type a move' });
const board = (page) => page.locator('g-chess-board');

const twoPlayers = (fen?) => ({
  type: 'chess',
  players: ['Ann', 'Bea'],
  options: fen ? { preset: { fen } } : {},
});

// The stream can show a move before its answer comes, and no other is taken until then.
const ready = (page) =>
  page.getByRole('button', { name: 'Move', exact: true, disabled: false }).waitFor();

async function lastMoveIs(page, san) {
  await page.getByText(`Last move: ${san}.`).waitFor();
  await ready(page);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function type(page, notation) {
  await ready(page);
  await moveBox(page).fill(notation);
  await moveBox(page).press('Enter');
}

it('is played to mate by click, drag, keyboard and typing', async () => {
  const page = await visitNewGame(await startWebServer(), twoPlayers(), { refusals: 1 });
  await square(page, 'b1').click();
  await square(page, 'f2').click();
  const targets = page.getByRole('button', { name: /target square/ });
  expect(await targets.evaluateAll((all) => all.map((one) => one.dataset.square))).toEqual([
    'f4',
    'f3',
  ]);
  await square(page, 'f3').click();
  await lastMoveIs(page, 'f3');

  await square(page, 'e7').dragTo(square(page, 'e5'));
  await lastMoveIs(page, 'e5');

  await square(page, 'g2').focus();
  await press(page, 'Enter', 'ArrowUp', 'ArrowUp', 'Enter');
  await lastMoveIs(page, 'g4');
  expect(await page.locator('[data-square="g4"]:focus').count()).toBe(1);

  await expectNoJump(board(page), async () => {
    await type(page, 'Qh5');
    expect(await page.getByRole('alert').innerText()).toMatch(/h5/);
    expect(await moveBox(page).inputValue()).toBe('Qh5');
    const turn = [board(page), moveBox(page), button(page, 'Offer a draw'), button(page, 'Hint')];
    await expectTurnInView(page, [...turn, page.getByRole('alert')], 'chess-turn');
    await button(page, 'Hint').click();
    await page.getByText('Hint: Qh4#').waitFor();
  });
  expect(await page.locator('line.arrow-primary').count()).toBe(1);
  await square(page, 'd8').click();
  await expectSound(page, 'chess');

  await expectNoJump(board(page), async () => {
    await type(page, 'Qh4');
    await statusShows(page, /Bea wins.*checkmate/);
  });
  expect(await page.locator('.check').getAttribute('slot')).toBe('e1');
});

it('asks what a pawn becomes, and settles a draw by offer', async () => {
  const page = await visitNewGame(await startWebServer(), twoPlayers('7k/P7/8/8/8/8/8/4K3 w - -'));
  await square(page, 'a7').click();
  await square(page, 'a8').click();
  await expectSound(page, 'chess-promotion');
  await button(page, 'Cancel').click();
  await button(page, 'a7, white pawn').focus();
  await press(page, 'Enter', 'ArrowUp', 'Enter', 'Tab', 'Enter');
  await page.getByText('Last move: a8=R+. Check.').waitFor();
  expect(await page.locator('[data-square="a8"]:focus').getAttribute('aria-label')).toBe(
    'a8, white rook',
  );

  await button(page, 'Offer a draw').click();
  await page.getByText('Check. Bea offers a draw.').waitFor();
  await type(page, 'Kh7');
  await expectTurnInView(
    page,
    [button(page, 'Accept the draw'), button(page, 'Turn the board')],
    'chess-draw',
  );
  await button(page, 'Decline the draw').click();
  await button(page, 'Offer a draw').click();
  await page.getByText('Kh7. Ann offers a draw.').waitFor();
  await type(page, 'Ke2');
  await button(page, 'Accept the draw').click();
  await statusShows(page, /agreement/);
});

it('takes quick taps on two squares as a move, and a double tap on a piece as one', async () => {
  const page = await visitNewGame(await startWebServer(), twoPlayers(), PHONE);
  await tapQuickly([square(page, 'e2'), square(page, 'e3')], { gapMs: 120 });
  await lastMoveIs(page, 'e3');
  await tapQuickly([square(page, 'd7'), square(page, 'd7'), square(page, 'd5')], { gapMs: 120 });
  await lastMoveIs(page, 'd5');
  expect(await button(page, 'd5, black pawn').count()).toBe(1);
});

it('is turned for Black, who can claim a draw', async () => {
  const page = await visitNewGame(await startWebServer(), {
    ...twoPlayers('r6k/8/8/8/8/8/8/1R2K3 b - - 100 80'),
    players: [{ bot: 'easy' }, 'Bea'],
  });
  const corner = page.locator('[data-square]').first();
  expect(await corner.getAttribute('data-square')).toBe('h1');
  await button(page, 'Turn the board').click();
  expect(await corner.getAttribute('data-square')).toBe('a8');
  await button(page, 'Claim a draw').click();
  await statusShows(page, /fifty-move rule/);
});

it('shows a watcher the pieces, with nothing to move them by', async () => {
  const server = await startWebServer();
  const { id } = await new ParlourClient(server).createGame(twoPlayers());
  const page = await visit(server, `/chess/${id}`);
  await page.getByRole('table', { name: 'Chess board' }).waitFor();
  expect(await page.locator('.piece').count()).toBe(32);
  await page.getByRole('img', { name: 'e1, white king' }).waitFor();
  expect(await moveBox(page).count()).toBe(0);
});
