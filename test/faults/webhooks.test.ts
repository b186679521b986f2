import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { GAMES, openBackEnd } from '../support/back-end.js';
import { listen, serve } from '../support/process.js';
import { expectEveryEventByWebhook, restartsIn, startReceiver } from '../support/receiver.js';
import { scratchFolder } from '../support/scratch.js';

it('posts every turn and ending of 200 users in order, across a kill -9', async () => {
  const proxy = await startReceiver();
  const proxies = { HTTP_PROXY: proxy.url, http_proxy: proxy.url };
  const env = { WEBHOOK_ALLOW: '127.0.0.1', NODE_USE_ENV_PROXY: '1', ...proxies };
  const server = await serve({ env });
  const ids = await expectEveryEventByWebhook(await openBackEnd(server), async () => {
    await server.stop('SIGKILL');
    await serve({ cwd: server.cwd, env: { ...env, PORT: server.port } });
  });
  expect(restartsIn(ids)).toHaveLength(1);
  expect(ids.filter((id) => id === 3 * GAMES)).toHaveLength(2);
  expect(proxy.requests).toEqual([]);
});

const hasOpenSsl = spawnSync('openssl', ['version']).status === 0;

it.runIf(hasOpenSsl)('posts over TLS only to the name that the certificate has', async () => {
  const cwd = scratchFolder();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert ' +
    '-subj /CN=bot -addext subjectAltName=DNS:bot.localhost';
  execFileSync('openssl', request.split(' '), { cwd, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name)));
  const { port } = await listen(createServer({ key, cert }, (_, response) => response.end()));
  const env = { WEBHOOK_ALLOW: '127.0.0.1', NODE_EXTRA_CA_CERTS: join(cwd, 'cert') };
  const { webhooks } = await openBackEnd(await serve({ env }));
  async function errorAt(host) {
    const { id } = await webhooks.create({ url: `https://${host}:${port}` });
    return (await webhooks.test(id)).error;
  }
  expect(await errorAt('bot.localhost')).toBeNull();
  expect(await errorAt('other.localhost')).toBe('tls-failed');
});
