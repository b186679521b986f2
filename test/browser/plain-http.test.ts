// On a home network a page is no secure context, so it lacks `crypto.subtle`, the clipboard and more.
import { expect, it } from 'vitest';
import { HOME_NETWORK_NAME } from '../support/browser.js';
import { button, playFromLanding, startWebServer, statusShows } from '../support/web.js';

it('plays, copies a link and checks the dice over plain HTTP', async () => {
  const { port } = new URL((await startWebServer()).url);
  const page = await playFromLanding({ url: `http://${HOME_NETWORK_NAME}:${port}` }, 'Dice');
  expect(await page.evaluate('isSecureContext')).toBe(false);
  const link = page.url();

  const roll = page.getByRole('button', { name: 'Roll', disabled: false });
  const replay = page.getByRole('link', { name: /replay/i });
  for (let round = 1; !(await replay.isVisible()); round++) {
    await roll.click();
    await page.getByRole('log', { name: 'Moves' }).getByText(`Round ${round}:`).waitFor();
    await roll.or(replay).waitFor();
  }
  await button(page, 'Copy').click();
  await button(page, 'Copied').waitFor();

  await replay.click();
  await button(page, 'Check the dice').click();
  await statusShows(page, 'Verified in this browser');

  const field = page.getByLabel('The commitment you noted');
  await field.press('ControlOrMeta+v');
  expect(await field.inputValue()).toBe(link);
});
