import { chromium } from 'playwright-core';
import { afterAll, onTestFinished } from 'vitest';
import { findBrowser } from './find-browser.js';

/** A name for this machine under which a page is no secure context. */
export const HOME_NETWORK_NAME = 'parlour.test';

/**
 * Tests click faster than any hand, and the client takes that for double taps. So the page sees a
 * second more between presses than there was, except while `tapQuickly` sets `keepsTapTimes`.
 */
const SPACE_OUT_TAPS = `{
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  let addedMs = 0;
  addEventListener('pointerdown', () => (addedMs += window.keepsTapTimes ? 0 : 1000), true);
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    get() { return get.call(this) + addedMs; },
  });
}`;

let launched;
afterAll(async () => (await launched)?.close());

/** A page with storage of its own in a real browser, and the errors that it reports. */
export async function openPage(contextOptions = {}) {
  launched ??= chromium.launch({
    executablePath: findBrowser('CHROMIUM_PATH', ['chromium', 'chromium-browser', 'google-chrome']),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOME_NETWORK_NAME} 127.0.0.1`,
    ],
  });
  const context = await (
    await launched
  ).newContext({ viewport: { width: 1280, height: 800 }, ...contextOptions });
  onTestFinished(() => context.close());
  await context.addInitScript(SPACE_OUT_TAPS);
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { page, errors };
}
