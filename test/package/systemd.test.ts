// No service is started: systemd reads the units, and their commands are run by hand.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { run, serve } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';
import { DEPLOY, deployedUnder } from './deployment.js';
import { CHECKOUT } from './project.js';

const SERVICES = ['parlour.service', 'parlour-backup.service'];
const UNITS = [...SERVICES, 'parlour-backup.timer'];

const analyze = (...args) => promisify(execFile)('systemd-analyze', args);

function install() {
  const root = scratchFolder();
  const cwd = join(root, 'opt/parlour');
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(join(CHECKOUT, 'dist/cli/main.js'), join(cwd, 'node_modules/.bin/parlour'));
  writeFileSync(join(cwd, '.env'), deployedUnder(root, 'parlour.env'));
  for (const unit of UNITS) writeFileSync(join(root, unit), deployedUnder(root, unit));
  return { root, cwd };
}

it('has units in which systemd finds no fault', async () => {
  const { root } = install();
  // A misspelt key is only a warning, so the output counts too.
  expect(await analyze('verify', ...UNITS.map((unit) => join(root, unit)))).toEqual({
    stdout: '',
    stderr: '',
  });
});

it.each(SERVICES)('keeps the exposure of %s under 2 of 10', async (unit) => {
  const { stdout } = await analyze('security', '--offline=true', join(DEPLOY, unit));
  expect(Number(/exposure level for \S+ ([\d.]+)/.exec(stdout)[1])).toBeLessThan(2);
});

it("backs up a running server with the unit's commands, and keeps 14 days", async () => {
  const { root, cwd } = install();
  const game = await new ParlourClient(await serve({ cwd })).createGame({
    players: ['John', 'Tom'],
  });
  const backups = join(root, 'var/lib/parlour-backups');
  mkdirSync(backups);
  for (const days of [13.5, 14.5]) {
    const [file, then] = [join(backups, `parlour-${days}.db`), Date.now() / 1000 - days * 86_400];
    writeFileSync(file, '');
    utimesSync(file, then, then);
  }

  const lines = deployedUnder(root, 'parlour-backup.service').match(/(?<=^ExecStart=).*/gm);
  const script = lines.join(' && ').replaceAll(/([$%])\1/g, '$1');
  expect(await run([script], { program: 'sh', script: '-c', cwd })).toMatchObject({ code: 0 });

  const kept = readdirSync(backups).sort();
  expect(kept).toEqual([
    'parlour-13.5.db',
    expect.stringMatching(/^parlour-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\dZ\.db$/),
  ]);
  const restored = await serve({ env: { DATABASE_URL: `file:${join(backups, kept[1])}` } });
  expect((await new ParlourClient(restored).roll(game)).version).toBe(2);
});
