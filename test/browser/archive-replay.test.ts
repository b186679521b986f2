import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { standingsOf } from '../../src/web/archive/review/standings.js';
import { intercept } from '../support/intercept.js';
import {
  button,
  doubleTap,
  expectSound,
  expectTurnInView,
  PHONE,
  startWebServer,
  statusShows,
  visit,
} from '../support/web.js';

async function ticTacToe(cells) {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  const game = await client.createGame({ type: 'tic-tac-toe', players: ['Ann', 'Zoë'] });
  const place = (cell) => client.move(game, { move: { type: 'place', cell } });
  for (const cell of cells) await place(cell);
  return { server, client, game, place, path: `/tic-tac-toe/${game.id}/replay` };
}

const marksShow = (page, count) =>
  expect.poll(() => page.getByLabel(/: [XO]$/).count(), { timeout: 15_000 }).toBe(count);

it('steps by buttons, keys and slider, and downloads what the server exports', async () => {
  const { server, game, path } = await ticTacToe([0, 1, 4, 2, 8]);
  const page = await visit(server, path);
  await marksShow(page, 5);
  await button(page, 'To the start').click();
  await marksShow(page, 0);
  await page.keyboard.press('ArrowRight');
  await marksShow(page, 1);
  const log = page.getByRole('log', { name: 'Moves' });
  expect(await log.innerText()).toBe('Ann puts X in the top left cell');
  await page.getByRole('slider').fill('4');
  await page.keyboard.press('ArrowLeft');
  await page.waitForURL(`${path}?version=3`);
  await page.reload();
  await marksShow(page, 3);

  for (const [name, format] of Object.entries({ Text: 'text', CSV: 'csv' })) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, name).click(),
    ]);
    const exported = await fetch(`${server.url}/v1/games/${game.id}/export?format=${format}`);
    expect(readFileSync(await download.path())).toEqual(Buffer.from(await exported.arrayBuffer()));
    expect(exported.headers.get('content-disposition')).toContain(download.suggestedFilename());
  }
});

it('follows a game to its end, then reviews it, also through a 503', async () => {
  const { server, path, place } = await ticTacToe([0, 1, 4]);
  const page = await visit(server, `${path}?version=999`, { allowed: /503/ });
  await page.getByText('Move 3: centre').waitFor();
  expect(await button(page, 'Review the game').count()).toBe(0);
  await place(2);
  await place(8);
  await marksShow(page, 5);

  const json = { status: 503, code: 'unavailable', detail: 'Still working.' };
  await intercept(page, /\/review/, (route) => route.fulfill({ status: 503, json }), { times: 1 });
  await button(page, 'Review the game').press('Enter');
  // Only the centre holds the draw against a corner.
  const blunder = page.getByRole('button', { name: /Blunder by Zoë: move 2/ });
  expect(await blunder.innerText()).toMatch(/Better: Centre/);
  await blunder.click();
  await marksShow(page, 2);
  await page.getByRole('img', { name: 'How Ann stood after each move' }).waitFor();
  await expectSound(page, 'replay');
});

const drop = (column) => ({ type: 'drop', column });
const san = (notation) => ({ type: 'move', notation });

it.each([
  {
    type: 'chess',
    moves: ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qf7'].map(san),
    logged: '4. Qxf7# (Ann)',
    steps: ['4.Qxf7#', '3…Nf6', '2…Nc6'],
    verdict: 'Zoë lost the game with 3…Nf6.',
    position: { fen: 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3' },
  },
  {
    type: 'connect-four',
    // Zoë has three in the last column, and does not make four.
    options: { preset: { columns: [0, 6, 0, 6, 1, 6] } },
    moves: [0, 5, 0].map(drop),
    logged: 'Ann drops a disc in column 1',
    steps: ['Move 9: column 1', 'Move 8: column 6', 'The start'],
    verdict: 'Zoë lost the game with move 8 (the 6th column).',
    position: { columns: [0, 6, 0, 6, 1, 6, 0] },
  },
])('on a phone, steps through $type and tries its losing move again', async (given) => {
  const { type, options, steps } = given;
  const server = await startWebServer({ thinkMs: 300 });
  const client = new ParlourClient(server);
  const game = await client.createGame({ type, options, players: ['Ann', 'Zoë'] });
  for (const move of given.moves) await client.move(game, { move });
  const page = await visit(server, `/${type}/${game.id}/replay`, PHONE);
  await statusShows(page, steps[0]);
  await page.getByRole('log', { name: 'Moves' }).getByText(given.logged).first().waitFor();
  const board = page.locator('.room > *').first();
  await expectTurnInView(page, [board, button(page, 'Step back')], `replay-${type}`);

  await board.click({ force: true });
  await page.keyboard.press('ArrowLeft');
  await statusShows(page, steps[1]);
  await doubleTap(button(page, 'Step back'));
  await statusShows(page, steps[2]);

  await page.getByRole('link', { name: 'To the review' }).tap();
  const { y, height } = await button(page, 'Review the game').boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  await button(page, 'Review the game').tap();
  await statusShows(page, given.verdict);
  await page.getByText(/^Ann \d+%$/).waitFor();
  await expectSound(page, `review-${type}`);
  await statusShows(page, steps[1]);
  await button(page, 'Try this position again').tap();
  await statusShows(page, 'Your turn');
  expect(await client.game(page.url().split('/').at(-1))).toMatchObject({
    options: { preset: given.position },
    players: [{ kind: 'bot' }, { kind: 'guest' }],
    toAct: [1],
  });
});

it("graphs from the first seat's side, and in Scrabble its lead over the best other", () => {
  const valuesOf = (type, players, evaluations) => {
    const moves = evaluations.map((evaluation, index) => ({
      seat: index % players.length,
      played: { evaluation },
    }));
    return standingsOf(moves, { type, players }).map(({ value }) => value);
  };
  expect(valuesOf('chess', [{}, {}], [0.2, -0.5, -0.1, 1])).toEqual([0.2, 0.5, -0.1, -1]);
  expect(valuesOf('scrabble', [{}, {}, {}], [20, 12, 30, 15])).toEqual([20, 8, -10, 5]);
});

async function dice(target) {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  const players = ['Ann', 'Bea', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
  const created = await client.createGame({
    players: target > 100 ? players : players.slice(0, 2),
    options: { target },
  });
  let game = created;
  while (game.outcome === null) game = await client.roll(created, { entropy: `é${game.version}` });
  return { server, game, path: `/dice/${game.id}/replay` };
}

it('replays and checks a dice game of over a thousand entries', async () => {
  const { server, game, path } = await dice(1_100);
  expect(game.version).toBeGreaterThan(1_000);
  const page = await visit(server, `${path}?version=800`);
  const log = page.getByRole('log', { name: 'Moves' });
  await log.getByText('Round 100:').waitFor();
  expect(await log.getByText('Round 101:').count()).toBe(0);
  await button(page, 'Check the dice').click();
  await statusShows(page, `gives the ${game.version.toLocaleString('en')} rolls`);
  await expectSound(page, 'replay-dice');
});

it('does not verify tampered answers', async () => {
  const { server, game, path } = await dice(20);
  const page = await visit(server, path);
  const checkFails = async (cause) => {
    await button(page, 'Check the dice').click();
    expect(await page.getByRole('alert').innerText()).toMatch(cause);
  };
  await page.getByLabel('The commitment you noted').fill('0'.repeat(64));
  await checkFails(/another commitment/);

  const history = /\/history/;
  const view = new RegExp(`/v1/games/${game.id}$`);
  const turnOver = (pair) => (pair[0] = 7 - pair[0]);
  for (const [address, tamper, cause] of [
    [history, ({ items }) => turnOver(items[1].events[0].dice), /step 1 does not show the dice/],
    [history, ({ items }) => turnOver(items[2].events[1].dice[0]), /round 1 counts other dice/],
    [history, ({ items }) => items.splice(1, 1), /steps are missing/],
    [view, ({ fairness }) => (fairness.seed = '0'.repeat(64)), /does not hash/],
    [view, ({ state }) => (state.scores[0] += 1), /final scores/],
  ]) {
    await intercept(page, address, async (route) => {
      const json = await (await route.fetch()).json();
      tamper(json);
      await route.fulfill({ json });
    });
    await page.reload();
    await checkFails(cause);
    await page.unroute(address);
  }
});
