import { createServer } from 'node:https';
import { expect, it } from 'vitest';
import { GAMES, openBackEnd } from '../support/back-end.js';
import { certificateFor, hasOpenSsl } from '../support/certificate.js';
import { listen, serve } from '../support/process.js';
import { expectEveryEventByWebhook, restartsIn, startReceiver } from '../support/receiver.js';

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

it.runIf(hasOpenSsl)('posts over TLS only to the name that the certificate has', async () => {
  const { key, cert, file } = certificateFor('bot.localhost');
  const { port } = await listen(createServer({ key, cert }, (_, response) => response.end()));
  const env = { WEBHOOK_ALLOW: '127.0.0.1', NODE_EXTRA_CA_CERTS: file };
  const { webhooks } = await openBackEnd(await serve({ env }));
  async function errorAt(host) {
    const { id } = await webhooks.create({ url: `https://${host}:${port}` });
    return (await webhooks.test(id)).error;
  }
  expect(await errorAt('bot.localhost')).toBeNull();
  expect(await errorAt('other.localhost')).toBe('tls-failed');
});
