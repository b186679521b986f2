// Fails if a program written against openapi/baseline.json could break on the current API.
import { spawnSync } from 'node:child_process';

const [revision = 'openapi/openapi.json'] = process.argv.slice(2);

const { status, stdout, stderr } = spawnSync(
  process.execPath,
  [
    'node_modules/@redocly/cli/bin/cli.js',
    'diff',
    'openapi/baseline.json',
    revision,
    '--fail-on=major',
  ],
  {
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
  },
);

console.log(status === 0 ? 'The API breaks nothing in the baseline.' : stdout + stderr);
process.exitCode = status ?? 1;
