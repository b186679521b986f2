import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { startTestServer } from './support/server.js';

it("plays the README's curl game as it is printed", async () => {
  const blocks = [...readFileSync('README.md', 'utf8').matchAll(/```sh\n(.*?)```/gs)].map(
    ([, code]) => code,
  );
  const script = blocks.find((code) => code.includes('curl'));
  const { host } = new URL((await startTestServer()).url);

  // curl is pointed at this test's port; the script itself is untouched.
  const redirect = `curl() { command curl --noproxy '*' --connect-to localhost:3000:${host} "$@"; }\n`;
  const { stdout } = await promisify(execFile)('sh', ['-e', '-c', redirect + script], {
    timeout: 60_000,
  });
  expect(stdout).toMatch(
    /^Round 1:\nRolling dice for player one\n.*\n(John wins|Tom wins|DRAW)\n$/s,
  );
});
