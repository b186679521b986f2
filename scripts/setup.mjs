// Brings a checkout up to date: installs, generates and builds, each only when its inputs changed.
// It runs before anything is installed, so it may import nothing but Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function run(command, env = {}) {
  const { status } = spawnSync(command, {
    shell: true,
    // Standard input and output belong to the command that the set-up precedes.
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, ...env },
  });
  if (status !== 0) {
    console.error(`Set-up stopped: "${command}" failed.`);
    process.exit(status ?? 1);
  }
}

function filesOf(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesOf(join(path, name)));
}

const allButWebIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name !== 'web')
    .sort()
    .map((name) => join(folder, name));

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesOf)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function step({ label, inputs, output, action }) {
  const stamp = join(output, '.inputs');
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  console.error(label);
  action();
  writeFileSync(stamp, current);
}

const packagesIn = (lockfile) => JSON.parse(readFileSync(lockfile, 'utf8')).packages;

/** Goes by npm's own record, so that an install made by hand counts too. */
function isInstalled() {
  if (!existsSync('node_modules/.package-lock.json')) return false;
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional, devOptional }]) =>
      path === '' ||
      (path in installed ? installed[path].version === version : optional || devOptional),
  );
}

const canLoadSqlite = () =>
  spawnSync(process.execPath, ['-e', "require('better-sqlite3')(':memory:')"]).status === 0;

if (!isInstalled()) {
  console.error('Installing.');
  // Prisma's install script downloads an engine that Parlour never uses, and `prepare` is this file.
  run(
    'npm ci --ignore-scripts --include=dev --no-dry-run --no-global --no-audit --no-fund --loglevel=error',
  );
}

// Building needs no SQLite, and whoever installs the package gets their own.
if (!process.argv.includes('--for-packing') && !canLoadSqlite()) {
  console.error('Setting up SQLite. Where it has to be compiled, this takes a few minutes.');
  // Compiling would download Node's headers, although most installations come with them.
  const nodedir = join(process.execPath, '../..');
  const hasHeaders = existsSync(join(nodedir, 'include/node/node.h'));
  run(
    'npm rebuild better-sqlite3 --ignore-scripts=false',
    hasHeaders ? { npm_config_nodedir: nodedir } : {},
  );
}

// In this order, because the second client is put in the folder of the first.
const SCHEMAS = ['prisma/schema.prisma', 'prisma/postgresql/schema.prisma'];

step({
  label: 'Generating the database client.',
  inputs: ['package-lock.json', ...SCHEMAS],
  output: 'src/store/generated',
  action() {
    // Prisma refuses to write the second client into what the first leaves of an older one.
    rmSync('src/store/generated', { recursive: true, force: true });
    // `generate` only checks that the schema engine exists, so any file stands in for it.
    const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
    for (const schema of SCHEMAS)
      run(`node node_modules/prisma/build/index.js generate --no-hints --schema ${schema}`, env);
  },
});

step({
  label: 'Building the server.',
  inputs: ['package-lock.json', 'tsconfig.json', 'scripts/bundle.mjs', ...allButWebIn('src')],
  output: 'dist',
  action() {
    for (const path of allButWebIn('dist')) rmSync(path, { recursive: true });
    run('node node_modules/typescript/bin/tsc --emitDeclarationOnly');
    run('node scripts/bundle.mjs');
    chmodSync('dist/cli/main.js', 0o755);
  },
});

step({
  label: 'Building the web client.',
  inputs: ['package-lock.json', 'vite.config.ts', 'src/web', 'src/client'],
  output: 'dist/web',
  action: () => run('node node_modules/vite/bin/vite.js build --logLevel warn'),
});
