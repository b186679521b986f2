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

export const startWebServer = (options) => startTestServer({ thinkMs: 50, ...options });

/** `refusals` is how many 4xx answers the test expects. `allowed` matches other expected errors. */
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

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };

/** Two taps on one spot, whatever is there by the second. Their times are set, so load cannot part them. */
export async function doubleTap(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const page = locator.page();
  const devTools = await page.context().newCDPSession(page);
  const finger = { x: x + width / 2, y: y + height / 2 };
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    await devTools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [finger],
      timestamp,
    });
    await devTools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
    // Time for the answer to the first tap to arrive.
    await page.waitForTimeout(200);
  }
}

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
    if (process.env.SCREENSHOTS === undefined) continue;
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}-${width}.png`),
      fullPage: true,
    });
  }
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
