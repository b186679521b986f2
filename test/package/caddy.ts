// The real Caddy with the shipped Caddyfile, kept to loopback and to a folder of its own.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect as connectHttp2 } from 'node:http2';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../support/postgres-cluster.js';
import { launch, run } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';
import { DEPLOY } from './deployment.js';

const HOST = 'localhost';

const confined = (folder, ports) => `{
  admin off
  local_certs
  skip_install_trust
  ocsp_stapling off
  auto_https disable_redirects
  default_bind 127.0.0.1
  http_port ${ports.http}
  https_port ${ports.https}
  storage file_system "${folder}"
  servers {
    protocols h1 h2
  }
}
import "${join(DEPLOY, 'Caddyfile')}"
`;

/** Asked before Caddy runs, so that no change to the Caddyfile can take a test off this machine. */
function expectConfined({ admin, apps }, port) {
  expect(admin.disabled).toBe(true);
  expect(Object.values(apps.http.servers).flatMap(({ listen }) => listen)).toEqual([
    `127.0.0.1:${port}`,
  ]);
  expect(apps.tls.automation.policies.flatMap(({ issuers }) => issuers)).toEqual([
    { module: 'internal' },
  ]);
  expect(apps.pki.certificate_authorities.local.install_trust).toBe(false);
}

/** One HTTP/2 connection. */
function browserOn(session) {
  async function open(path, { body, token, headers } = {}) {
    const stream = session.request({
      ':path': path,
      ':method': body ? 'POST' : 'GET',
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    });
    stream.end(body && JSON.stringify(body));
    const [answered] = await once(stream, 'response');
    return { status: answered[':status'], headers: answered, stream };
  }

  async function send(path, request) {
    const { stream, ...answer } = await open(path, request);
    return { ...answer, body: JSON.parse(await text(stream)) };
  }

  return { open, send, protocol: session.alpnProtocol };
}

/** Gives the function that connects to it from a loopback address. */
export async function startCaddy(upstreamPort) {
  const folder = scratchFolder();
  const ports = { http: await freePort(), https: await freePort() };
  writeFileSync(join(folder, 'Caddyfile'), confined(folder, ports));
  const env = {
    HOME: folder,
    XDG_CONFIG_HOME: folder,
    XDG_DATA_HOME: folder,
    PARLOUR_DOMAIN: HOST,
    PARLOUR_UPSTREAM: `127.0.0.1:${upstreamPort}`,
  };
  const options = { program: 'caddy', cwd: folder, env };

  const adapted = await run([], { ...options, script: 'adapt' });
  expect(adapted).toMatchObject({ code: 0 });
  expectConfined(JSON.parse(adapted.stdout), ports.https);
  const caddy = launch([], { ...options, script: 'run' });
  await caddy.printed(/serving initial configuration/, 'stderr');
  await caddy.printed(/certificate obtained successfully/, 'stderr');
  const ca = readFileSync(join(folder, 'pki/authorities/local/root.crt'));

  async function connect(localAddress) {
    const tls = { host: '127.0.0.1', servername: HOST, localAddress, ca };
    const session = connectHttp2(`https://${HOST}:${ports.https}`, tls);
    await once(session, 'connect');
    onTestFinished(() => session.destroy());
    return browserOn(session);
  }

  // Caddy says that it has the certificate a moment before it serves it.
  await expect.poll(() => connect('127.0.0.1'), { timeout: 30_000 }).toBeDefined();
  return connect;
}
