import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fakeEngine } from '../support/fake-engine.js';
import { scratchFolder } from '../support/scratch.js';
import {
  button,
  doubleTap,
  expectSound,
  PHONE,
  startWebServer,
  visit,
  visitNewGame,
} from '../support/web.js';

it("chooses the strength of chess's expert in the menu", async () => {
  const server = await startWebServer({
    stockfishPath: fakeEngine(join(scratchFolder(), 'commands')),
  });
  const page = await visit(server, '/chess', PHONE);
  await page.getByLabel('Expert', { exact: true }).check();
  await page.getByLabel("Expert's strength").selectOption('Elo 1800');
  await expectSound(page, 'expert-menu');
  await doubleTap(button(page, 'Play'));
  await page.getByText('Expert bot (1800)').first().waitFor();
  await expectSound(page, 'expert-game');
});

it("reviews one's own poker decisions with their odds", async () => {
  const server = await startWebServer();
  const options = { hands: 1, preset: { holeCards: [null, ['As', 'Ah']] } };
  const order = { type: 'texas-holdem', players: [{ bot: 'easy' }, 'Ann'], options };
  const page = await visitNewGame(server, order, PHONE);
  await button(page, 'Fold').tap();
  await page.getByRole('link', { name: 'Replay and review' }).tap();
  await doubleTap(button(page, 'Review the game'));
  const marked = page.getByRole('button', { name: /by Ann: Fold/ });
  expect(await marked.innerText()).toMatch(/needed 25% [^]* expect 8\d%[^]*Better: Call/);
  await expectSound(page, 'review-poker');
});
