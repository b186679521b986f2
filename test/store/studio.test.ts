import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { createLongGame } from '../support/over-http.js';
import { freePort } from '../support/postgres-cluster.js';
import { launch, serve } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';

it.each([
  ['the default URL', ''],
  ['a URL in .env', 'DATABASE_URL=file:./my games/all.db'],
])("shows the server's games in Prisma Studio with %s", async (_url, envFile) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), envFile);
  const server = await serve({ cwd });
  const { id } = await createLongGame(server);
  await server.stop();

  const port = String(await freePort());
  const studio = launch(
    ['studio', '--config', resolve('prisma.config.ts'), '--browser', 'none', '--port', port],
    {
      cwd,
      script: resolve('node_modules/prisma/build/index.js'),
      // Any file stands in for the schema engine, which Prisma would otherwise download.
      env: { CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
    },
  );
  await studio.printed(/running at/);
  const answer = await fetch(`http://127.0.0.1:${port}/bff`, {
    method: 'POST',
    body: JSON.stringify({
      procedure: 'query',
      query: { sql: 'SELECT id FROM Game', parameters: [] },
    }),
  });
  expect(await answer.json()).toEqual([null, [{ id }]]);
});
