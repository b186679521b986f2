// A chat bot for tic-tac-toe with no database of its own. The terminal stands in for the chat:
// type "ann: play bob", and then "ann: 4" to mark a cell. docs/webhooks.md says how to run it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { ParlourClient, ParlourError, verifyWebhook } from 'parlour/client';

const { PARLOUR_URL = 'http://127.0.0.1:3000', PARLOUR_KEY, BOT_PORT = '4000' } = process.env;

const MAX_BODY_BYTES = 65_536;

const parlour = new ParlourClient({ url: PARLOUR_URL, token: PARLOUR_KEY });

const say = (channel, text) => console.log(`#${channel} ${text}`);

function drawn({ board }) {
  const cells = board.map((mark, cell) => mark ?? cell);
  return [0, 3, 6].map((first) => cells.slice(first, first + 3).join(' ')).join(' / ');
}

/** From the chat to Parlour. */
async function onMessage(channel, user, text) {
  const [, opponent] = /^play (\S+)$/.exec(text) ?? [];
  if (opponent !== undefined) {
    const players = [user, opponent].map((name) => ({ name, externalId: name }));
    return parlour.createGame({ type: 'tic-tac-toe', players, metadata: { channel } });
  }
  if (!/^\d$/.test(text)) return say(channel, `@${user} Say "play NAME", or a cell's number.`);

  const filters = { turn: 'mine', externalId: user, metadata: `channel:${channel}` };
  const { value: game } = await parlour.myGames(filters).next();
  if (game === undefined) return say(channel, `@${user} It is not your turn.`);
  return parlour.move(game.id, { externalId: user, move: { type: 'place', cell: Number(text) } });
}

/** From Parlour to the chat. */
async function onEvent({ type, gameId, version, externalIds, metadata }) {
  if (metadata?.channel === undefined) return;
  const game = await parlour.game(gameId);
  // The game has moved on, and a later event will say so.
  if (game.version > version) return;
  const mentions = externalIds.map((user) => `@${user}`).join(' ');
  const news = type === 'game.turn' ? 'Your turn.' : game.message;
  say(metadata.channel, `${mentions} ${news} ${drawn(game.state)}`);
}

let hook;
let lastEventId = 0;

/** Gives the status to answer with. Parlour tries again after anything but a 2xx. */
async function receive(request) {
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) return 413;
  const body = await buffer(request);
  const event = await verifyWebhook({ secret: hook.secret, headers: request.headers, body });
  if (event === null) return 401;
  // Events come in order, so one number is enough to know a repeat.
  if (event.id <= lastEventId) return 204;
  await onEvent(event);
  lastEventId = event.id;
  return 204;
}

const server = createServer((request, response) => {
  void receive(request)
    .catch((error) => {
      console.error(error);
      return 500;
    })
    .then((status) => response.writeHead(status).end());
});
await once(server.listen(Number(BOT_PORT), '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${server.address().port}/parlour`;

// A real bot registers once and keeps the secret among its settings, so it misses nothing while it is down.
for await (const old of parlour.webhooks.list()) {
  if (old.url === url) await parlour.webhooks.delete(old.id);
}
hook = await parlour.webhooks.create({ url, types: ['game.turn', 'game.ended'] });
console.log(`Listening on ${url}. Try "ann: play bob".`);

for await (const line of createInterface({ input: process.stdin })) {
  const [, user = 'you', text] = /^(?:(\S+):)?(.*)$/s.exec(line);
  await onMessage('general', user, text.trim()).catch((error) => {
    if (!(error instanceof ParlourError)) throw error;
    say('general', `@${user} ${error.message}`);
  });
}
await parlour.webhooks.delete(hook.id);
server.close();
