import { expect, it } from 'vitest';
import { bodyOf, expectProblem } from '../support/api.js';
import { call, createLongGame, roll } from '../support/over-http.js';
import { faultyLinkTo } from './faulty-link.js';
import { emptyDatabase, read, startNode, times, untilHealthy } from './nodes.js';

async function nodeOnLink() {
  const link = await faultyLinkTo(emptyDatabase());
  const node = await startNode(link.url);
  const game = await createLongGame(node);
  bodyOf(await roll(node, game));
  // Opens every connection that reads.
  await times(20, () => read(node, '/v1/games'));
  return { link, node, game };
}

it('answers 503 while the database is silent, and goes on with new connections', async () => {
  const { link, node, game } = await nodeOnLink();
  link.fallSilent();
  const answers = await Promise.all([
    roll(node, game),
    ...['/health', '/v1/games', `/v1/games/${game.id}`].map((path) => call(node, 'GET', path)),
  ]);
  for (const answer of answers) expectProblem(answer, 503, 'unavailable');

  link.mend();
  await untilHealthy(node);
  bodyOf(await roll(node, game));
  expect((await read(node, `/v1/games/${game.id}/rounds`)).items).toHaveLength(2);
});

it('stops on a signal while the database is silent', async () => {
  const { link, node } = await nodeOnLink();
  link.fallSilent();
  expect(await node.stop()).toMatchObject({ code: 0, stderr: '' });
});
