// Fails if a program written against openapi/baseline.json could break on the current API.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const BASELINE = 'openapi/baseline.json';
const [revision = 'openapi/openapi.json'] = process.argv.slice(2);

const read = (path, reviver) => JSON.parse(readFileSync(path, 'utf8'), reviver);
const typesIn = ({ components }) => components.schemas.Game.discriminator.mapping;

// Clients must accept game types that they do not know, but the comparison counts any new member
// of a union as a break. So the new types are left out of unions and enums first.
const newTypes = Object.entries(typesIn(read(revision))).filter(
  ([type]) => !(type in typesIn(read(BASELINE))),
);

const isOfNewType = (member) =>
  newTypes.some(
    ([type, ref]) => member === type || member?.$ref?.startsWith(ref.replace(/Game$/, '')),
  );

const withoutNewTypes = (key, value) =>
  ['oneOf', 'anyOf', 'enum'].includes(key) ? value.filter((member) => !isOfNewType(member)) : value;

// Clients must accept new kinds of seats and entries in the same way.
function withoutNewKinds(api) {
  const released = read(BASELINE).components.schemas;
  for (const name of ['Seat', 'Entry']) {
    const { kind } = api.components.schemas[name].properties;
    kind.enum = kind.enum.filter((member) => released[name].properties.kind.enum.includes(member));
  }
  return api;
}

const folder = mkdtempSync(join(tmpdir(), 'parlour-api-'));
const compared = join(folder, 'openapi.json');
writeFileSync(compared, JSON.stringify(withoutNewKinds(read(revision, withoutNewTypes)), null, 2));

const { status, stdout, stderr } = spawnSync(
  process.execPath,
  ['node_modules/@redocly/cli/bin/cli.js', 'diff', BASELINE, compared, '--fail-on=major'],
  {
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
  },
);
rmSync(folder, { recursive: true });

console.log(status === 0 ? 'The API breaks nothing in the baseline.' : stdout + stderr);
process.exitCode = status ?? 1;
