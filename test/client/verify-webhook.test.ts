import { Webhook } from 'standardwebhooks';
import { expect, it } from 'vitest';
import { verifyWebhook } from '../../src/client/index.js';

const secretOf = (byte) => `whsec_${Buffer.alloc(32, byte).toString('base64')}`;
const secret = secretOf(1);
const event = { id: 7, type: 'game.turn', externalIds: ['Zoë 🎲'] };
const body = JSON.stringify(event);

function signed({ by = secret, agoSeconds = 0 } = {}) {
  const at = new Date(Date.now() - agoSeconds * 1000);
  return {
    'webhook-id': 'msg_1',
    'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
    'webhook-signature': new Webhook(by).sign('msg_1', at, body),
  };
}

it('gives the event that the reference library signed, however the request is held', async () => {
  const { 'webhook-signature': signature, ...rest } = signed();
  const other = signed({ by: secretOf(2) })['webhook-signature'];
  for (const request of [
    { headers: signed({ agoSeconds: 200 }), body },
    { headers: new Headers(signed()), body: Buffer.from(body) },
    { headers: { ...rest, 'Webhook-Signature': `v1,? ${other} ${signature}` }, body },
  ])
    expect(await verifyWebhook({ secret, ...request })).toEqual(event);
});

it.each([
  ['another secret', () => ({ headers: signed({ by: secretOf(2) }) })],
  ['another body', () => ({ body: body.replace('7', '8') })],
  ['another id', () => ({ headers: { ...signed(), 'webhook-id': 'msg_2' } })],
  ['an old request', () => ({ headers: signed({ agoSeconds: 400 }) })],
  ['a request from the future', () => ({ headers: signed({ agoSeconds: -400 }) })],
  ['a malformed signature', () => ({ headers: { ...signed(), 'webhook-signature': 'v1,%' } })],
  ['no headers', () => ({ headers: {} })],
])('gives null for %s', async (_name, change) => {
  expect(await verifyWebhook({ secret, headers: signed(), body, ...change() })).toBeNull();
});
