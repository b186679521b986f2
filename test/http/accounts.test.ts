import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi, PASSWORD } from '../support/api.js';
import { storedText } from '../support/database.js';

const DAY_MS = 24 * 60 * 60 * 1000;

const signIn = (api, name, password = PASSWORD, request = {}) =>
  api.post('/v1/sessions', { name, password }, request);
const statusOfMe = async (api, { token }) => (await api.get('/v1/me', { token })).status;
const patchMe = (api, { token }, body) => api.send('PATCH', '/v1/me', { token, body });

describe('signing up and in', () => {
  it('works in any letter case and Unicode form, and stores only hashes', async () => {
    const api = await openApi();
    const first = await api.signUp('Zoë', 'pässword one');
    await api.restart();
    const second = bodyOf(await signIn(api, ' ZOE\u0308', 'pa\u0308ssword one'), 201);
    expect(second.player).toEqual({ id: first.player.id, name: 'Zoë', kind: 'account' });
    expect(await api.read('/v1/me', first)).toMatchObject({
      id: first.player.id,
      name: 'Zoë',
      ratings: [],
    });

    await api.stop();
    const stored = await storedText(api.file);
    expect(stored).toContain('$argon2id$');
    for (const secret of ['ssword one', first.token.slice(8), second.token.slice(8)])
      expect(stored).not.toContain(secret);
  });

  it('gives a name to one of those who ask for it, in whatever case', async () => {
    const api = await openApi();
    const answers = await Promise.all(
      ['Ann', 'ANN', 'ann'].map((name) => api.post('/v1/accounts', { name, password: PASSWORD })),
    );
    expect(answers.filter(({ body }) => body.code === 'name-taken')).toHaveLength(2);
    expect(await api.all('/v1/players')).toHaveLength(1);
    expectInvalid(await api.post('/v1/accounts', { name: 'Bea', password: 'short' }), 'password');
  });

  it('answers alike for an unknown name and a wrong password, up to the limit and past it', async () => {
    let time = 1_800_000_000_000;
    const api = await openApi({ rateLimitPerMinute: 6000, now: () => time });
    await api.signUp('Ann');
    for (let attempt = 1; attempt <= 11; attempt += 1) {
      const [known, unknown] = [
        await signIn(api, 'ann', 'wrong'),
        await signIn(api, 'Nobody', 'wrong'),
      ];
      expect(known.body).toEqual(unknown.body);
      expect(known.body.code).toBe(attempt <= 10 ? 'unauthenticated' : 'rate-limited');
    }
    expectProblem(await signIn(api, 'Ann'), 429, 'rate-limited');
    for (let attempt = 0; attempt < 100; attempt += 1) await signIn(api, 'Ann');
    expect((await signIn(api, 'Bea')).status).toBe(401);
    time += 15 * 60_000;
    for (let attempt = 1; attempt <= 11; attempt += 1)
      expect((await signIn(api, 'Ann')).status).toBe(201);
  });

  it('limits wrong passwords from one address across names', async () => {
    const api = await openApi({ rateLimitPerMinute: 6000, trustedProxies: ['loopback'] });
    const from = (address) => ({ headers: { 'x-forwarded-for': address } });
    for (let attempt = 0; attempt < 100; attempt += 1)
      await signIn(api, `Name ${attempt}`, 'wrong', from(`2001:db8::${attempt}`));
    expectProblem(
      await signIn(api, 'Another', 'wrong', from('2001:db8::ffff')),
      429,
      'rate-limited',
    );
    expectProblem(await signIn(api, 'Another', 'wrong', from('192.0.2.1')), 401, 'unauthenticated');
  });

  it('gives an account a rate limit of its own', async () => {
    const api = await openApi({ rateLimitPerMinute: 1 });
    const ann = await api.signUp('Ann');
    expect((await api.get('/v1/games')).status).toBe(429);
    expect([await statusOfMe(api, ann), await statusOfMe(api, ann)]).toEqual([200, 429]);
  });
});

describe('a session', () => {
  it('ends by signing out, alone', async () => {
    const api = await openApi();
    const [first, second] = [await api.signUp('Ann'), (await signIn(api, 'Ann')).body];
    expect((await api.send('DELETE', '/v1/sessions/current', first)).status).toBe(204);
    expect([await statusOfMe(api, first), await statusOfMe(api, second)]).toEqual([401, 200]);
  });

  it('expires after 30 days, and no longer plays its seat', async () => {
    let time = 1_800_000_000_000;
    const api = await openApi({ now: () => time });
    const ann = await api.signUp('Ann');
    const { id } = await api.create({ players: [{ me: true }, 'Tom'] }, ann);
    time += 30 * DAY_MS - 1;
    expect(await statusOfMe(api, ann)).toBe(200);
    time += 1;
    expectProblem(await api.write({ id, token: ann.token }, 'rolls'), 401, 'unauthenticated');
    expect((await api.roll({ id, token: (await signIn(api, 'Ann')).body.token })).toAct).toEqual([
      1,
    ]);
  });

  it('ends when another changes the password', async () => {
    const api = await openApi();
    const [first, second] = [await api.signUp('Ann'), (await signIn(api, 'Ann')).body];
    expectInvalid(await patchMe(api, first, { password: 'battery staple' }), 'currentPassword');
    expectProblem(
      await patchMe(api, first, { password: 'battery staple', currentPassword: 'no' }),
      403,
      'forbidden',
    );
    expect(await statusOfMe(api, second)).toBe(200);

    bodyOf(await patchMe(api, first, { password: 'battery staple', currentPassword: PASSWORD }));
    expect([await statusOfMe(api, first), await statusOfMe(api, second)]).toEqual([200, 401]);
    expect([
      (await signIn(api, 'Ann')).status,
      (await signIn(api, 'Ann', 'battery staple')).status,
    ]).toEqual([401, 201]);
  });
});

describe("an account's seat", () => {
  it("is not the seat of a guest of that name, and not the game token's to play", async () => {
    const api = await openApi();
    const ann = await api.signUp('Ann');
    const game = await api.create({ players: [{ me: true }, 'Ann'] }, ann);
    expect(game.players).toMatchObject([{ id: ann.player.id, kind: 'account' }, { kind: 'guest' }]);
    expect(game.players[1].id).not.toBe(ann.player.id);
    expectProblem(await api.write(game, 'rolls', { seat: 0 }), 403, 'forbidden');
    expectProblem(
      await api.write({ id: game.id, token: ann.token }, 'rolls', { seat: 1 }),
      403,
      'forbidden',
    );
    expect(await api.all('/v1/games?player=ann')).toHaveLength(1);
  });

  it('is joined with no body and needs no other token, once', async () => {
    const api = await openApi();
    const ann = await api.signUp('Ann');
    const { id } = await api.create({ players: ['John', { open: true }, { open: true }] });
    const joined = bodyOf(await api.post(`/v1/games/${id}/join`, undefined, ann));
    expect([joined.you.seats, joined.token]).toEqual([[1], undefined]);
    expectInvalid(await api.post(`/v1/games/${id}/join`, undefined, ann), 'name');
    expectProblem(
      await api.post('/v1/games', { players: [{ me: true }, 'Tom'] }),
      401,
      'unauthenticated',
    );
  });
});

it("seats a back end's users by its own ids, under its own token", async () => {
  const api = await openApi();
  const [site, rival] = [await api.signUp('Site'), await api.signUp('Rival')];
  const players = [
    { name: 'Sam', externalId: 'u1' },
    { name: 'Sam', externalId: 'u2' },
  ];
  const game = await api.create({ players }, site);
  const renamed = await api.create(
    { players: [{ name: 'Samuel', externalId: 'u1' }, 'Sam'] },
    site,
  );
  const rivals = await api.create({ players }, rival);

  const ids = [...game.players, renamed.players[1], ...rivals.players].map(({ id }) => id);
  expect(new Set(ids).size).toBe(5);
  expect(await api.all('/v1/players?externalId=u1', site)).toEqual([
    { id: ids[0], name: 'Samuel', kind: 'guest', externalId: 'u1' },
  ]);
  expect(await api.all('/v1/players?externalId=u3', site)).toEqual([]);

  await api.restart();
  expect((await api.roll({ id: game.id, token: site.token }, { seat: 1 })).toAct).toEqual([0]);
  expectProblem(await api.write({ id: game.id, token: rival.token }, 'rolls'), 403, 'forbidden');
});

it('deletes an account, and keeps its games whole under another name', async () => {
  const api = await openApi();
  const ann = await api.signUp('Annabel');
  const [past, running] = [
    await api.create({ players: [{ me: true }, 'Tom'] }, ann),
    await api.create({ players: ['Tom', { open: true }] }),
  ];
  await api.roll({ id: past.id, token: ann.token });
  await api.roll(past);
  await api.write(past, 'quit');
  await api.write({ id: past.id, token: ann.token }, 'rematch');
  await api.join(running, undefined, ann.token);
  const rounds = await api.all(`/v1/games/${past.id}/rounds`);

  expect((await api.send('DELETE', '/v1/me', ann)).status).toBe(204);
  expect(await statusOfMe(api, ann)).toBe(401);
  expect(await api.read(`/v1/games/${running.id}`)).toMatchObject({ message: 'Tom wins' });
  expect(await api.all(`/v1/games/${past.id}/rounds`)).toEqual(rounds);
  const routes = ['', '?version=1', '/export', '/export?format=csv', '/chat'].map(
    (route) => `/v1/games/${past.id}${route}`,
  );
  const seen = await Promise.all(
    [...routes, '/v1/games', '/v1/players', '/v1/leaderboards/dice'].map((url) => api.read(url)),
  );
  expect(seen[0].message).toMatch(/^Deleted player \w+ wins$/);
  expect(JSON.stringify(seen)).not.toContain('Annabel');
  expect((await api.signUp('Annabel')).player.id).not.toBe(ann.player.id);
});

describe('an avatar', () => {
  const picture = (api, { id }) => api.read(`/v1/players/${id}/avatar.svg`);

  it("follows from a guest's name, which is not in it", async () => {
    const api = await openApi();
    const { players } = await api.create({ players: ['<script>', 'Tom'] });
    const [first, second] = await Promise.all(players.map((player) => picture(api, player)));
    expect(first).toMatch(/^<svg /);
    expect(first).not.toContain('script>');
    expect(first).not.toBe(second);
    expect(await picture(api, players[0])).toBe(first);
  });

  it('takes the style, colours and features that its player chose', async () => {
    const api = await openApi();
    const ann = await api.signUp('Ann');
    const original = await picture(api, ann.player);
    const pictures = new Set([original]);
    for (const { style, features } of await api.all('/v1/avatar-styles')) {
      for (const mouth of features.mouth.slice(0, 2)) {
        const avatar = { style, colors: { background: '#123456' }, features: { mouth } };
        expect(bodyOf(await patchMe(api, ann, { avatar })).avatar).toEqual(avatar);
        pictures.add(await picture(api, ann.player));
      }
    }
    expect([...pictures].filter((svg) => svg.includes('#123456'))).toHaveLength(6);
    await patchMe(api, ann, { avatar: null });
    expect(await picture(api, ann.player)).toBe(original);
  });

  it.each([
    [{ style: 'cubist' }, 'avatar.style'],
    [{ colors: { hair: '"/><script>' } }, 'avatar.colors.hair'],
    [{ colors: { tail: '#123456' } }, 'avatar.colors'],
    [{ features: { constructor: 'x' } }, 'avatar.features'],
    [{ features: { eyes: 'none' } }, 'avatar.features.eyes'],
  ])('refuses %j', async (avatar, path) => {
    const api = await openApi();
    expectInvalid(await patchMe(api, await api.signUp('Ann'), { avatar }), path);
  });
});
