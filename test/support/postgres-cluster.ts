import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

export const POSTGRES_PASSWORD = 'open-sesame';

const DEBIAN = '/usr/lib/postgresql';

export function programsFolder() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];
  const folder = [
    ...process.env.PATH.split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ].find((candidate) => ['initdb', 'pg_ctl'].every((name) => existsSync(join(candidate, name))));
  if (folder === undefined)
    throw new Error('PostgreSQL was not found. Install it, with initdb and pg_ctl on PATH.');
  return folder;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A throw-away PostgreSQL on loopback. Without `isDurable` it outlasts its own crash, but no power cut. */
export async function startCluster({ parent = tmpdir(), isDurable = false } = {}) {
  const programs = programsFolder();
  const user = owner();
  const folder = mkdtempSync(join(parent, 'parlour-postgres-'));
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid);
  const options = { cwd: folder, env: { PATH: process.env.PATH }, ...user };
  const run = (name, ...args) => promisify(execFile)(join(programs, name), args, options);
  const port = await freePort();

  writeFileSync(join(folder, 'password'), POSTGRES_PASSWORD);
  await run(
    'initdb',
    '-D',
    'data',
    '-U',
    'parlour',
    '-A',
    'scram-sha-256',
    '--pwfile=password',
    '-E',
    'UTF8',
    '--no-sync',
    // An order of text that is not SQLite's, as most servers have.
    '--locale=C',
    '--locale-provider=icu',
    '--icu-locale=en-US',
  );
  const settings = [
    `port = ${port}`,
    `listen_addresses = '127.0.0.1'`,
    `unix_socket_directories = ''`,
    // Not UTC, so that a time that depends on the zone shows.
    `timezone = 'Asia/Kolkata'`,
    `fsync = ${isDurable ? 'on' : 'off'}`,
  ];
  writeFileSync(join(folder, 'data/postgresql.auto.conf'), `${settings.join('\n')}\n`);

  const crash = ['stop', '-D', 'data', '-m', 'immediate'];
  const isRunning = () => existsSync(join(folder, 'data/postmaster.pid'));
  function remove() {
    process.off('exit', remove);
    if (isRunning()) execFileSync(join(programs, 'pg_ctl'), crash, options);
    rmSync(folder, { recursive: true, force: true });
  }
  process.on('exit', remove);

  const cluster = {
    folder,
    url: `postgresql://parlour:${POSTGRES_PASSWORD}@127.0.0.1:${port}/postgres`,
    start: () => run('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-w'),
    crash: () => run('pg_ctl', ...crash),
    remove,
  };
  await cluster.start();
  return cluster;
}
