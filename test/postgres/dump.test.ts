import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { openApi } from '../support/api.js';
import { POSTGRES_URL } from '../support/database.js';
import { programsFolder } from '../support/postgres-cluster.js';
import { scratchFolder } from '../support/scratch.js';

it("backs up a schema with the guide's pg_dump", async () => {
  const api = await openApi({ databaseUrl: `${POSTGRES_URL}?schema=Games` });
  const { id } = await api.create();
  const [command] = /^pg_dump .*/m.exec(readFileSync('docs/postgresql.md', 'utf8'));
  const cwd = scratchFolder();
  execSync(command.replace('NAME', 'Games').replace(/postgresql:\S+/, POSTGRES_URL), {
    cwd,
    env: { PATH: [programsFolder(), process.env.PATH].join(delimiter) },
  });
  expect(readFileSync(join(cwd, 'parlour.sql'), 'utf8')).toContain(id);
});
