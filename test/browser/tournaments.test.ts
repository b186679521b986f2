import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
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

const PASSWORD = 'a long password';
const MARKUP = '<b>Ann</b>';
// Between two loads the page rests for half a second, and longer on a slow machine.
const UNTIL_LOADED = { timeout: 30_000 };

const link = (page, name) => page.getByRole('link', { name, exact: true });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const itemsOf = (page, name) => page.getByRole('list', { name }).getByRole('listitem');

/** The cells of a table's body, as they read. */
const cellsOf = (page, name) =>
  page
    .getByRole('table', { name })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.replaceAll(/\s/g, ''))),
    );

/** A double tap only asks. */
async function confirm(page, word) {
  const yes = button(page, `Yes, ${word.toLowerCase()}`);
  await doubleTap(button(page, word), { between: () => yes.waitFor() });
  expect(await yes.getAttribute('aria-disabled')).toBeNull();
  await yes.tap();
}

async function expectSoundOnPhone(page, name) {
  await expectSound(page, name);
  await page.setViewportSize(PHONE.viewport);
}

it('takes a guest and a program from the link through their games to the standings', async () => {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  await client.signUp({ name: 'Bea', password: PASSWORD });

  const ann = await visit(server, '/lobby', PHONE);
  await link(ann, 'Tournaments').tap();
  await link(ann, 'New tournament').tap();
  await ann.getByLabel('Name', { exact: true }).fill('<i>Friday</i>');
  await ann.getByRole('combobox', { name: 'Game' }).selectOption('Tic-tac-toe');
  await choose(ann, 'Round robin');
  await ann.getByLabel('Games per pairing').fill('2');
  await expectSoundOnPhone(ann, 'tournament-new');
  await doubleTap(button(ann, 'Create'));
  await ann.getByLabel('Your name').fill(MARKUP);
  await doubleTap(button(ann, 'Join'));
  await ann.getByText(`You are in, as ${MARKUP}.`).waitFor();
  const path = new URL(await ann.getByLabel('The link to join by').inputValue()).pathname;

  const bea = await visit(server, path, PHONE);
  await itemsOf(bea, 'Terms').getByText('2 games against each opponent').waitFor();
  expect(await button(bea, 'Cancel the tournament').count()).toBe(0);
  await expectSoundOnPhone(bea, 'tournament-join');
  await link(bea, 'Or play with your account').tap();
  await bea.getByLabel('Name', { exact: true }).fill('Bea');
  await bea.getByLabel('Password').fill(PASSWORD);
  await bea.getByLabel('Password').press('Enter');
  await bea.waitForURL(path);
  await link(bea, 'Bea').tap();
  const saved = bea.waitForResponse((answer) => answer.request().method() === 'PATCH');
  await doubleTap(bea.getByLabel('This account is a program'));
  await saved;
  await bea.goBack();
  await button(bea, 'Join').tap();

  await itemsOf(ann, 'Players').filter({ hasText: 'BeaProgram' }).waitFor();
  await expectSoundOnPhone(ann, 'tournament-open');
  // Away from the tournament's page, only the poll can find Ann's game.
  const { organiserToken: token, id } = await ann.evaluate(
    "JSON.parse(localStorage['parlour.tournaments'])[0]",
  );
  await ann.clock.install();
  await ann.goto('/lobby/mine');
  await client.tournaments.start({ id, token });
  await link(bea, 'Go to your game').waitFor();
  await expectSoundOnPhone(bea, 'tournament-running');
  await link(bea, 'Go to your game').tap();
  await statusShows(bea, `Waiting for ${MARKUP}`);
  await ann.clock.fastForward(5000);
  await link(ann, 'My games, 1 waiting for you').waitFor();
  await ann.getByRole('link', { name: /Tournament.*Your turn/ }).tap();
  await ann.waitForURL(/tic-tac-toe/);
  await ann.reload();
  await statusShows(ann, 'Your turn');
  await link(ann, '<i>Friday</i>').waitFor();
  expect(await ann.getByRole('button', { name: /Call off|Take back/ }).count()).toBe(0);

  await confirm(ann, 'Resign');
  await expectTurnInView(ann, [link(ann, 'Next game'), link(ann, 'Tournament')], 'tournament-next');
  expect(await button(ann, 'Rematch').count()).toBe(0);
  await link(ann, 'Next game').tap();
  await link(bea, 'Next game').tap();
  await statusShows(ann, 'Waiting for Bea');
  await confirm(bea, 'Resign');
  await link(ann, 'Tournament').tap();
  await statusShows(ann, `${MARKUP} and Bea share first place`);
  await ann.getByText(/is 0\.0 .*Elo ahead/).waitFor();
  expect(await cellsOf(ann, 'Standings')).toEqual([
    ['1', `${MARKUP}You`, '1', '0', '1', '1'],
    ['1', 'BeaProgram', '1', '0', '1', '1'],
  ]);
  await expectSoundOnPhone(ann, 'tournament-finished');

  // At a table, a phone folds the menu away.
  await link(bea, 'Tournament').tap();
  for (const page of [ann, bea]) {
    await link(page, 'Tournaments').tap();
    await page.getByText('No tournament is listed yet.').waitFor();
    await page.getByRole('link', { name: '<i>Friday</i>' }).waitFor();
    expect(await page.getByRole('link', { name: '<i>Friday</i>' }).count()).toBe(1);
  }
  await expectSound(ann, 'tournaments');
});

it('lets an organiser run a knockout at real boards, and correct a result', async () => {
  const page = await visit(await startWebServer(), '/lobby/tournaments/new', PHONE);
  await choose(page, 'Knockout');
  await choose(page, 'At real boards');
  await page.getByLabel('Players, one a line').fill('Ann\n\n Bob \nEve\nCy');
  await button(page, 'Create').tap();
  await page.getByLabel('Add a name').fill('Di');
  await doubleTap(button(page, 'Add'));
  await page.getByLabel('Withdraw a player').selectOption('Eve');
  await confirm(page, 'Withdraw them');
  await expect
    .poll(() => itemsOf(page, 'Players').allInnerTexts(), UNTIL_LOADED)
    .toEqual(['Ann', 'Bob', 'Cy', 'Di']);
  await confirm(page, 'Start');

  async function enter(word, name) {
    await button(itemsOf(page, 'Pairings').filter({ hasText: name }), word).tap();
    await choose(page, `${name} wins`);
    if (word === 'Correct') await expectSoundOnPhone(page, 'tournament-result');
    await doubleTap(button(page, 'Save the result'));
  }
  // The first seed meets the last.
  await enter('Enter the result', 'Ann');
  await statusShows(page, 'Semi-finals · 1 of 2 games done');
  await enter('Correct', 'Di');
  await enter('Enter the result', 'Bob');
  await statusShows(page, 'Final · 0 of 1 game done');
  await itemsOf(page, 'Pairings').filter({ hasText: 'Di' }).filter({ hasText: 'Bob' }).waitFor();
  await enter('Enter the result', 'Di');
  await statusShows(page, 'Di wins');
  await page.setViewportSize({ width: 340, height: 720 });
  await choose(page, 'Bracket');
  await expect
    .poll(
      () => page.getByRole('group', { name: 'Bracket' }).locator('.won bdi').allInnerTexts(),
      UNTIL_LOADED,
    )
    .toEqual(['Di', 'Bob', 'Di']);
  const final = await page.locator('.match').last().boundingBox();
  expect(final.x + final.width).toBeLessThan(340);
  await expectSound(page, 'tournament-bracket');

  const download = page.waitForEvent('download');
  await link(page, 'Download the table (CSV)').click();
  const [, first] = (await readFile(await (await download).path(), 'utf8')).split('\n');
  expect(first).toContain('Di');
});

it('shows a Swiss of 35 on a projector, live and page by page, until it is finished early', async () => {
  const server = await startWebServer();
  const { tournaments } = new ParlourClient(server);
  const entrants = Array.from({ length: 34 }, (_, index) =>
    index === 2 ? 'Wolfeschlegelsteinhausen Senior' : `Player ${index + 1}`,
  );
  const order = { name: 'Club night', type: 'chess', format: 'swiss', rounds: 50, entrants };
  const made = await tournaments.create({ ...order, overTheBoard: true });
  const path = `/lobby/tournaments/${made.id}`;
  const value = JSON.stringify([{ id: made.id, organiserToken: made.token }]);
  const localStorage = [{ name: 'parlour.tournaments', value }];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  const page = await visit(server, '/', { storageState, hasTouch: true });
  await page.clock.install();
  await page.goto(`${path}/projector`);
  await page.getByText(server.url + path).waitFor();
  await tournaments.join(made, { name: 'Zoe' });
  await itemsOf(page, 'Players').getByText('Zoe').waitFor();
  await expectSound(page, 'projector-open');

  // The field is too small for the rounds that were planned.
  const organiser = await visit(server, path, { ...PHONE, storageState });
  await organiser.getByLabel('Rounds').fill('5');
  await confirm(organiser, 'Start');
  await statusShows(page, 'Round 1 of 5 ');
  await organiser.close();
  for (let board = 1; board <= 17; board += 1)
    await tournaments.decide(made, { board, scores: board === 1 ? [0.5, 0.5] : [1, 0] });
  await statusShows(page, 'Round 2 of 5');
  await tournaments.decide(made, { board: 1, scores: [0, 1], forfeit: true });
  await itemsOf(page, 'Pairings').getByText('0–1').waitFor();
  expect(await page.locator('a, button, input, select').count()).toBe(0);
  const counts = () =>
    Promise.all(['Pairings', 'Standings'].map((name) => itemsOf(page, name).count()));
  for (const expected of [
    [2, 3],
    [16, 32],
  ]) {
    await expect
      .poll(() => page.clock.fastForward(10_000).then(counts), UNTIL_LOADED)
      .toEqual(expected);
    expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(800);
  }
  await expectSound(page, 'projector');

  await page.goto(`${path}?view=all`);
  await page.getByRole('table', { name: 'Cross-table' }).waitFor();
  const rows = await cellsOf(page, 'Cross-table');
  expect(rows).toHaveLength(35);
  const drawn = rows.flatMap(([, , first], index) =>
    first.startsWith('½') ? [[index + 1, first]] : [],
  );
  expect(drawn.map(([, first]) => first)).toEqual(drawn.toReversed().map(([row]) => `½v${row}`));
  expect(drawn).toHaveLength(2);
  const forfeits = rows.flatMap(([, , , second]) => /^\dF/.exec(second) ?? []);
  expect(forfeits).toEqual(['1F', '0F']);
  await expectSound(page, 'tournament-cross-table');

  const late = await visit(server, path, PHONE);
  await late.getByRole('table', { name: 'Standings' }).waitFor();
  await expectTurnInView(late, [button(late, 'Join from the next round')], 'tournament-late');
  await doubleTap(button(late, 'Join from the next round'));
  await late.getByLabel('Your name').fill('Larry');
  await doubleTap(button(late, 'Join'));
  await expectTurnInView(late, [late.getByText('You play from the next round.')], 'tournament-in');
  await confirm(late, 'Withdraw');
  await page.goto(`${path}/projector`);
  await itemsOf(page, 'Standings').first().waitFor();
  await page.clock.fastForward(10_000);
  await itemsOf(page, 'Standings')
    .filter({ hasText: /Larry\s*Withdrawn/ })
    .waitFor();

  await page.goto(path);
  await confirm(page, 'Finish early');
  await button(page, 'Cancel the tournament').waitFor({ state: 'hidden' });
  expect((await tournaments.get(made)).status).toBe('finished');
  await expectSound(page, 'tournament-finished-early');
});
