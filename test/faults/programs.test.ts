import { it } from 'vitest';
import { expectSwissAcross } from '../support/class-swiss.js';
import { serve } from '../support/process.js';

it('sixteen Python bots finish a Swiss across a kill of the server', async () => {
  const server = await serve();
  await expectSwissAcross([server], async () => {
    await server.stop('SIGKILL');
    await serve({ cwd: server.cwd, env: { PORT: server.port } });
  });
});
