import { expect, it } from 'vitest';
import { run } from '../support/process.js';
import { startTestServer } from '../support/server.js';

async function play(type, options, lines, flags = ['--name', 'Ann']) {
  const { url } = await startTestServer();
  const args = ['play', type, ...flags, '--options', JSON.stringify(options), '--url', url];
  const result = await run(args, { input: `${lines.join('\n')}\n` });
  expect(result).toMatchObject({ code: 0, stderr: '' });
  return result.stdout;
}

it("plays hold'em for two, and reads amounts as people type them", async () => {
  const preset = {
    holeCards: [
      ['Kh', '9d'],
      ['Ah', 'Qd'],
    ],
    board: ['Kd', '9s', '2c', '7h', '3s'],
  };
  const lines = ['check', 'raise ten', 'raise 2,000', 'hint', 'Raise to 1,000', 'ca'];
  const stdout = await play('texas-holdem', { preset }, lines, ['--name', 'Ann', '--name', 'Bea']);
  expect(stdout).toContain('Bea: Your move (fold, call 5, raise 20-1000):');
  expect(stdout).toMatch(
    /That is not a move[^]*You have 1,000 chips; you cannot raise to 2,000[^]*Hint: [^]*Ann shows Kh 9d: two pair, kings and nines[^]*Ann wins\n/,
  );
});

it('plays blackjack, with insurance', async () => {
  const preset = { shoe: ['9h', 'As', '2d', '6c', 'Td'] };
  expect(await play('blackjack', { preset, hands: 1 }, ['20', 'insure', 'double'])).toMatch(
    /insure[^]*9h 2d \(11\) against As \?\?[^]*and has 1,030\n/,
  );
});

it('plays three-card poker, with Pair Plus', async () => {
  const preset = { holeCards: [['8h', '8d', '2c']], dealer: ['Kh', '5d', '3c'] };
  expect(await play('three-card-poker', { preset, hands: 1 }, ['bet 10 20', 'play'])).toContain(
    'and has 1,040\n',
  );
});

it('goes on from a finished hand with Enter, where the table deals when ready', async () => {
  const options = { deal: 'when-ready', hands: 2 };
  expect(await play('three-card-poker', options, ['10', 'fold', '', '10', 'fold'])).toMatch(
    /has 990\nPress Enter for the next hand:[^]*Hand 2 is dealt[^]*has 980\n/,
  );
});

it('plays slots, repeating the stake', async () => {
  expect(await play('slots', {}, ['5', 'spin', 'n'])).toMatch(/Spin 1 for 5: [^]*Spin 2 for 5: /);
});
