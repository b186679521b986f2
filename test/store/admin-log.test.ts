import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const STORE = new URL('../../src/store/', import.meta.url);

it("has one statement on the admins' log, and that adds a line", () => {
  const lines = readdirSync(STORE, { recursive: true })
    .filter((path) => path.endsWith('.ts') && !path.startsWith('generated'))
    .flatMap((path) => readFileSync(new URL(path, STORE), 'utf8').split('\n'));
  expect(lines.filter((line) => /["']AdminAct["']/.test(line))).toEqual([
    expect.stringMatching(/= inserter<Model\.AdminAct>\('AdminAct'\);$/),
  ]);
});
