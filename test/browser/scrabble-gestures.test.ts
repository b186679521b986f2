import { expect, it } from 'vitest';
import { laid, order, rack, shows, square, tile } from '../support/scrabble-page.js';
import {
  button,
  DOUBLE_TAP_GAPS_MS,
  doubleTap,
  expectNoJump,
  expectTurnInView,
  PHONE,
  startWebServer,
  visitNewGame,
} from '../support/web.js';

const EASY = { bot: 'easy' };
const STEPS = 5;

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** Each stroke is one finger's `[from, to]`. The fingers rest before they lift, so nothing is flung. */
async function stroke(page, ...strokes) {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingersAt = (share) =>
    strokes.map(([from, to], id) => ({ id, ...between(from, to, share) }));
  await touch('touchStart', fingersAt(0));
  for (let step = 1; step <= STEPS; step++) await touch('touchMove', fingersAt(step / STEPS));
  await page.waitForTimeout(150);
  await touch('touchEnd', []);
}

const dragByFinger = async (from, to) =>
  stroke(from.page(), [await centreOf(from), await centreOf(to)]);

const labelsOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.ariaLabel));
const laidTiles = async (page) =>
  (await labelsOf(laid(page))).map((label) => label.replace(', not yet played', ''));
const rackOrder = async (page) =>
  (await labelsOf(rack(page).getByRole('button'))).map((label) => label[0]).join('');
const squareWidth = async (page) => (await square(page, 'H8').boundingBox()).width;

const turnOf = (page) => [page.getByRole('grid'), rack(page), button(page, 'Play')];

/** Whether a finger can reach the square without panning. */
const isInReach = (page, name) =>
  square(page, name).evaluate((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return cell.contains(cell.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
  });

it.each([
  ['a finger', PHONE, dragByFinger, ['Ann', EASY]],
  ['the mouse', {}, (from, to) => from.dragTo(to), ['Ann', EASY, EASY, EASY]],
])('drags tiles with %s, and fits a turn on the screen', async (_, device, drag, players) => {
  const game = order(players);
  // With a dictionary, how many previews are refused on the way would depend on the test's pace.
  game.options.dictionary = 'none';
  const page = await visitNewGame(await startWebServer(), game, device);
  await expectTurnInView(page, turnOf(page), `scrabble-${players.length}-players`);

  expect(await rackOrder(page)).toBe('ONEQXZB');
  await drag(tile(page, 'O'), tile(page, 'Q'));
  expect(await rackOrder(page)).toBe('NEQOXZB');

  await drag(tile(page, 'O'), square(page, 'H9'));
  await drag(tile(page, 'Q'), square(page, 'I10'));
  expect(await laidTiles(page)).toEqual(['H9, O', 'I10, Q']);
  await drag(square(page, 'H9'), square(page, 'I9'));
  await drag(square(page, 'I9'), square(page, 'I8'));
  await drag(square(page, 'I10'), tile(page, 'N'));
  expect(await laidTiles(page)).toEqual(['I9, O']);
  expect(await rackOrder(page)).toBe('QNEOXZB');

  await drag(tile(page, 'Blank'), square(page, 'H10'));
  await button(page, 'Y').click();
  await drag(square(page, 'H10'), square(page, 'I10'));
  expect(await laidTiles(page)).toEqual(['I9, O', 'I10, blank as Y']);

  await button(page, 'Play').click();
  const log = page.getByRole('log', { name: 'Moves' });
  await log.getByText('Ann plays TOy down from I8 for 3').waitFor();
});

it('zooms by itself, by a pinch and by its button, and pans', async () => {
  const page = await visitNewGame(await startWebServer(), order(['Ann', EASY]), PHONE);
  const whole = await squareWidth(page);
  const tapped = await centreOf(square(page, 'J8'));
  const rackBox = await rack(page).boundingBox();

  await doubleTap(square(page, 'J8'));
  await shows(page, 'Going down');
  expect(await squareWidth(page)).toBeGreaterThan(40);
  expect((await centreOf(square(page, 'J8'))).x).toBeCloseTo(tapped.x, -1);
  expect(await rack(page).boundingBox()).toEqual(rackBox);

  expect(await isInReach(page, 'D8')).toBe(false);
  const [left, right] = [60, 300].map((x) => ({ x, y: tapped.y }));
  await stroke(page, [left, right]);
  await expect.poll(() => isInReach(page, 'D8')).toBe(true);
  expect(await isInReach(page, 'J8')).toBe(false);

  await tile(page, 'Blank').tap();
  await button(page, 'S').tap();
  await shows(page, 'CATS for 5 points');
  expect(await isInReach(page, 'J8')).toBe(true);
  await expectTurnInView(page, [rack(page), button(page, 'Play')], 'scrabble-zoomed');

  await button(page, 'Zoom out').tap();
  expect(await squareWidth(page)).toBe(whole);
  const [near, far] = [160, 200].map((x) => ({ x, y: tapped.y - 60 }));
  await stroke(page, [near, { ...near, x: 130 }], [far, { ...far, x: 230 }]);
  expect((await squareWidth(page)) / whole).toBeGreaterThan(1.5);
  expect(await page.evaluate('visualViewport.scale')).toBe(1);
  expect(await laidTiles(page)).toEqual(['J8, blank as S']);

  await button(page, 'Play').tap();
  await button(page, 'Zoom in').waitFor();
  expect(await squareWidth(page)).toBe(whole);
});

it('takes no double tap for a pass, and keeps its place from turn to turn', async () => {
  const page = await visitNewGame(await startWebServer(), order(['Ann', 'Bea']), PHONE);
  await page.clock.install();
  await expectNoJump(page.getByRole('grid'), async () => {
    await button(page, "I'm ready").tap();
    await rack(page).waitFor();
  });

  await expectNoJump(button(page, 'Play'), async () => {
    for (const gapMs of DOUBLE_TAP_GAPS_MS) {
      await doubleTap(button(page, 'Pass'), { gapMs });
      expect(await button(page, 'Yes, pass').isVisible()).toBe(true);
      await page.clock.fastForward(10_000);
      await button(page, 'Pass').waitFor();
    }
    await button(page, 'Hint').tap();
    await button(page, 'Lay out the hint').waitFor();
  });
  const hint = page.locator('.note', { hasText: 'Hint: ' });
  const close = button(page, 'Close the hint');
  await expectTurnInView(page, [...turnOf(page), hint, hint.locator('p'), close], 'scrabble-hint');
  await close.tap();
  await expectTurnInView(page, [button(page, 'Hint')]);
  expect(await page.getByRole('log', { name: 'Moves' }).innerText()).not.toContain('passes');
});
