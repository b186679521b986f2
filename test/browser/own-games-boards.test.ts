import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { othello } from '../../examples/othello.mjs';
import { ANY_CARD, dare } from '../support/dare.js';
import { listenOn, mountIn, newHost } from '../support/host.js';
import { pig } from '../support/own-games.js';
import { scratchFolder } from '../support/scratch.js';
import {
  button,
  doubleTap,
  expectSound,
  expectTurnInView,
  PHONE,
  startWebServer,
  statusShows,
  visit,
  visitNewGame,
} from '../support/web.js';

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
