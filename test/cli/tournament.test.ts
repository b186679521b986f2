import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { PASSWORD } from '../support/api.js';
import { expectOneLine, launch, run } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';
import { startTestServer } from '../support/server.js';

const TWO_BOTS = ['--bot', 'easy', '--bot', 'easy'];

const tournament = (line, options) => launch(['tournament', ...line], options);
const idOf = async ({ printed }) => (await printed(/^Tournament (\S+)\n/m, 'stderr'))[1];
const resumeWords = ({ stderr }) => /^ {2}parlour (.+)$/m.exec(stderr)[1].split(' ');

function rowsOf({ stdout }) {
  const [, ...lines] = stdout.split('\n\n')[0].trimEnd().split('\n');
  return lines.map((line) => {
    const cells = line.trim().split(/ {2,}/);
    const [, points, won, drawn, lost] = cells.map(Number);
    return { name: cells.at(-1), points, games: won + drawn + lost };
  });
}

it('plays bots with no server and no delay, and goes on after Ctrl-C', async () => {
  const cwd = scratchFolder();
  // With this delay, no game would end before the test does.
  const options = { cwd, env: { BOT_DELAY_MS: '60000' } };
  const first = tournament([...TWO_BOTS, '--games', '100', '-o', 'table.csv'], options);
  await idOf(first);
  const paused = await first.stop('SIGINT');
  expect(paused).toMatchObject({ code: 130, stderr: expect.stringContaining('is paused') });

  const result = await run(resumeWords(paused), options);
  expect(result.code).toBe(0);
  const [ahead, behind] = rowsOf(result);
  expect([ahead.games, behind.games, ahead.points + behind.points]).toEqual([100, 100, 100]);
  const elo = Number(/^Elo difference: ([\d.]+) ± [\d.]+ \(95%\)/m.exec(result.stdout)[1]);
  expect(elo).toBeCloseTo(400 * Math.log10(ahead.points / behind.points), 1);
  expect(readFileSync(join(cwd, 'table.csv'), 'utf8')).toContain('Easy bot 2');
});

it('tells who enters, starts on Enter, and waits out a restart of the server', async () => {
  const server = await startTestServer();
  const { url, file } = server;
  const client = new ParlourClient({ url });
  const terms = ['--format', 'swiss', '--rounds', '5', '--options', '{"target": 30}'];
  const teacher = tournament(['--bot', 'easy', ...terms, '--url', url]);
  const id = await idOf(teacher);
  await teacher.printed(new RegExp(`${url}/lobby/tournaments/${id}\n`), 'stderr');
  teacher.child.stdin.write('\n');
  await teacher.printed(/Not started/, 'stderr');
  const guest = await client.tournaments.join(id, { name: '山田' });
  await teacher.printed(/山田 has entered \(2\)/, 'stderr');
  teacher.child.stdin.write('\n');
  await teacher.printed(/with fewer rounds, type/, 'stderr');
  teacher.child.stdin.write('1\n');
  await teacher.printed(/0 of 1 game/, 'stderr');

  await server.close();
  await teacher.printed(/does not answer/, 'stderr');
  await startTestServer({ file, port: Number(new URL(url).port) });
  const { options } = await client.tournaments.withdraw(guest);
  expect(options).toMatchObject({ target: 30 });

  const result = await teacher.ended;
  expect(result.code).toBe(0);
  expect(rowsOf(result)).toMatchObject([
    { name: 'Easy bot', points: 1 },
    { name: '山田 (withdrawn)', points: 0 },
  ]);
  expect(result.stderr).not.toContain('--token');
});

it('starts at a number of entrants, and lets only its organiser end it', async () => {
  const { url } = await startTestServer();
  const client = new ParlourClient({ url });
  const { token } = await client.signUp({ name: 'Ann', password: PASSWORD });
  const flags = ['--account', 'Ann', ...TWO_BOTS, '--format', 'knockout', '--entrants', '3'];
  // Without --mine this key is not sent, so Ann is no organiser.
  const teacher = tournament([...flags, '--url', url], { env: { PARLOUR_TOKEN: token } });
  teacher.child.stdin.end();
  const id = await idOf(teacher);
  await teacher.printed(/Ann is invited[^]*\(2\)/, 'stderr');
  expect(await client.as(token).tournaments.join(id)).toMatchObject({ status: 'open' });
  await teacher.printed(/Round [12] of 2/, 'stderr');
  const left = await teacher.stop('SIGINT');
  expect(left).toMatchObject({ code: 130, stderr: expect.stringContaining('goes on') });
  expect(rowsOf(left)).toHaveLength(3);

  const link = `${url}/lobby/tournaments/${id}/projector`;
  const asAnn = ['tournament', '--id', link, '--cancel', '--mine', '--url', url];
  expectOneLine(await run(asAnn, { env: { PARLOUR_TOKEN: token } }), 'organiser');
  expect(await run([...resumeWords(left), '--cancel'])).toMatchObject({ code: 0 });
  expect(await client.tournaments.get(id)).toMatchObject({ status: 'cancelled' });
});

it('leaves nothing open where the server refuses it', async () => {
  const { url } = await startTestServer();
  const flags = [...TWO_BOTS, '--format', 'swiss', '--rounds', '9', '--url', url];
  expectOneLine(await run(['tournament', ...flags]), 'rounds');
  expectOneLine(await run(['tournament', '--games', '1001', '--url', url]), /^--games: .*1000/);
  const open = new ParlourClient({ url }).tournaments.list({ status: 'open' });
  expect((await open.next()).done).toBe(true);
});
