import { expect, it } from 'vitest';
import { bodyOf } from '../support/api.js';
import { post, read, twoNodes } from './nodes.js';

it('shares presence and tickets between nodes', async () => {
  const [one, other] = await twoNodes();
  const order = { name: 'John', ticket: 'a-ticket-of-22-letters' };
  const answers = await Promise.all(
    [one, other].map((node) => post(node, '/v1/matchmaking', order)),
  );
  const [john, again] = answers.map(({ body }) => body);
  expect(again.id).toBe(john.id);

  const path = `/v1/games/${john.id}/presence`;
  for (const node of [one, other])
    await expect.poll(() => read(node, path)).toEqual({ seats: [0] });
  await post(one, path, { present: false }, john);
  await expect.poll(() => read(other, path)).toEqual({ seats: [] });
  bodyOf(await post(other, '/v1/matchmaking', { name: 'Tom' }), 201);
  expect((await read(one, `/v1/games/${john.id}`)).status).toBe('abandoned');
});
