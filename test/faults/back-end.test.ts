import { it } from 'vitest';
import { expectEveryEventOnce, GAMES, openBackEnd } from '../support/back-end.js';
import { serve } from '../support/process.js';

it('tells one key of every turn and ending of 200 users once, across a kill -9', async () => {
  let server = await serve();
  const client = await openBackEnd({
    get url() {
      return server.url;
    },
  });
  await expectEveryEventOnce(client, async (count) => {
    if (count !== 3 * GAMES) return;
    await server.stop('SIGKILL');
    server = await serve({ cwd: server.cwd, env: { PORT: server.port } });
  });
});
