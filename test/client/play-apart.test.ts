import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { collect } from '../support/players-under-load.js';
import { startProxy, startTestServer } from '../support/server.js';

const ANN = { name: 'Ann', password: 'a long enough password' };

it('matches, waits, chats and plays again', async () => {
  const client = new ParlourClient(await startTestServer());
  const john = await client.findMatch({ name: 'John' });
  const started = client.waitForVersion(john, { after: 0 });
  const tom = await client.join(john.id, { name: 'Tom' });
  expect(await started).toMatchObject({ status: 'active', you: { seat: 0 } });

  for (const seat of [john, tom, john]) await client.say(seat, { text: 'Hello' });
  const lines = await collect(client.chat(john.id, { limit: 2 }));
  expect(lines.map(({ seat }) => seat)).toEqual([0, 1, 0]);
  await client.quit(tom);
  const { id } = await client.rematch(john);
  expect(await client.rematch(tom)).toMatchObject({ id, status: 'active' });
});

it('acts as an account, unless a game brings its own token', async () => {
  const client = new ParlourClient(await startTestServer());
  const ann = client.as((await client.signUp(ANN)).token);
  const john = await client.createGame({ players: ['John', 'Tom', { open: true }] });
  await ann.join(john.id);
  expect((await ann.follow(john.id).next()).value.game.you.seats).toEqual([2]);
  expect((await ann.roll(john, {}, { seat: 1 })).you).toMatchObject({ seats: [0, 1], seat: 1 });

  const { style } = (await collect(ann.avatarStyles())).at(-1);
  await ann.updateMe({ avatar: { style } });
  expect(await ann.me()).toMatchObject({ name: 'Ann', avatar: { style } });
  await ann.signOut();
  await expect(ann.me()).rejects.toMatchObject({ code: 'unauthenticated' });
  await client.as((await client.signIn(ANN)).token).deleteMe();
  await expect(client.signIn(ANN)).rejects.toMatchObject({ code: 'unauthenticated' });
});

it('sends a sign-up and a new password once, even if the answer is lost', async () => {
  const methods = [];
  const { url } = await startProxy('', ({ request }) => {
    methods.push(request.method);
    return 'hang up';
  });
  const client = new ParlourClient({ url, retryDelayMs: 1 });
  await expect(client.signUp(ANN)).rejects.toThrow(TypeError);
  await expect(client.updateMe({ password: 'new', currentPassword: 'old' })).rejects.toThrow(
    TypeError,
  );
  expect(methods).toEqual(['POST', 'PATCH']);
});
