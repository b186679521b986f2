import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { collect } from '../support/players-under-load.js';
import {
  button,
  doubleTap,
  expectSound,
  PHONE,
  startWebServer,
  statusShows,
  visit,
} from '../support/web.js';

const ROUNDS = 18;

/** John has played Tom, Ann, and Tom again in an unlisted game. */
async function historyOnPhone() {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  const options = { target: 1000 };
  const game = await client.createGame({ players: ['John', 'Tom'], options });
  for (let round = 0; round < ROUNDS; round += 1) await client.roll(game);
  await client.createGame({ type: 'chess', players: ['John', 'Ann'] });
  await client.roll(await client.createGame({ players: ['John', 'Tom'], visibility: 'unlisted' }));
  await client.roll(await client.createGame({ players: ['Johnny', 'Ann'] }));
  return { client, game, page: await visit(server, '/history', PHONE) };
}

async function filter(page, label, name) {
  await page.getByLabel(label, { exact: true }).fill(name);
  await page.keyboard.press('Enter');
}

it("charts one player's public dice against the odds", async () => {
  const { client, game, page } = await historyOnPhone();
  await doubleTap(button(page, 'Count the dice'));
  await statusShows(page, `${4 * (ROUNDS + 1)} dice.`);
  await filter(page, 'Player', 'john');
  await statusShows(page, '36 dice of the guest John.');

  const pairs = (await collect(client.rounds(game))).map(({ dice }) => dice[0]);
  const columns = (name) => page.getByRole('list', { name }).locator('span').allTextContents();
  expect(await columns('Faces')).toEqual(
    [1, 2, 3, 4, 5, 6].map(
      (face) => `${face}: ${pairs.flat().filter((die) => die === face).length} rolled, 6 expected`,
    ),
  );
  const sevens = pairs.filter(([one, other]) => one + other === 7).length;
  expect(await columns('Sums of a pair')).toContain(`7: ${sevens} rolled, 3 expected`);
  await expectSound(page, 'history-dice');

  await filter(page, 'Player', 'Jo');
  await statusShows(page, 'rolled no dice');
});

it('filters by opponent, and downloads once what the filters keep', async () => {
  const { game, page } = await historyOnPhone();
  await filter(page, 'Opponent', 'Ann');
  await statusShows(page, '2 games shown');
  await filter(page, 'Player', 'John');
  await statusShows(page, '1 game shown');

  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  async function download(name) {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      doubleTap(page.getByRole('link', { name })),
    ]);
    return (await text(await file.createReadStream())).trim();
  }
  expect(await download('Games as PGN')).toContain('[Black "Ann"]');
  await filter(page, 'Opponent', 'Tom');
  await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption('dice');
  await page.getByRole('link', { name: 'Games as PGN' }).waitFor({ state: 'detached' });
  expect(JSON.parse(await download('Games as NDJSON'))).toMatchObject({ id: game.id });
  expect((await download('Rolls as CSV')).split('\n')).toHaveLength(1 + 2 * ROUNDS);
  expect(downloads).toHaveLength(3);
});
