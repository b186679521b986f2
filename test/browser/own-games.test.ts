import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { liarsDice } from '../../examples/liars-dice.mjs';
import { othello } from '../../examples/othello.mjs';
import { ParlourClient } from '../../src/client/index.js';
import { ANY_CARD, dare } from '../support/dare.js';
import { listenOn, mountIn, newHost } from '../support/host.js';
import { pig } from '../support/own-games.js';
import { battleship, race } from '../support/plain-games.js';
import { scratchFolder } from '../support/scratch.js';
import {
  button,
  doubleTap,
  expectNoJump,
  expectSound,
  expectTurnInView,
  PHONE,
  playFromLanding,
  startWebServer,
  statusShows,
  visit,
  visitNewGame,
} from '../support/web.js';

/** Its die always shows 4. After a 1, the bot's lines would soon replace the latest ones. */
const loadedPig = {
  ...pig,
  apply: (state, move, turn) =>
    pig.apply(state, move, { ...turn, random: { ...turn.random, below: () => 3 } }),
};

it('plays a game that has no board of its own, two clicks from the landing page', async () => {
  const page = await playFromLanding(await startWebServer({ games: [loadedPig] }), 'Pig');
  await expectTurnInView(page, [page.getByRole('term'), button(page, 'Roll')], 'plain-turn');
  await expectNoJump(page.getByRole('term').first(), async () => {
    await button(page, 'Roll').click();
    await page.locator('.latest').getByText('Guest rolls 4', { exact: true }).waitFor();
  });
  expect(await page.getByRole('term').allInnerTexts()).toEqual(['Target', 'Scores', 'Turn', 'Pot']);
  await expectSound(page, 'own-game');
});

const cell = (page, grid, name) =>
  page.getByRole('grid', { name: grid }).getByRole('gridcell', { name });

it('draws two grids, and takes a tap or a key on the one that is fired at', async () => {
  const server = await startWebServer({ games: [battleship] });
  const order = { type: 'battleship', players: ['Ann', { bot: 'easy' }] };
  const page = await visitNewGame(server, order, PHONE);
  await expectNoJump(page.getByRole('grid', { name: 'Shots' }), async () => {
    // A second shot at the cell would be refused, and `visit` counts refusals.
    await doubleTap(cell(page, 'Shots', 'a2'), {
      between: () => cell(page, 'Shots', 'b2: empty, can').waitFor(),
    });
    await cell(page, 'Shots', 'a2: hit').waitFor();
  });
  await cell(page, 'Shots', 'a3: empty, can be played').waitFor();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await cell(page, 'Shots', 'a3: miss').waitFor();
  await expectTurnInView(page, [page.getByRole('grid')], 'battleship');
  await expectSound(page, 'battleship-page');
});

it('moves from cell to cell, and has a form for a move that is not listed', async () => {
  const server = await startWebServer({ games: [race] });
  const page = await visitNewGame(server, { type: 'race', players: ['Ann'] }, { refusals: 1 });
  for (const name of ['a1', 'a4']) await cell(page, 'Board', name).click();
  await page.getByRole('alert').getByText('A piece steps one row down.').waitFor();
  for (const name of ['a1', 'b1', 'b2']) await cell(page, 'Board', name).click();
  await cell(page, 'Board', 'b2: P').waitFor();

  await button(page, 'Other move').click();
  await page.getByRole('combobox', { name: 'Move' }).selectOption('Note');
  await page.getByLabel('Text').fill('<b>Hi');
  await page.getByLabel('Lucky').fill('3, 7');
  await expectTurnInView(page, [button(page, 'Note')], 'plain-form');
  await button(page, 'Note').click();
  await page.getByText('{"text":"<b>Hi","lucky":[3,7]}').waitFor();
});

it("sets a game's own option, and chooses among many moves by a form", async () => {
  const page = await visit(await startWebServer({ games: [liarsDice] }), '/liars-dice', PHONE);
  await page.getByLabel('Friends at this screen').check();
  await page.getByLabel('Dice').fill('2');
  await button(page, 'Play').click();
  await button(page, "I'm ready").click();
  await page.getByLabel('Count').selectOption('2');
  await page.getByLabel('Face').selectOption('4');
  await button(page, 'Bid').click();
  await button(page, "I'm ready").click();
  await expectTurnInView(page, [button(page, 'Bid'), button(page, 'Challenge')], 'liars-dice');
  const choicesOf = (label) => page.getByLabel(label).getByRole('option').allInnerTexts();
  expect([await choicesOf('Count'), await choicesOf('Face')]).toEqual([
    ['2', '3', '4'],
    ['5', '6'],
  ]);
  // It has no `refusal`, so there is no other move.
  expect(await button(page, 'Other move').count()).toBe(0);
  await expectSound(page, 'liars-dice-page');
});

it('covers a shared screen', async () => {
  const server = await startWebServer({ games: [dare] });
  const page = await visitNewGame(server, { type: 'dare', players: ['Ann', 'Bea'] });
  for (const choice of ['Dare', 'Duck']) {
    await button(page, "I'm ready").waitFor();
    expect(await page.locator('main').innerText()).not.toMatch(ANY_CARD);
    await button(page, "I'm ready").click();
    await page.getByRole('definition').getByText(new RegExp(ANY_CARD.source)).waitFor();
    await button(page, choice).click();
  }
  await statusShows(page, 'Ann wins');
});

it('replays a game whose type is no longer registered', async () => {
  const before = await startWebServer({ games: [pig] });
  const client = new ParlourClient(before);
  const game = await client.createGame({ type: 'pig', players: ['Ann', 'Bea'] });
  await client.move(game, { move: { type: 'roll' } });
  await client.quit(game, { seat: 1 });
  await before.close();

  const page = await visit(await startWebServer({ file: before.file }), '/history');
  await page.getByRole('link', { name: /pig/ }).click();
  await page.getByRole('heading', { name: 'pig replay' }).waitFor();
  await expect
    .poll(() => page.locator('main').innerText(), { timeout: 30_000 })
    .toContain('Scores');
});

function boardFile(source) {
  const file = join(scratchFolder(), 'board.mjs');
  writeFileSync(file, source);
  return file;
}

it("plays, shows and replays Othello on its author's board, under a prefix", async () => {
  const host = newHost();
  await mountIn(host, '/games', { games: [othello] });
  const server = { url: `${await listenOn(host)}/games` };
  const page = await visit(server, `${server.url}/othello`);
  await page.getByLabel('Friends at this screen').check();
  await button(page, 'Play').click();
  await page.getByRole('group', { name: 'Board' }).waitFor();
  const watcher = await visit(server, page.url());
  await button(watcher, 'd3: empty').waitFor();

  await button(page, 'd3: can be played').click();
  await button(watcher, 'd4: black').waitFor();
  await button(page, 'c3: can be played').waitFor();
  await expectTurnInView(page, [page.getByRole('group', { name: 'Board' })], 'othello');
  await button(page, 'Hint').click();
  const hinted = await page.locator('.hinted').getAttribute('aria-label');
  await page.getByText(`Hint: Place ${hinted.split(':')[0]}`).waitFor();
  await expectSound(page, 'othello-page');

  await page.goto(`${page.url()}/replay`);
  await button(page, 'c3: empty').waitFor();
  await page.getByRole('button', { name: 'Step back' }).click();
  await button(page, 'd4: white').waitFor();
});

it('guards a careless board against double taps, and against a shared screen', async () => {
  // It has no buttons, and wipes nothing that it has drawn.
  const board = boardFile(`export async function mount(element, { game, move, onChange }) {
    const draw = ({ state }) => element.append(' card ' + state.card);
    element.onclick = () => { window.taps = (window.taps ?? 0) + 1; };
    window.move = move;
    draw(game);
    onChange(draw);
    return () => { window.cleanUps = (window.cleanUps ?? 0) + 1; };
  }`);
  const server = await startWebServer({ games: [{ ...dare, board }] });
  const order = { type: 'dare', players: ['Ann', 'Bea'] };
  const page = await visitNewGame(server, order, { ...PHONE, refusals: 1 });
  await page.getByText('card null').waitFor();
  expect(await page.evaluate(`move({ type: 'dare' })`)).toBe(false);
  await button(page, "I'm ready").click();
  const drawn = page.getByText(new RegExp(`card ${ANY_CARD.source}`));
  await doubleTap(drawn);
  expect(await page.evaluate('taps')).toBe(1);

  expect(await page.evaluate(`move({ type: 'dance' })`)).toBe(false);
  await page.getByRole('alert').waitFor();
  expect(await page.evaluate(`move({ type: 'dare' })`)).toBe(true);
  await page.getByText('Pass the screen to Bea').waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(ANY_CARD);
  expect(await page.evaluate('cleanUps')).toBe(2);
});

it('falls back to the plain page, and says why, when a board fails', async () => {
  const board = boardFile('');
  const server = await startWebServer({ games: [{ ...pig, board }] });
  const page = await visitNewGame(
    server,
    { type: 'pig', players: ['Ann', { bot: 'easy' }] },
    { allowed: /mount|Unexpected|<b>/ },
  );
  const expectNote = (cause) => page.getByRole('alert').filter({ hasText: cause }).waitFor();
  await expectNote('exports no function "mount"');
  for (const [source, cause] of [
    ['export const = 1;', 'SyntaxError'],
    [
      `export const mount = () => void setTimeout(() => { throw new Error('<b>late'); });`,
      '<b>late',
    ],
    [
      `export function mount(_, { move, onChange }) { onChange(() => { throw '<b>next'; }); move({ type: 'roll' }); }`,
      '<b>next',
    ],
  ]) {
    writeFileSync(board, source);
    await page.reload();
    await expectNote(cause);
  }
  await statusShows(page, 'Your turn');
  await expectTurnInView(page, [page.getByRole('alert'), button(page, 'Roll')], 'failed-board');
});
