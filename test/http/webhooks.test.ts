import { Webhook } from 'standardwebhooks';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { EventReads } from '../../src/store/events/events.js';
import { WebhookReads } from '../../src/store/webhooks/webhooks.js';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { eventually, startReceiver } from '../support/receiver.js';

const HOOKS = '/v1/me/webhooks';
const NOWHERE = 'https://bot.invalid/';

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

async function withAccount(options) {
  const api = await openApi({ webhookAllow: ['127.0.0.1'], ...options });
  const ann = await api.signUp('Ann');
  const log = ({ id }) => api.all(`${HOOKS}/${id}/deliveries?limit=200`, ann);
  return {
    api,
    ann,
    log,
    register: async (url, types) => bodyOf(await api.post(HOOKS, { url, types }, ann), 201),
    test: async ({ id }) => bodyOf(await api.post(`${HOOKS}/${id}/test`, undefined, ann)),
    /** Makes two events: the start, and the turn of the user "u-7". */
    start: () => api.create({ players: [{ name: 'Bo', externalId: 'u-7' }, 'Tom'] }, ann),
    untilListed: (...hooks) =>
      eventually(async () => expect(await api.all(HOOKS, ann)).toMatchObject(hooks)),
  };
}

function spyOn(prototype, method) {
  const spy = vi.spyOn(prototype, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

describe('delivery', () => {
  it("posts the account's own events from its creation on, signed, and of the types asked for", async () => {
    const { api, ann, register, start, log, untilListed } = await withAccount();
    const [all, turns] = [await startReceiver(), await startReceiver()];
    await start();
    const hook = await register(`${all.url}/in?from=parlour`);
    await register(turns.url, ['game.turn', 'game.turn']);
    await api.create({ players: [{ me: true }, 'Tom'] }, await api.signUp('Bea'));
    await start();
    await untilListed({ types: null, lastEventId: 4 }, { types: ['game.turn'], lastEventId: 4 });

    const { items } = await api.read('/v1/me/events?after=2', ann);
    const verifier = new Webhook(hook.secret);
    expect(all.requests.map(({ body, headers }) => verifier.verify(body, headers))).toEqual(items);
    expect(all.requests[0].path).toBe('/in?from=parlour');
    expect(turns.ids()).toEqual([4]);
    const attempts = await log(hook);
    expect(attempts).toMatchObject([
      { eventId: 4, type: 'game.turn', attempt: 1, delivered: true, status: 200, error: null },
      { eventId: 3, type: 'game.started' },
    ]);
    expect(JSON.stringify([attempts, await api.all(HOOKS, ann)])).not.toMatch(/u-7|whsec_/);
  });

  it('retries under the same id, and holds later events back', async () => {
    const { register, start, log, untilListed } = await withAccount();
    const statuses = [500, 404];
    const receiver = await startReceiver((response) => {
      response.writeHead(statuses.shift() ?? 204).end();
    });
    const hook = await register(receiver.url);
    await start();
    await untilListed({ status: 'on', lastEventId: 2, failures: 0, retryAt: null });
    expect(receiver.ids()).toEqual([1, 1, 1, 2]);
    expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(2);
    expect((await log(hook)).map(({ attempt, status }) => [attempt, status])).toEqual([
      [1, 204],
      [3, 204],
      [2, 404],
      [1, 500],
    ]);
  });

  it('keeps its pause over a restart, and ends it when a test arrives', async () => {
    const { api, register, start, test, untilListed } = await withAccount({ now: () => 1e12 });
    const statuses = [503];
    const receiver = await startReceiver((response) => {
      response.writeHead(statuses.shift() ?? 200).end();
    });
    const hook = await register(receiver.url);
    await start();
    await untilListed({ status: 'retrying', failures: 1, retryAt: '2001-09-09T01:46:40.500Z' });
    await api.restart();
    await start();
    expect(await test(hook)).toMatchObject({ type: 'webhook.test', eventId: 0, delivered: true });
    await receiver.untilIds([1, 0, 1, 2, 3, 4]);
  });

  it('is turned off by a 410, and ends when it or its account is deleted', async () => {
    const { api, ann, register, start, untilListed } = await withAccount();
    const gone = await startReceiver((response) => void response.writeHead(410).end());
    const [deleted, kept] = [await startReceiver(), await startReceiver()];
    const hooks = [await register(gone.url), await register(deleted.url), await register(kept.url)];
    await start();
    const off = { status: 'off', offReason: 'gone', lastEventId: 0 };
    await untilListed(off, { lastEventId: 2 }, { lastEventId: 2 });
    bodyOf(await api.send('DELETE', `${HOOKS}/${hooks[1].id}`, ann), 204);
    await start();
    await untilListed(off, { lastEventId: 4 });
    expect([gone.ids(), deleted.ids()]).toEqual([[1], [1, 2]]);

    const find = spyOn(WebhookReads.prototype, 'find');
    bodyOf(await api.get(`${HOOKS}/${hooks[2].id}/deliveries`, ann));
    const reads = find.mock.contexts[0] as WebhookReads;
    bodyOf(await api.send('DELETE', '/v1/me', ann), 204);
    expect([await reads.of(ann.player.id), await reads.attempts(hooks[2].id, null, 1)]).toEqual([
      [],
      [],
    ]);
  });

  it.each([
    ['a ban', 'PATCH', '', { banned: true }],
    ['a password reset', 'POST', '/password', undefined],
  ])('sends no event that came after %s, also in mid-round', async (_, method, path, body) => {
    const { api, ann, register } = await withAccount();
    const [{ token }, bea] = [await api.signUpAdmin(), await api.signUp('Bea')];
    const [anns, beas] = [await startReceiver(), await startReceiver()];
    const types = ['game.started', 'game.ended'];
    const heard = ({ requests }) => requests.map(({ event }) => event.type);
    await register(anns.url, types);
    bodyOf(await api.post(HOOKS, { url: beas.url, types }, bea), 201);
    const game = await api.create({ players: [{ me: true }, { open: true }] }, ann);
    const joined = await api.join(game, undefined, bea.token);
    await eventually(() => expect(heard(anns)).toEqual(['game.started']));

    bodyOf(await api.send(method, `/v1/admin/players/${ann.player.id}${path}`, { body, token }));
    // After a ban, the game is over already.
    await api.write({ id: joined.id, token: bea.token }, 'quit');
    await eventually(() => expect(heard(beas)).toEqual(types));
    await api.stop();
    expect(heard(anns)).toEqual(['game.started']);
  });

  it('lets play and other receivers go on while one hangs, and stops without waiting for it', async () => {
    const { api, register, start, log } = await withAccount({ webhookTimeoutMs: 600_000 });
    const [hanging, other] = [await startReceiver(() => {}), await startReceiver()];
    const hook = await register(hanging.url);
    await register(other.url);
    await start();
    await hanging.untilIds([1]);
    await start();
    await other.untilIds(upTo(4));
    await api.restart();
    await hanging.untilIds([1, 1]);
    expect(await log(hook)).toEqual([]);
  });

  it('shares commits among the deliveries of a backlog, and keeps the latest 500 attempts', async () => {
    const { api, register, start, log, untilListed } = await withAccount();
    let held;
    const receiver = await startReceiver((response, { event }) => {
      if (event.id === 1) held = response;
      else response.end();
    });
    const hook = await register(receiver.url);
    for (const _batch of upTo(10)) await Promise.all(upTo(26).map(start));
    let writes = 0;
    api.services.monitor.on('commit', (report) => (writes += report.writes));
    await eventually(() => held.end());
    await untilListed({ lastEventId: 520 });
    expect(writes).toBeLessThan(52);
    expect((await log(hook)).map(({ eventId }) => eventId)).toEqual(upTo(520).slice(20).reverse());
  });

  it('asks the store nothing for the events of an account without a hook', async () => {
    const { api, start } = await withAccount();
    const reads = [
      spyOn(EventReads.prototype, 'after'),
      ...['find', 'of', 'idsOfThoseOn'].map((name) => spyOn(WebhookReads.prototype, name)),
    ];
    await api.roll(await start());
    await api.stop();
    expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });
});

describe('a failure', () => {
  function flood(response) {
    while (!response.destroyed && response.write('x'.repeat(16_384)));
    response.once('drain', () => flood(response));
  }
  const upgrade = { connection: 'upgrade', upgrade: 'other' };

  it.each([
    ['timeout', null, () => {}],
    ['timeout', 200, (response) => response.write('and never more')],
    ['answer-too-long', 200, flood],
    ['redirect', 307, (response) => response.writeHead(307, { location: '/moved' }).end()],
    ['bad-status', 500, (response) => flood(response.writeHead(500))],
    ['connection-failed', null, (response) => response.destroy()],
    ['connection-failed', null, (response) => response.socket.end('not HTTP\r\n\r\n')],
    ['connection-failed', null, (response) => response.writeHead(101, upgrade).end()],
    ['connection-failed', 200, (response) => response.write('half', () => response.destroy())],
  ])('is recorded as %s, with the status %s', async (error, status, answer) => {
    const limit = error === 'timeout' ? { webhookTimeoutMs: 700 } : {};
    const { register, test, log } = await withAccount(limit);
    const receiver = await startReceiver(answer);
    const hook = await register(receiver.url);
    const attempt = await test(hook);
    expect(attempt).toMatchObject({ delivered: false, error, status });
    expect(await log(hook)).toEqual([attempt]);
    expect(receiver.requests.map(({ path }) => path)).toEqual(['/']);
  });

  it('names a host that is not found, and one that speaks no TLS', async () => {
    const { register, test } = await withAccount();
    const { port } = await startReceiver();
    expect((await test(await register(NOWHERE))).error).toBe('name-not-found');
    expect((await test(await register(`https://127.0.0.1:${port}`))).error).toBe('tls-failed');
  });

  it('is not counted when the receiver closes a connection that was kept', async () => {
    const { register, test } = await withAccount();
    const used = new Set();
    const receiver = await startReceiver((response) => {
      if (used.has(response.socket)) return void response.destroy();
      used.add(response.socket);
      response.end();
    });
    const hook = await register(receiver.url);
    expect([await test(hook), await test(hook)]).toMatchObject([{ error: null }, { error: null }]);
    expect(receiver.requests).toHaveLength(3);
  });
});

describe('the address guard', () => {
  it('refuses loopback at registration, and says how to allow it', async () => {
    const { api, ann } = await withAccount({ webhookAllow: [] });
    const { port } = await startReceiver();
    for (const host of ['127.0.0.1', 'localhost', '0x7f.1', '[::ffff:127.0.0.1]']) {
      const answer = await api.post(HOOKS, { url: `http://${host}:${port}` }, ann);
      expectInvalid(answer, 'url');
      expect(answer.body.detail).toContain('WEBHOOK_ALLOW');
    }
  });

  it('judges a name again at the connection', async () => {
    let addresses = [];
    const resolveHost = async () => addresses;
    const { register, test } = await withAccount({ webhookAllow: [], resolveHost });
    const receiver = await startReceiver();
    const hook = await register(`http://bot.invalid:${receiver.port}`);
    addresses = ['127.0.0.1'];
    expect((await test(hook)).error).toBe('address-refused');
    expect(receiver.requests).toEqual([]);
  });

  it('refuses an address that is no longer allowed', async () => {
    const { api, ann, register, test } = await withAccount();
    const receiver = await startReceiver();
    const hooks = [
      await register(receiver.url),
      await register(`http://localhost:${receiver.port}`),
    ];
    for (const hook of hooks) expect((await test(hook)).delivered).toBe(true);
    await api.stop();
    const strict = await openApi({ file: api.file });
    for (const { id } of hooks) {
      const { error } = bodyOf(await strict.post(`${HOOKS}/${id}/test`, undefined, ann));
      expect(error).toBe('address-refused');
    }
    expect(receiver.requests).toHaveLength(2);
  });
});

describe('the routes', () => {
  it('refuse a bad URL, type or cursor', async () => {
    const { api, ann, register } = await withAccount();
    const urls = ['', 'bot.invalid', 'ftp://bot.invalid', 'http://', 'http://a:b@bot.invalid'];
    for (const url of [...urls, `${NOWHERE}\0`, `${NOWHERE}a b`, NOWHERE + 'x'.repeat(2_000)])
      expectInvalid(await api.post(HOOKS, { url }, ann), 'url');
    expectInvalid(await api.post(HOOKS, { url: NOWHERE, types: [] }, ann), 'types');
    expectInvalid(await api.post(HOOKS, { url: NOWHERE, types: ['turn'] }, ann), 'types.0');
    const { id } = await register(NOWHERE);
    expectInvalid(await api.get(`${HOOKS}/${id}/deliveries?cursor=forged`, ann), 'cursor');
  });

  it("know nothing of another account's hook", async () => {
    const { api, register } = await withAccount();
    const path = `${HOOKS}/${(await register(NOWHERE)).id}`;
    const bea = await api.signUp('Bea');
    expect(await api.all(HOOKS, bea)).toEqual([]);
    expectProblem(await api.get(`${path}/deliveries`, bea), 404, 'not-found');
    expectProblem(await api.post(`${path}/test`, undefined, bea), 404, 'not-found');
    expectProblem(await api.send('DELETE', path, bea), 404, 'not-found');
  });

  it('keep an account to 5 hooks, and give a retry the same one', async () => {
    const { api, ann } = await withAccount();
    const create = (key) => api.post(HOOKS, { url: NOWHERE }, { ...ann, key });
    const first = bodyOf(await create('first'), 201);
    const answers = await Promise.all(upTo(5).map(() => create()));
    const [refused, ...others] = answers.filter(({ status }) => status !== 201);
    expectProblem(refused, 409, 'limit-reached', { detail: expect.stringContaining('5 webhooks') });
    expect(others).toEqual([]);
    expect(bodyOf(await create('first'), 201)).toEqual(first);
    expect(new Set((await api.all(`${HOOKS}?limit=2`, ann)).map(({ id }) => id)).size).toBe(5);
  });

  it('keep the server to 1,000 hooks', async () => {
    const { api, ann, register } = await withAccount();
    spyOn(WebhookReads.prototype, 'countOn').mockResolvedValueOnce(999).mockResolvedValue(1_000);
    await register(NOWHERE);
    expectProblem(await api.post(HOOKS, { url: NOWHERE }, ann), 409, 'limit-reached');
  });

  it('allow 30 registrations and tests a minute', async () => {
    const limits = { rateLimitPerMinute: 1_000, now: () => 1e12 };
    const { api, ann, register, test } = await withAccount(limits);
    const hook = await register(NOWHERE);
    await Promise.all(upTo(29).map(() => test(hook)));
    expectProblem(await api.post(`${HOOKS}/${hook.id}/test`, undefined, ann), 429, 'rate-limited');
  });
});
