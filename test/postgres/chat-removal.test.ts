import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { PASSWORD } from '../support/api.js';
import { databaseUrlOf } from '../support/database.js';
import { startTestServer } from '../support/server.js';

it("tells one node's readers of the lines that are removed and erased on another", async () => {
  const first = await startTestServer();
  const [here, there] = [first, await startTestServer({ file: first.file })].map(
    ({ url }) => new ParlourClient({ url }),
  );
  const credentials = { name: 'Ann', password: PASSWORD };
  await there.signUp(credentials);
  await setAdmin(databaseUrlOf(first.file), 'Ann', true);
  const ann = there.as((await there.signIn(credentials)).token);
  const { id } = await ann.createGame({ players: [{ me: true }, 'Tom'] });
  for (const text of ['One', 'Two']) await ann.say(id, { text, seat: 0 });

  const [heard, removals] = [[], []];
  const leaving = new AbortController();
  const options = { signal: leaving.signal, onRemoved: (numbers) => void removals.push(numbers) };
  const following = (async () => {
    for await (const { text } of here.followChat(id, options)) heard.push(text);
  })();
  // Well within one long poll, so that only the other node's news can be the cause.
  const soon = { timeout: 10_000 };
  await expect.poll(() => heard, soon).toEqual(['One', 'Two']);
  await ann.admin.chat.remove(id, 2);
  await expect.poll(() => removals, soon).toEqual([[2]]);
  await ann.deleteMe();
  await expect.poll(() => removals, soon).toEqual([[2], [1, 2]]);
  leaving.abort();
  await following;
  expect(heard).toHaveLength(2);
});
