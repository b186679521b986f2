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
    await block.locator('.opblock-summary-control').click();
    const [response] = await Promise.all([
      page.waitForResponse((answer) => answer.request().resourceType() === 'fetch'),
      block.getByRole('button', { name: 'Execute' }).click(),
    ]);
    await block.locator('.live-responses-table').waitFor();
    expect(response.ok(), `${operationId}: ${response.status()}`).toBe(true);
    // Each open block slows the page.
    await block.locator('.opblock-summary-control').click();
    return response;
  }

  let game = await (await execute('createGame')).json();
  await execute('makeMove');
  await page.goto('about:blank');
  await page.goto(`${url}/docs`);
  while (game.outcome === null) game = await (await execute('rollDice')).json();
  expect(game).toMatchObject({ status: 'finished', players: [{ name: 'John' }, { name: 'Tom' }] });

  await execute('say');
  for (const operationId of ['createTournament', 'joinTournament', 'startTournament'])
    await execute(operationId);
  // Dice has no hints and no review.
  const reads = operations.filter(
    ({ method, path }) => method === 'GET' && !/^\/v1\/me|hint$|review$/.test(path),
  );
  for (const { operationId } of reads) await execute(operationId);

  const next = await (await execute('createGame')).json();
  expect(await (await execute('quitGame')).json()).toMatchObject({
    id: next.id,
    status: 'abandoned',
  });
  for (const operationId of [
    'rematch',
    'findMatch',
    'signUp',
    'signIn',
    'updateMe',
    'getMe',
    'listLedger',
    'signOut',
  ])
    await execute(operationId);
  expect(errors).toEqual([]);
});
