import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { button, startWebServer, visit } from '../support/web.js';

/** The first hand, which is folded at once, as the game's creator downloads it. */
async function downloadedHand(players) {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  const game = await client.createGame({ type: 'texas-holdem', players });
  const other = game.status === 'waiting' ? await client.join(game.id, { name: 'Bea' }) : game;
  const isFirst = (await client.game(game)).you.legal.length > 0;
  await client.move(isFirst ? game : other, { move: { type: 'fold' } });

  const localStorage = [
    { name: 'parlour.seats', value: JSON.stringify([{ id: game.id, token: game.token }]) },
  ];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  const page = await visit(server, `/texas-holdem/${game.id}/replay`, { storageState });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'PHH').click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

const holeCardsIn = (text) => [...text.matchAll(/d dh p\d (\S{4})/g)].map(([, cards]) => cards);

it("downloads a seat's own cards, and no other's", async () => {
  const holes = holeCardsIn(await downloadedHand(['Ann', { open: true }]));
  expect(holes).toContain('????');
  expect(holes).toContainEqual(expect.stringMatching(/^([2-9TJQKA][cdhs]){2}$/));
});

it('keeps the cards of friends at one screen covered while they play', async () => {
  expect(holeCardsIn(await downloadedHand(['Ann', 'Bea']))).toEqual(['????', '????']);
});
