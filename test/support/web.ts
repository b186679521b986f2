// Visits to the web client. Each is held to no console error and no request to another host.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, onTestFinished } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { openPage } from './browser.js';
import { startTestServer } from './server.js';

const WIDTHS = [390, 1280];

// The browser itself reports each refusal of the API so, and tests provoke those on purpose.
const REFUSAL = /^Failed to load resource: the server responded with a status of 4\d\d/;

export const startWebServer = (options) =>
  startTestServer({ thinkMs: 50, stockfishPath: null, ...options });

/** `refusals` is how many 4xx answers the test expects, or null for any number. `allowed` matches other expected errors. */
export async function visit(server, path = '/', { refusals = 0, allowed, ...contextOptions } = {}) {
  const { page, errors } = await openPage({
    baseURL: server.url,
    reducedMotion: 'reduce',
    ...contextOptions,
  });
  page.on(
    'request',
    (request) =>
      request.url().startsWith(server.url) ||
      /^(data|blob):/.test(request.url()) ||
      errors.push(request.url()),
  );
  onTestFinished(() => {
    expect(errors.filter((error) => !REFUSAL.test(error) && !allowed?.test(error))).toEqual([]);
    if (refusals !== null)
      expect(errors.filter((error) => REFUSAL.test(error))).toHaveLength(refusals);
  });
  await page.goto(path);
  return page;
}

/** Opens a game that was created through the API, such as one with a preset, as its creator. */
export async function visitNewGame(server, order, options) {
  const { id, type, token } = await new ParlourClient(server).createGame(order);
  const localStorage = [{ name: 'parlour.seats', value: JSON.stringify([{ id, token }]) }];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  return visit(server, `/${type}/${id}`, { storageState, ...options });
}

/** From the landing page to a game against the computer, in two clicks. */
export async function playFromLanding(server, title, options) {
  const page = await visit(server, '/', options);
  await page.getByRole('link', { name: title }).click();
  await button(page, 'Play').click();
  await page.getByRole('heading', { name: 'Moves' }).waitFor();
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

/** Options for `visit`: the screens on which a turn must fit. */
const SIZES = [PHONE, { viewport: { width: 1280, height: 800 } }];

/** The least and the most time between the halves of a double tap. */
export const DOUBLE_TAP_GAPS_MS = [120, 400];

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Touches the spots where `locators` are now, whatever is there by then. The taps' times are set, so
 * load cannot part them. `between` waits for what a tap brings, before the next.
 */
export async function tapQuickly(locators, { gapMs = 200, between } = {}) {
  const page = locators[0].page();
  const fingers = [];
  for (const locator of locators) fingers.push(await centreOf(locator));
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints, timestamp) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  const start = Date.now();
  for (const [index, finger] of fingers.entries()) {
    if (index > 0) await (between?.() ?? page.waitForTimeout(gapMs));
    await page.evaluate(`window.keepsTapTimes = ${index > 0}`);
    const timestamp = (start + index * gapMs) / 1000;
    await touch('touchStart', [finger], timestamp);
    await touch('touchEnd', [], timestamp);
  }
  // Time for whatever the last tap pressed to show.
  await page.waitForTimeout(200);
  await page.evaluate('window.keepsTapTimes = false');
}

/** Two taps on one spot. It takes the options of `tapQuickly`. */
export const doubleTap = (locator, options) => tapQuickly([locator, locator], options);

async function savePicture(page, name, options) {
  if (process.env.SCREENSHOTS === undefined) return;
  mkdirSync(process.env.SCREENSHOTS, { recursive: true });
  const path = join(process.env.SCREENSHOTS, `${name}-${page.viewportSize().width}.png`);
  await page.screenshot({ path, ...options });
}

/** Runs `look` at each of the sizes, from the top of the page, and goes back to the page's own size. */
async function atEachSize(page, look) {
  const own = page.viewportSize();
  const seen = [];
  for (const { viewport } of SIZES) {
    await page.setViewportSize(viewport);
    await page.evaluate('scrollTo(0, 0)');
    seen.push(await look(viewport));
  }
  await page.setViewportSize(own);
  return seen;
}

/**
 * At both sizes, the status and all that `locators` match are wholly on the screen, unscrolled.
 * With SCREENSHOTS set, a picture of each screen is saved under `name`.
 */
export async function expectTurnInView(page, locators, name) {
  await atEachSize(page, async ({ width, height }) => {
    for (const locator of locators) await locator.first().waitFor();
    if (name !== undefined) await savePicture(page, name);
    for (const locator of [page.getByRole('status').first(), ...locators]) {
      const boxes = await locator.evaluateAll((all) =>
        all.map((one) => one.getBoundingClientRect().toJSON()),
      );
      const outside = boxes.filter(
        ({ left, top, right, bottom }) => left < 0 || top < 0 || right > width || bottom > height,
      );
      expect(outside, `${locator} at ${width}×${height}`).toEqual([]);
    }
  });
}

/** At both sizes, `locator` is in the same place after `change` as before it. */
export async function expectNoJump(locator, change) {
  const boxes = () => atEachSize(locator.page(), () => locator.boundingBox());
  const before = await boxes();
  await change();
  expect(await boxes()).toEqual(before);
}

/** Runs `press`, and waits for its move's answer. The stream can be sooner, but no move is taken until then. */
export const moveBy = (page, press) =>
  Promise.all([
    page.waitForEvent('requestfinished', (request) => request.url().endsWith('/moves')),
    press(),
  ]);

/** Waits until the sitting's line of status has this text. */
export const statusShows = (page, text) =>
  page.getByRole('status').filter({ hasText: text }).first().waitFor();

/**
 * The page has no serious accessibility fault, and fits a phone and a desk. With SCREENSHOTS set to
 * a folder, a picture of each is saved there under `name`.
 */
export async function expectSound(page, name) {
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate('document.documentElement.scrollWidth'), `${name} at ${width}`).toBe(
      width,
    );
    await savePicture(page, name, { fullPage: true });
  }
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
