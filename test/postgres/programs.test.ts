import { it } from 'vitest';
import { expectSwissAcross } from '../support/class-swiss.js';
import { emptyDatabase, startNode, twoNodes } from './nodes.js';

it('sixteen Python bots on two nodes finish a Swiss across a kill of one', async () => {
  const url = emptyDatabase();
  const nodes = await twoNodes(url);
  // The first took the start, so whatever a node keeps of a running tournament dies with it.
  const [first] = nodes;
  await expectSwissAcross(nodes, async () => {
    await first.stop('SIGKILL');
    await startNode(url, { PORT: first.port });
  });
});
