import { execFileSync } from 'node:child_process';
import { appendFileSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { addressOf } from '../../src/store/postgres/address.js';
import { createLongGame } from '../support/over-http.js';
import { startCluster } from '../support/postgres-cluster.js';
import { expectOneLine, run, serve } from '../support/process.js';
import { emptyDatabase } from './nodes.js';

/** Has a self-signed certificate for 127.0.0.1, and takes no connection without TLS. */
let secured;
let certificate;

beforeAll(async () => {
  secured = await startCluster();
  await secured.crash();
  const data = join(secured.folder, 'data');
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt ' +
    '-subj /CN=parlour -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', request.split(' '), { cwd: data, stdio: 'ignore' });
  const { uid, gid } = statSync(data);
  chownSync(join(data, 'server.key'), uid, gid);
  certificate = join(data, 'server.crt');
  appendFileSync(join(data, 'postgresql.auto.conf'), 'ssl = on\n');
  writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
  await secured.start();
});

afterAll(() => secured?.remove());

// The tests' own environment may name an authority, which would make every mode check the certificate.
const envOf = (url, more) => ({ DATABASE_URL: url, NODE_EXTRA_CA_CERTS: undefined, ...more });

async function expectServes(url, more) {
  const server = await serve({ env: envOf(url, more) });
  await createLongGame(server);
  expect((await fetch(`${server.url}/v1/games`)).status).toBe(200);
  expect((await server.stop()).stderr).toBe('');
}

const expectRefused = async (url, cause) =>
  expectOneLine(await run(['serve'], { env: envOf(url) }), cause);

it.each(['require', 'prefer', 'no-verify'])('takes a self-signed server with %s', (mode) =>
  expectServes(`${secured.url}?sslmode=${mode}`),
);

it('reads the mode from PGSSLMODE too', () => expectServes(secured.url, { PGSSLMODE: 'require' }));

it('trusts the certificate that sslrootcert names, without a warning', () =>
  expectServes(`${secured.url}?sslmode=verify-ca&sslrootcert=${certificate}`));

it.each(['prefer', 'allow'])('takes a server without TLS with %s', (mode) =>
  expectServes(`${emptyDatabase()}&sslmode=${mode}`),
);

it('takes a server without TLS with prefer, also where an authority is named', () =>
  expectServes(`${emptyDatabase()}&sslmode=prefer`, { NODE_EXTRA_CA_CERTS: certificate }));

it('names the remedy for a certificate that is not trusted', () =>
  expectRefused(`${secured.url}?sslmode=verify-full`, 'not trusted.*sslrootcert=.*no-verify'));

it('names the remedy for a server without TLS', () =>
  expectRefused(`${emptyDatabase()}&sslmode=require`, 'has no TLS.*sslmode=disable'));

it('names the remedy for a server that takes only TLS', () =>
  expectRefused(secured.url, 'add sslmode='));

it.each(['allow', 'prefer', 'require', 'verify-ca'])(
  'checks the certificate of another machine with %s, and never does without TLS',
  (mode) => {
    const { config, withoutTls } = addressOf(`postgresql://db.example/parlour?sslmode=${mode}`);
    // The client is never connected. Empty options leave all of Node's checks on.
    expect(new pg.Client(config).ssl).toEqual({});
    expect(withoutTls).toBeUndefined();
  },
);
