import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { launch, listen, run } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';
import { startTestServer } from '../support/server.js';

const OPENING = `Welcome to the Dice Roller application
Please enter player one name:
Please enter player two name:
Roll the dice? (y/n):
`;

// No game to 20 takes more than ten rounds.
const WHOLE_GAME = `John\nTom\n${'y\n'.repeat(10)}`;

const latestGame = async (server) => (await new ParlourClient(server).games().next()).value;

async function playOnServer(input) {
  const server = await startTestServer();
  const result = await run(['play', 'dice', '--url', server.url], { input });
  return { ...result, server, game: await latestGame(server) };
}

describe('the dialogue', () => {
  it("is the game's transcript, with prompts between the rounds", async () => {
    const { server, game, code, stdout, stderr } = await playOnServer(WHOLE_GAME);
    const transcript = await new ParlourClient(server).export(game.id);
    const rounds = transcript.replaceAll(
      'No winner yet\n',
      'No winner yet\nRoll the dice again? (y/n):\n',
    );
    expect({ code, stdout, stderr }).toEqual({
      code: 0,
      stdout: `${OPENING}${rounds}Good bye!\n`,
      stderr: '',
    });
    expect(game.status).toBe('finished');
  });

  it.each(['John\nTom\nn\n', 'John\nTom\n', 'John\nTom\n NO'])(
    'ends at the first prompt on %j',
    async (input) => {
      const { stdout, game } = await playOnServer(input);
      expect(stdout).toBe(`${OPENING}Good bye!\n`);
      expect(game.status).toBe('abandoned');
    },
  );

  it.each([
    ['Y', 'Zoë\nTom\nY\nn\n'],
    ['yes, spaces, CRLF and a byte-order mark', '\uFEFF Zoë \r\nTom\r\n  yes \r\nn\r\n'],
    ['UTF-16', Buffer.from('\uFEFFZoë\r\nTom\r\ny\r\n', 'utf16le')],
  ])('understands %s', async (_form, input) => {
    const { stdout, game } = await playOnServer(input);
    expect(stdout).toMatch(/No winner yet\nRoll the dice again\? \(y\/n\):\nGood bye!\n$/);
    expect(game).toMatchObject({
      players: [{ name: 'Zoë' }, { name: 'Tom' }],
      state: { round: 1 },
    });
  });

  it('asks again after anything else', async () => {
    const { stdout } = await playOnServer('John\nTom\nmaybe\n\nn\n');
    expect(stdout).toBe(`${OPENING}${'Roll the dice? (y/n):\n'.repeat(2)}Good bye!\n`);
  });

  it('asks again after an empty or repeated name', async () => {
    const { stdout, game } = await playOnServer('\nJohn\njohn\nTom\n');
    expect(stdout.match(/Please enter player \w+/g).map((line) => line.slice(-3))).toEqual([
      'one',
      'one',
      'two',
      'two',
    ]);
    expect(game.players.map(({ name }) => name)).toEqual(['John', 'Tom']);
  });

  it.each([
    ['n', (child) => child.stdin.write('n\n')],
    ['Ctrl-C', (child) => child.kill('SIGINT')],
  ])('exits on %s while input is still open', async (_ending, end) => {
    const { child, printed, ended } = launch([
      'play',
      'dice',
      '--url',
      (await startTestServer()).url,
    ]);
    child.stdin.write('John\nTom\n');
    await printed(/Roll the dice/);
    end(child);
    expect(await ended).toEqual({ code: 0, stdout: `${OPENING}Good bye!\n`, stderr: '' });
  });
});

describe('the server', () => {
  it('is the configured one, if it is up', async () => {
    const server = await startTestServer();
    await run(['play', 'dice'], { input: WHOLE_GAME, env: { PORT: new URL(server.url).port } });
    expect((await latestGame(server)).status).toBe('finished');
  });

  it('is one inside the process where another program has the port', async () => {
    const { port } = await listen(
      createServer((_request, response) => response.end('{"status":"ok"}')),
    );
    const cwd = scratchFolder();
    expect(
      await run(['play', 'dice'], { input: WHOLE_GAME, cwd, env: { PORT: port } }),
    ).toMatchObject({ code: 0, stderr: '' });
    const server = await startTestServer({ file: join(cwd, 'data/parlour.db') });
    expect((await latestGame(server)).status).toBe('finished');
  });

  it('is reported where --url has none', async () => {
    const { url } = await listen(createServer((request) => request.socket.destroy()));
    expect(await run(['play', 'dice', '--url', url])).toEqual({
      code: 1,
      stdout: '',
      stderr: `No Parlour server answers at ${url}.\n`,
    });
  });
});

it('plays on without a word when the reader of its output has gone', async () => {
  const server = await startTestServer();
  const { child, printed, ended } = launch(['play', 'dice', '--url', server.url]);
  await printed(/player one name/);
  child.stdout.destroy();
  child.stdin.end(WHOLE_GAME);
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  expect((await latestGame(server)).status).toBe('finished');
});
