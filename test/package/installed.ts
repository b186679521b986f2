// What must work wherever the package is installed.
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { freePort, startCluster } from '../support/postgres-cluster.js';
import { launch, run, serve } from '../support/process.js';
import { CHECKOUT, command } from './project.js';

const TSC = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
const EXAMPLE_GAMES = ['othello', 'liars-dice'];

/** Writes out each code block of a page that begins with a comment naming its file. */
function writeExamples(page, folder) {
  const text = readFileSync(join(CHECKOUT, 'docs', page), 'utf8');
  for (const [, code, name] of text.matchAll(/^```\w+\n(\/\/ ([\w.-]+\.m?[jt]s)\n.*?)^```/gms))
    writeFileSync(join(folder, name), code);
}

const filesIn = (folder) => new Set(readdirSync(folder, { recursive: true }));

export function testInstalled(project) {
  const modules = join(project, 'node_modules');
  const examples = join(modules, 'parlour/examples');
  const script = join(modules, '.bin/parlour');

  it('is a command, with every migration, and with no sources or Prisma engine', async () => {
    const { version } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
    expect(await command(project, script, '--version')).toBe(`${version}\n`);
    expect(filesIn(join(modules, 'parlour/prisma'))).toEqual(filesIn(join(CHECKOUT, 'prisma')));
    expect(filesIn(join(modules, 'parlour/examples'))).toContain('bot.py');
    expect(filesIn(join(modules, 'parlour/deploy')).size).toBe(8);
    const unwanted = ['parlour/src', 'parlour/test', 'parlour/data', 'prisma', '@prisma/engines'];
    expect(unwanted.filter((path) => existsSync(join(modules, path)))).toEqual([]);
  });

  it('plays a dice game, and keeps it in the working folder', async () => {
    const server = await serve({ script });
    const client = new ParlourClient(server);
    const created = await client.createGame({ players: ['John', 'Tom'] });
    let game = created;
    while (game.outcome === null) game = await client.roll(created);
    expect(game.message).toMatch(/^(John wins|Tom wins|DRAW)$/);
    expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });

    expect(existsSync(join(server.cwd, 'data/parlour.db'))).toBe(true);
    const again = new ParlourClient(await serve({ script, cwd: server.cwd }));
    expect(await again.game(created)).toEqual(game);
  });

  it('moves a game to PostgreSQL, and plays it on there', async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.remove);
    const first = await serve({ script });
    const game = await new ParlourClient(first).createGame({ players: ['John', 'Tom'] });
    await first.stop();
    const copied = await run(['copy', 'data/parlour.db', cluster.url], { script, cwd: first.cwd });
    expect(copied).toMatchObject({ code: 0, stderr: '' });
    const second = await serve({ script, env: { DATABASE_URL: cluster.url } });
    expect((await new ParlourClient(second).roll(game)).version).toBe(2);
  });

  it('serves the web client, its credits and the API docs', async () => {
    const { url } = await serve({ script });
    for (const path of ['/', '/docs']) {
      const page = await (await fetch(url + path)).text();
      const links = [...page.matchAll(/(?:src|href)="([^"]+)"/g)];
      expect(links.length).toBeGreaterThan(2);
      for (const [, link] of links) expect((await fetch(url + link)).status, link).toBe(200);
    }
    expect(await (await fetch(`${url}/licenses.txt`)).text()).toContain('gchessboard');
  });

  it('has bots, the word list, accounts and avatars', async () => {
    const client = new ParlourClient(await serve({ script }));
    const created = await client.createGame({
      type: 'scrabble',
      players: [{ bot: 'hard' }, 'John'],
      options: { preset: { racks: ['RETAINS', null] } },
    });
    const { state } = await client.waitForVersion(created, { after: 0 });
    // All seven tiles earn 50 beside their word, so this is no default move.
    expect(state.scores[0]).toBeGreaterThan(50);
    expect(await client.isWord('english', 'retains')).toBe(true);
    const { player } = await client.signUp({ name: 'Ann', password: 'correct horse' });
    expect(await client.avatar(player.id)).toMatch(/^<svg/);
  });

  it("says what to do when SQLite's install script was not run", async () => {
    const build = join(modules, 'better-sqlite3/build');
    renameSync(build, `${build}.away`);
    onTestFinished(() => renameSync(`${build}.away`, build));
    const { code, stderr } = await run(['serve'], { script });
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^.*npm rebuild better-sqlite3.*\n$/),
    ]);
  });

  it("serves the guide's Pig, as it is printed", async () => {
    writeExamples('own-games.md', project);
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const server = launch([], { script: join(project, 'server.mjs'), env: { PORT: String(port) } });
    const client = new ParlourClient({ url, retries: 9 });
    await Promise.race([client.health(), server.ended.then(({ stderr }) => expect.fail(stderr))]);

    const created = await client.createGame({
      type: 'pig',
      players: ['John', { bot: 'easy' }],
      options: { target: 20 },
    });
    let last;
    for await (const { game } of client.follow(created)) {
      last = game;
      if (game.toAct.includes(0))
        await client.move(created, { move: { type: game.state.pot < 10 ? 'roll' : 'hold' } });
    }
    expect(last.status).toBe('finished');
    expect(last.state.scores.filter((score) => score >= 20)).toHaveLength(1);
    expect(await client.export(created)).toMatch(/^John rolls [1-6]$/m);
    expect((await fetch(`${url}/pig`)).status).toBe(200);
  });

  it("passes the guide's property test, as it is printed", async () => {
    writeExamples('own-games.md', project);
    const test = ['--test', '--test-reporter=tap', 'pig.test.mjs'];
    expect(await command(project, process.execPath, ...test)).toMatch(/^ok 1 - Pig keeps/m);
  });

  it('serves the example games with no server code, with a search bot and a board', async () => {
    const files = EXAMPLE_GAMES.flatMap((type) => ['--game', join(examples, `${type}.mjs`)]);
    const server = launch(['serve', ...files], { script });
    const [, url] = await server.printed(/^Othello: (\S+)\/othello\n/m);
    const client = new ParlourClient({ url });
    for (const type of EXAMPLE_GAMES) {
      const created = await client.createGame({ type, players: [{ bot: 'medium' }, 'John'] });
      for await (const { game } of client.follow(created)) {
        if (game.version >= 3) break;
        if (game.toAct.includes(1)) await client.move(created, { move: game.you.legal.at(-1) });
      }
    }
    const board = await fetch(`${url}/assets/boards/othello.js`);
    expect(await board.text()).toBe(readFileSync(join(examples, 'othello-board.mjs'), 'utf8'));
    // A bot whose thread fails plays at random, and only the log tells.
    const { code, stdout } = await server.stop();
    expect([code, stdout]).toEqual([0, expect.not.stringContaining('"fault"')]);
  });

  it.each(EXAMPLE_GAMES)('checks the example %s', async (type) => {
    const counts = ['--runs', '1', '--games', '5', '--bot-games', '2', '--think-ms', '1'];
    const checked = await run(['check', join(examples, `${type}.mjs`), ...counts], { script });
    expect(checked).toMatchObject({ code: 0, stderr: '' });
    expect(checked.stdout).toMatch(/hard against easy: +won \d/);
  });

  it('has types for its three entry points, which work as they say', async () => {
    cpSync(join(CHECKOUT, 'test/package/consumer'), project, { recursive: true });
    writeExamples('package.md', project);
    cpSync(join(modules, 'parlour/examples/bot.ts'), join(project, 'bot.ts'));
    await command(project, process.execPath, TSC);
    const ran = await run([], { script: join(project, 'built/consumer.js') });
    expect(ran).toEqual({ code: 0, stdout: 'guess 1\nguess 1\n', stderr: '' });
  });
}
