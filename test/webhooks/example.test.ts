import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { PASSWORD } from '../support/api.js';
import { collect } from '../support/players-under-load.js';
import { launch } from '../support/process.js';
import { startTestServer } from '../support/server.js';

const script = fileURLToPath(new URL('../../examples/chat-bot.mjs', import.meta.url));

it('plays a game through the example chat bot', async () => {
  const server = await startTestServer({ webhookAllow: ['127.0.0.1'] });
  const guest = new ParlourClient(server);
  const owner = guest.as((await guest.signUp({ name: 'Owner', password: PASSWORD })).token);
  const { key } = await owner.keys.create({ name: 'Bot' });
  const env = { PARLOUR_URL: server.url, PARLOUR_KEY: key, BOT_PORT: '0' };
  const bot = launch([], { script, env });
  const [, url] = await bot.printed(/Listening on (\S+)\. /);
  expect((await fetch(url, { method: 'POST', body: '{"id":1}' })).status).toBe(401);

  const dialogue = [
    ['ann: play bob', '@ann Your turn. 0 1 2 / 3 4 5 / 6 7 8'],
    ['bob: 0', '@bob It is not your turn.'],
    ['ann: 0', '@bob Your turn. X 1 2 / 3 4 5'],
    ['bob: 0', '@bob The top left cell is taken'],
    ['bob: 3', '@ann Your turn. X 1 2 / O 4 5'],
    ['ann: 1', '@bob Your turn. X X 2 / O 4 5'],
    ['bob: 4', '@ann Your turn. X X 2 / O O 5'],
    ['ann: 2', '@ann @bob .*ann.* X X X / O O 5'],
  ];
  for (const [index, [line, answer]] of dialogue.entries()) {
    bot.child.stdin.write(`${line}\n`);
    await bot.printed(new RegExp(`(#general .*\n){${index + 1}}`));
    expect(bot.output.stdout.trimEnd().split('\n').at(-1)).toMatch(
      new RegExp(`#general ${answer}`),
    );
  }
  bot.child.stdin.end();
  expect(await bot.ended).toMatchObject({ code: 0, stderr: '' });
  expect(await collect(owner.webhooks.list())).toEqual([]);
});
