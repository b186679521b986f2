import { expect, it } from 'vitest';
import { run } from '../support/process.js';
import { startTestServer } from '../support/server.js';

async function play(args, lines) {
  const { url } = await startTestServer({ thinkMs: 100 });
  const result = await run(['play', ...args, '--url', url], { input: `${lines.join('\n')}\n` });
  expect(result).toMatchObject({ code: 0, stderr: '' });
  return { url, stdout: result.stdout };
}

it('plays tic-tac-toe for two at one console, and reviews it', async () => {
  const { url, stdout } = await play(
    ['tic-tac-toe'],
    ['Ann', 'Bea', 0, 0, 'x', 3, 1, 4, 'hint', 2],
  );
  expect(stdout).toContain('Bea: Place your O (0 to 8):');
  expect(stdout).toMatch(/taken[^]*Hint: 2\. [^]* X \| X \| X \n[^]*Ann wins\n/);
  const review = await run(['review', /parlour review (\S+)/.exec(stdout)[1], '--url', url]);
  expect(review.stdout).toMatch(/^Bea lost the game with move 2 \(the middle left cell\)\.\n/);
  expect(review.stdout).toMatch(/^Bea, move 2 .*\n +BLUNDER\..*The centre cell was better/m);
});

it('plays connect four against a bot that begins', async () => {
  const preset = JSON.stringify({ preset: { columns: [0, 6, 0, 6, 0, 5] } });
  const args = ['connect-four', '--bot', 'easy', '--second', '--name', 'Ann', '--options', preset];
  expect((await play(args, [])).stdout).toContain('X . . . . O O\n0 1 2 3 4 5 6\nEasy bot wins\n');
});

it('plays chess against a bot, and says why a move is refused', async () => {
  const { stdout } = await play(['chess', '--bot', 'hard'], ['Ann', 'Ke2', 'e4', 'resign']);
  expect(stdout).toContain('1  R N B Q K B N R\n   a b c d e f g h\n');
  expect(stdout).toMatch(
    /Your move as White.*\n.*king.*\nYour move as White[^]*e4[^]*Hard bot wins\n/i,
  );
});

it('plays Scrabble, across and down, with a blank', async () => {
  const options = JSON.stringify({ preset: { racks: ['ZEBRAST', 'CT?VVWW'] } });
  const lines = ['Ann', 'Bea', '8a zebra', '8d zebra', 'H7 CATs', 'swap s t'];
  const { stdout } = await play(['scrabble', '--options', options], lines);
  expect(stdout).toMatch(
    /Your rack: [A-Z]{7}\n[^]*centre[^]* 8 = \. \. Z E B R A [^]*10 .* s [^]*Ann 52, Bea 5;[^]*Ann exchanges/,
  );
});

it.each([
  [['chess', '--bot', 'clever'], /--bot takes one of/],
  [['chess', '--bot', 'easy', '--bot', 'easy'], /Chess seats 2, and these flags make 3/],
  [['chess', '--options', '{'], /--options is not valid JSON/],
])('refuses %j in one line', async (args, message) => {
  expect(await run(['play', ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});
