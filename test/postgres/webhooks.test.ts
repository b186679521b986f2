import { expect, it } from 'vitest';
import { bodyOf, openApi } from '../support/api.js';
import { openBackEnd } from '../support/back-end.js';
import {
  eventually,
  expectEveryEventByWebhook,
  restartsIn,
  startReceiver,
} from '../support/receiver.js';
import { withClock } from '../support/process.js';
import { emptyDatabase, inTurns, range, startNode, times } from './nodes.js';

// A node whose clock is this far ahead is known by the timestamps that it signs.
const AHEAD_SECONDS = 120;

it('is sent by one of two nodes at a time, and by the other when that one is killed', async () => {
  const [url, env] = [emptyDatabase(), { WEBHOOK_ALLOW: '127.0.0.1' }];
  const ahead = withClock(`()=>now()+${AHEAD_SECONDS * 1000}`);
  const nodes = await Promise.all([startNode(url, env), startNode(url, { ...env, ...ahead })]);
  const ids = await expectEveryEventByWebhook(await openBackEnd(inTurns(nodes)), (headers) => {
    const isAhead = headers['webhook-timestamp'] > Date.now() / 1000 + AHEAD_SECONDS / 2;
    const [sender] = nodes.splice(Number(isAhead), 1);
    return sender.stop('SIGKILL');
  });
  expect(restartsIn(ids)).toHaveLength(1);
});

it("sends each of both nodes' events once, until either deletes the hook", async () => {
  const options = { webhookAllow: ['127.0.0.1'] };
  const one = await openApi(options);
  const other = await openApi({ ...options, file: one.file });
  const ann = await one.signUp('Ann');
  const [ended, kept] = [await startReceiver(), await startReceiver()];
  const { id } = bodyOf(await one.post('/v1/me/webhooks', { url: ended.url }, ann), 201);
  bodyOf(await other.post('/v1/me/webhooks', { url: kept.url }, ann), 201);
  const start = (node) => node.create({ players: [{ me: true }, 'Tom'] }, ann);

  await times(20, (index) => start(index % 2 === 0 ? one : other));
  await eventually(async () =>
    expect(await other.all(`/v1/me/webhooks/${id}/deliveries`, ann)).toHaveLength(40),
  );
  bodyOf(await other.send('DELETE', `/v1/me/webhooks/${id}`, ann), 204);
  await start(one);
  await kept.untilIds(range(1, 42));
  expect(ended.ids()).toEqual(range(1, 40));
});
