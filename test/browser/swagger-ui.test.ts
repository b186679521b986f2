import { expect, it } from 'vitest';
import { openPage } from '../support/browser.js';
import { operations } from '../support/contract.js';
import { startTestServer } from '../support/server.js';

it('plays a whole game, and runs every read, with nothing typed', async () => {
  const { url } = await startTestServer();
  const { page, errors } = await openPage();
  await page.goto(`${url}/docs`);

  async function execute(operationId) {
    const block = page.locator(`.opblock[id$="-${operationId}"]`);
    const isOpen = await block.evaluate((element) => element.classList.contains('is-open'));
    if (!isOpen) await block.locator('.opblock-summary-control').click();
    const [response] = await Promise.all([
      page.waitForResponse((answer) => answer.request().resourceType() === 'fetch'),
      block.getByRole('button', { name: 'Execute' }).click(),
    ]);
    await block.locator('.live-responses-table').waitFor();
    expect(response.ok(), `${operationId}: ${await response.text()}`).toBe(true);
    return response;
  }

  let game = await (await execute('createGame')).json();
  await execute('makeMove');
  await page.goto('about:blank');
  await page.goto(`${url}/docs`);
  while (game.outcome === null) game = await (await execute('rollDice')).json();
  expect(game).toMatchObject({ status: 'finished', players: [{ name: 'John' }, { name: 'Tom' }] });

  for (const { operationId } of operations.filter(({ method }) => method === 'GET'))
    await execute(operationId);

  const next = await (await execute('createGame')).json();
  expect(await (await execute('quitGame')).json()).toMatchObject({
    id: next.id,
    status: 'abandoned',
  });
  expect(errors).toEqual([]);
});
