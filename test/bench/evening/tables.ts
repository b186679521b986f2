// One table of the mixed evening: it plays game after game of one type, a step at a time.
import { once } from 'node:events';
import { connect } from 'node:net';
import { openConnection } from '../drivers/http.js';

/** Each type, with its seats. */
const TYPES = Object.entries({
  dice: 2,
  'tic-tac-toe': 2,
  'connect-four': 2,
  chess: 2,
  scrabble: 2,
  'texas-holdem': 6,
  omaha: 4,
  'three-card-poker': 3,
  blackjack: 3,
  slots: 1,
});

const MOVES_A_GAME = 60;

const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** Scrabble offers its other moves without their tiles, so its people pass, and only its bots make words. */
const moveIn = ({ type, you }) => (type === 'scrabble' ? { type: 'pass' } : pick(you.legal));

/** Of five tables of a type, two are guests', two are accounts', and one has an account and a bot. */
function orderFor(index, accounts) {
  const [type, seats] = TYPES[index % TYPES.length];
  const kind = Math.floor(index / TYPES.length) % 5;
  const names = Array.from({ length: seats }, (_, seat) => `Player ${index} ${seat}`);
  const clock = type === 'slots' ? undefined : { moveSeconds: 60 };
  if (kind < 2) return { body: { type, players: names, clock } };

  const users = names.slice(1).map((name) => ({ name, externalId: name }));
  if (kind === 4 && seats > 1) users[0] = { bot: 'medium' };
  const account = accounts[index % accounts.length];
  return { account, body: { type, players: [{ me: true }, ...users], clock } };
}

/** Reads a game's stream until the server ends it. */
async function watch(port, id, counts) {
  const socket = connect({ port, host: '127.0.0.1' });
  socket.write(`GET /v1/games/${id}/events HTTP/1.1\r\nhost: localhost\r\n\r\n`);
  const head = String(await once(socket, 'data'));
  if (!head.startsWith('HTTP/1.1 200')) throw new Error(head);
  return socket.on('error', () => {}).on('data', (chunk) => (counts.streamedBytes += chunk.length));
}

/** `step` makes one move, or begins the next game, and tells whether it did either. */
export async function openTable(port, index, accounts, counts) {
  const { send, close } = await openConnection(port);
  const { account, body } = orderFor(index, accounts);
  let game, token, stream;
  // So that the first games do not all end together.
  let movesLeft = Math.ceil(Math.random() * MOVES_A_GAME);

  const ask = async (method, path, sent) =>
    JSON.parse(await send(method, path, { token, body: sent && JSON.stringify(sent) }));

  /** A bot that acts at the same time as the people may have moved first. */
  function unlessOvertaken(error) {
    const hasBot = game.players.some(({ kind }) => kind === 'bot');
    if (!hasBot || !error.message.startsWith('409')) throw error;
  }

  async function beginGame() {
    stream?.destroy();
    token = account;
    game = await ask('POST', '/v1/games', body);
    token ??= game.token;
    stream = await watch(port, game.id, counts);
    counts.games += 1;
  }

  async function step() {
    const path = `/v1/games/${game.id}`;
    // A page would have heard of the bot's move on its stream.
    if (game.outcome === null && game.you.legal.length === 0) {
      game = await ask('GET', path);
      counts.botTurns += 1;
      if (game.outcome === null && game.you.legal.length === 0) {
        counts.lateBots += 1;
        return false;
      }
    }
    if (game.outcome !== null || movesLeft === 0) {
      if (game.outcome === null) await ask('POST', `${path}/quit`).catch(unlessOvertaken);
      movesLeft = MOVES_A_GAME;
      await beginGame();
      return true;
    }
    movesLeft -= 1;
    const move = { move: moveIn(game), seat: game.you.seat, expectedVersion: game.version };
    game =
      (await ask('POST', `${path}/moves`, move).catch(unlessOvertaken)) ?? (await ask('GET', path));
    return true;
  }

  await beginGame();
  return {
    step,
    close() {
      stream.destroy();
      close();
    },
  };
}
