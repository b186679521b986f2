import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { freePort } from '../support/postgres-cluster.js';
import { launch } from '../support/process.js';
import { projectFolder, untilTournament } from '../support/programs.js';

const GUIDE = readFileSync('docs/class-tournament.md', 'utf8');
const BLOCKS = [...GUIDE.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);

// The stand-in for npx keeps the server on loopback. With exec, a signal reaches the program itself.
const NPX = `npx() { shift; HOST=127.0.0.1 exec '${process.execPath}' node_modules/parlour/dist/cli/main.js "$@"; }\n`;

it('holds the class tournament of the guide, as it is printed', async () => {
  const [serving, naming, opening, signingUp, choose, entering, ...others] = BLOCKS;
  expect(others).toEqual([]);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const preamble = NPX + naming.replace('TEACHERS-ADDRESS:3000', `127.0.0.1:${port}`);
  const shell = (code, cwd, env?) =>
    launch(['-c', preamble + code], {
      program: 'sh',
      script: '-e',
      cwd,
      env: { PORT: String(port), LOG_LEVEL: 'warn', no_proxy: '*', ...env },
    });

  const teacher = projectFolder();
  await shell(serving, teacher).printed(/listening/);
  const organiser = shell(opening, teacher);
  await expect.poll(() => organiser.output.stderr, { timeout: 60_000 }).toMatch(/Join at \S+\n/);
  const [, link, id] = /Join at (\S+\/(\S+))\n/.exec(organiser.output.stderr);

  const [, handedOut] = /hand out `(.+?)`/.exec(GUIDE);
  const example = readFileSync(join(teacher, handedOut), 'utf8');
  const rewritten = example.replace(/^def choose.*?\n\n\n/ms, `${choose}\n\n`);
  expect(rewritten).not.toContain('random.choice');
  const names = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'];
  const students = names.map((name, index) => {
    const folder = projectFolder();
    writeFileSync(join(folder, 'bot.py'), index % 2 === 0 ? rewritten : example);
    return shell(`${signingUp.replace('Ann', name)}exec ${entering}`, folder, { LINK: link });
  });
  const client = new ParlourClient({ url });
  await untilTournament(client, id, ({ entrantCount }) => entrantCount === names.length);
  organiser.child.stdin.write('\n');

  for (const [index, { ended }] of students.entries()) {
    const stdout = `Playing as ${names[index]}.\nClass 7b is finished.\n`;
    expect(await ended).toEqual({ code: 0, stdout, stderr: '' });
  }
  const { code, stdout } = await organiser.ended;
  expect(code).toBe(0);
  const results = readFileSync(join(teacher, 'results.csv'), 'utf8');
  for (const name of names)
    expect([stdout, results]).toEqual(Array(2).fill(expect.stringContaining(name)));
  const { items } = await client.tournaments.standings(id);
  expect(items.map(({ player, won, drawn, lost }) => [player.program, won + drawn + lost])).toEqual(
    names.map(() => [true, 10]),
  );
});
