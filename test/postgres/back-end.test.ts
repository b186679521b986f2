import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { expectEveryEventOnce, GAMES, openBackEnd } from '../support/back-end.js';
import { follow, untilWatchers } from '../support/streams.js';
import { inTurns, signUp, startNode, twoNodes, emptyDatabase } from './nodes.js';

it('numbers the events of two nodes as one feed, also when one of them is killed', async () => {
  const url = emptyDatabase();
  const nodes = await twoNodes(url);
  const client = await openBackEnd(inTurns(nodes));
  await expectEveryEventOnce(client, async (count) => {
    if (count !== 3 * GAMES) return;
    await nodes[0].stop('SIGKILL');
    nodes[0] = await startNode(url, { PORT: nodes[0].port });
  });
});

it("ends a key's streams on the other node", async () => {
  const [one, other] = await twoNodes();
  const ann = new ParlourClient({ url: one.url, token: (await signUp(one, 'Ann')).token });
  const { id, key } = await ann.keys.create({ name: 'Bot' });
  const game = await ann.createGame({ players: [{ me: true }, 'Tom'] });
  const stream = await follow(other, { id: game.id, token: key });
  await stream.next();
  await untilWatchers(other, 1);
  await ann.keys.delete(id);
  expect(await stream.next()).toBeUndefined();
});
