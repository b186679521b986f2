import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, it } from 'vitest';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

it('claims only those versions of Node that every runtime package supports', () => {
  const claimed = read('package.json').engines.node;
  const narrower = Object.entries(read('package-lock.json').packages)
    .filter(([, { dev, devOptional }]) => !dev && !devOptional)
    .map(([path, { engines }]) => [path, engines?.node ?? '*'])
    .filter(([, supported]) => !subset(claimed, supported));
  expect(narrower).toEqual([]);
});
