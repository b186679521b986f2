import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { ANY_CARD, dare } from '../support/dare.js';
import { pig } from '../support/own-games.js';
import {
  button,
  expectNoJump,
  expectSound,
  expectTurnInView,
  playFromLanding,
  startWebServer,
  statusShows,
  visit,
  visitNewGame,
} from '../support/web.js';

it('plays a game that has no board of its own, two clicks from the landing page', async () => {
  const page = await playFromLanding(await startWebServer({ games: [pig] }), 'Pig');
  await expectTurnInView(page, [page.getByRole('term'), button(page, 'Roll')], 'plain-turn');
  await expectNoJump(page.getByRole('term').first(), async () => {
    await button(page, 'Roll').click();
    await page.getByText(/^Guest rolls \d$/).waitFor();
  });
  expect(await page.getByRole('term').allInnerTexts()).toEqual(['Target', 'Scores', 'Turn', 'Pot']);
  await expectSound(page, 'own-game');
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
