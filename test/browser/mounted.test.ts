import { expect, it } from 'vitest';
import { listenOn, mountIn, newHost } from '../support/host.js';
import { button, expectSound, statusShows, visit } from '../support/web.js';

/** `visit` fails on any request that leaves a server's `url`, and so its prefix. */
async function twoMounts() {
  const host = newHost();
  await mountIn(host, '/club/games');
  await mountIn(host, '/other');
  const origin = await listenOn(host);
  return { origin, url: `${origin}/club/games` };
}

it('plays through an invitation under a prefix', async () => {
  const server = await twoMounts();
  const ann = await visit(server, server.url);
  await ann.getByRole('link', { name: 'Tic-tac-toe' }).click();
  await ann.getByLabel('Friends online').check();
  await ann.getByLabel('Your name').fill('Ann');
  await button(ann, 'Get a link').click();
  const link = await ann.getByLabel('Send this link').inputValue();
  expect(link).toContain(`${server.url}/tic-tac-toe/`);

  const bea = await visit(server, link);
  await bea.getByLabel('Your name').fill('Bea');
  await button(bea, 'Take a seat').click();
  await statusShows(ann, 'Your turn');
  await button(ann, 'Centre: empty').click();
  await statusShows(bea, 'Your turn');
  await bea.reload();
  await statusShows(bea, 'Your turn');
  await expectSound(bea, 'mounted');

  const links = await bea.locator('a').evaluateAll((all) => all.map(({ href }) => href));
  expect(links.filter((href) => !href.startsWith(server.url))).toEqual([]);
  await expect
    .poll(() => bea.locator('img').evaluateAll((all) => all.every((img) => img.naturalWidth > 0)))
    .toBe(true);
});

it('keeps what the browser remembers apart for two mounts', async () => {
  const { origin, url } = await twoMounts();
  const page = await visit({ url: origin }, `${url}/tic-tac-toe`);
  await page.getByLabel('Friends online').check();
  await page.getByLabel('Your name').fill('Ann');
  await button(page, 'Get a link').click();
  await page.getByLabel('Send this link').waitFor();
  for (const [root, name] of [
    [`${origin}/other`, ''],
    [url, 'Ann'],
  ]) {
    await page.goto(`${root}/tic-tac-toe`);
    await page.getByLabel('Friends online').check();
    expect(await page.getByLabel('Your name').inputValue()).toBe(name);
  }
});

it('creates a game and rolls in it from Swagger UI under a prefix', async () => {
  const server = await twoMounts();
  const page = await visit(server, `${server.url}/docs`);
  for (const [operationId, status] of [
    ['createGame', 201],
    ['rollDice', 200],
  ]) {
    const block = page.locator(`.opblock[id$="-${operationId}"]`);
    await block.locator('.opblock-summary-control').click();
    const [response] = await Promise.all([
      page.waitForResponse((answer) => answer.request().method() === 'POST'),
      block.getByRole('button', { name: 'Execute' }).click(),
    ]);
    await block.locator('.live-responses-table').waitFor();
    expect(response.status()).toBe(status);
  }
});
