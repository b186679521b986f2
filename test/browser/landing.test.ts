import { expect, it } from 'vitest';
import { GAME_TYPES } from '../../src/domain/games/built-in.js';
import { button, expectSound, startWebServer, visit } from '../support/web.js';

const MAX_LANDING_BYTES = 150_000;

it("has a picture for every game, in under 150 kB, and loads no game's board", async () => {
  const page = await visit(await startWebServer());
  await page.waitForLoadState('networkidle');
  const cards = await page
    .locator('main a')
    .evaluateAll((links) =>
      links.map((link) => [link.pathname, link.querySelector('img').naturalWidth > 0]),
    );
  expect(new Map(cards)).toEqual(new Map(GAME_TYPES.map(({ type }) => [`/${type}`, true])));

  const loaded = await page.evaluate(() =>
    [
      ...performance.getEntriesByType('navigation'),
      ...performance.getEntriesByType('resource'),
    ].map((entry) => entry.toJSON()),
  );
  expect(loaded.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)).toBeLessThan(
    MAX_LANDING_BYTES,
  );
  expect(
    loaded
      .map(({ name }) => name)
      .filter((name) => /chess|scrabble|poker/.test(name) && !name.endsWith('.svg')),
  ).toEqual([]);
  await expectSound(page, 'landing');
});

it("shows the server's reason in the menu, and keeps what was typed", async () => {
  const page = await visit(await startWebServer(), '/texas-holdem', { refusals: 1 });
  await page.getByLabel('Buy-in').fill('12.5');
  await button(page, 'Play').click();
  expect(await page.getByRole('alert').innerText()).toMatch(/^The buy-in is a whole number/);
  expect(await page.getByLabel('Buy-in').inputValue()).toBe('12.5');
  await expectSound(page, 'menu');
});

it.each([
  ['/nowhere/at/all', 'page'],
  ['/chess/no-such-game', 'game'],
])('has a helpful page for %s', async (path, thing) => {
  const page = await visit(await startWebServer(), path, { refusals: 1 });
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(
    `There is no such ${thing}`,
  );
  await expectSound(page, `no-such-${thing}`);
  await page.getByRole('link', { name: 'Choose a game' }).click();
  await page.getByRole('heading', { name: 'Pull up a chair' }).waitFor();
});
