// Playwright drives only its own build of Firefox, so this test uses Puppeteer and WebDriver BiDi.
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { findBrowser } from '../support/find-browser.js';
import { startTestServer } from '../support/server.js';

const NO_BACKGROUND_TRAFFIC = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 0,
  'toolkit.telemetry.enabled': false,
  // For whatever is left: no name resolves, and the server is reached by its address.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
};

/** Longer than the client's guard against double taps waits. */
const BETWEEN_PRESSES_MS = 550;

async function openFirefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX_PATH', ['firefox-esr', 'firefox']),
    extraPrefsFirefox: NO_BACKGROUND_TRAFFIC,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { page, errors };
}

const button = (text) => `::-p-xpath(//button[normalize-space()="${text}"][not(@aria-disabled)])`;

it('plays dice, replays it, and moves at chess and Scrabble in Firefox', async () => {
  const server = await startTestServer({ thinkMs: 50 });
  const { page, errors } = await openFirefox();
  const shows = (selector, text) => page.waitForSelector(`${selector} ::-p-text(${text})`);

  async function press(selector) {
    await page.locator(selector).click();
    await sleep(BETWEEN_PRESSES_MS);
  }

  async function playFromLanding(type) {
    await press('header a[href="/"]');
    await press(`main a[href="/${type}"]`);
    await press(button('Play'));
  }

  await page.goto(server.url);
  await playFromLanding('dice');
  const replay = 'a[href$="/replay"]';
  for (let round = 1; (await page.$(replay)) === null; round++) {
    await press(button('Roll'));
    await shows('[role=log]', `Round ${round}:`);
    await page.waitForSelector(`${replay}, .roll:not([aria-disabled])`);
  }
  await press(replay);
  await press(button('Check the dice'));
  await shows('main', 'Verified in this browser');

  await playFromLanding('chess');
  await press('g-chess-board >>> [data-square=e2]');
  await press('g-chess-board >>> [data-square=e4]');
  await shows('[role=log]', 'e4');

  await playFromLanding('scrabble');
  const tile = await page.waitForSelector('[data-rack] button:not([aria-label^=Blank])');
  const from = await tile.clickablePoint();
  const to = await (await page.$('[data-square=A1]')).clickablePoint();
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await shows('.scrabble', 'must cover the centre');

  // The test's own error shows that errors are heard at all.
  await page.evaluate('console.error("The end")');
  await expect.poll(() => errors, { timeout: 15_000 }).toEqual(['The end']);
});
