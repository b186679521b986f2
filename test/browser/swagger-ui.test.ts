import { expect, it } from 'vitest';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { openPage } from '../support/browser.js';
import { operations } from '../support/contract.js';
import { startTestServer } from '../support/server.js';

// Swagger UI takes seconds for each of some sixty operations.
const LIMITS = { timeout: 900_000 };

it('plays a whole game, and runs every read, with nothing typed', LIMITS, async () => {
  const { url, file } = await startTestServer();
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
  const isForAdmins = ({ path }) => path.startsWith('/v1/admin/');
  for (const read of reads) if (!isForAdmins(read)) await execute(read.operationId);

  const next = await (await execute('createGame')).json();
  expect(await (await execute('quitGame')).json()).toMatchObject({
    id: next.id,
    status: 'abandoned',
  });
  for (const operationId of ['rematch', 'findMatch']) await execute(operationId);
  const { player } = await (await execute('signUp')).json();
  await setAdmin(`file:${file}`, player.name, true);
  for (const operationId of ['signIn', 'updateMe', 'getMe', 'listLedger'])
    await execute(operationId);
  for (const { operationId } of reads.filter(isForAdmins)) await execute(operationId);
  await execute('signOut');
  expect(errors).toEqual([]);
});
