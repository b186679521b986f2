import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { loadSettings, SETTING_NAMES } from '../../src/cli/settings.js';
import { ParlourClient } from '../../src/client/index.js';
import { serverSettings } from '../../src/embed/options.js';
import * as parlour from '../../src/index.js';
import { mountIn, newHost } from '../support/host.js';
import { listen, run } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';

beforeEach(() => {
  const folder = process.cwd();
  process.chdir(scratchFolder());
  for (const name of SETTING_NAMES) vi.stubEnv(name, undefined);
  vi.stubEnv('PORT', '0').stubEnv('LOG_LEVEL', 'silent');
  return () => {
    vi.unstubAllEnvs();
    process.chdir(folder);
  };
});

it('exports no more than it must', () => {
  expect(Object.keys(parlour).sort()).toEqual(['defineGame', 'parlourPlugin', 'startServer', 'z']);
});

it('loads no server until one is started', async () => {
  const index = new URL('../../dist/index.js', import.meta.url).href;
  writeFileSync(
    'game.mjs',
    `import { createRequire } from 'node:module';
    await import(${JSON.stringify(index)});
    console.log(Object.keys(createRequire(import.meta.url).cache).join('\\n'));`,
  );
  const { stdout } = await run([], { script: resolve('game.mjs') });
  const packages = new Set(stdout.match(/(?<=node_modules\/)[^/]+/g));
  expect([...packages]).toEqual(['fastify-plugin']);
});

it("starts no server in a bots' thread", async () => {
  vi.stubEnv('PARLOUR_BOT_THREAD', '1');
  await expect(parlour.startServer()).rejects.toThrow('a file of its own');
  await expect(mountIn(newHost(), '/games').ready()).rejects.toThrow('a file of its own');
});

it('starts with no options, keeps its data in the working folder, and closes', async () => {
  const first = await parlour.startServer();
  const { id } = await new ParlourClient(first).createGame({ players: ['John', 'Tom'] });
  await first.close();
  expect(existsSync('data/parlour.db')).toBe(true);
  const second = await parlour.startServer();
  onTestFinished(second.close);
  expect(await new ParlourClient(second).game(id)).toMatchObject({ id });
});

it('has the settings of the command', () => {
  expect(serverSettings({ port: undefined })).toEqual(loadSettings());
});

it('puts options before the environment, even a bad one, and that before .env', () => {
  writeFileSync('.env', 'BOT_DELAY_MS=1\nRATE_LIMIT_PER_MINUTE=2\nCORS_ORIGINS=*\nHOST=localhost');
  vi.stubEnv('RATE_LIMIT_PER_MINUTE', '3').stubEnv('PORT', 'bad').stubEnv('TRUST_PROXY', 'true');
  expect(serverSettings({ port: 4, botDelayMs: 0, corsOrigins: [], trustProxy: [] })).toMatchObject(
    {
      host: 'localhost',
      rateLimitPerMinute: 3,
      port: 4,
      botDelayMs: 0,
      corsOrigins: [],
      trustedProxies: [],
    },
  );
});

it.each([
  [3000, 'The options must be an object'],
  [null, 'The options must be an object'],
  [{ prot: 3000 }, 'There is no option "prot" here. The options are games, port, host,'],
  [{ constructor: 1 }, 'There is no option "constructor"'],
  [{ port: '3000' }, 'port must be a number'],
  [{ port: 1.5 }, 'port must be a whole number from 0 to 65535'],
  [{ host: ' ' }, 'host must not be empty'],
  [{ databaseUrl: 'mysql://ann:secret@db' }, /^Bad option: databaseUrl must be (?!.*secret)/],
  [{ logLevel: 'loud' }, 'logLevel must be one of'],
  [{ corsOrigins: 'https://example.com' }, "corsOrigins must be '*' or an array"],
  [{ corsOrigins: ['example.com'] }, 'corsOrigins must be * or a list of origins'],
  [{ trustProxy: ['0.0.0.0/0'] }, 'trustProxy must be true, false, or a list'],
  [{ webhookAllow: '127.0.0.1' }, 'webhookAllow must be an array of addresses'],
  [{ wordListsDir: 'nowhere' }, 'wordListsDir must be the path of a folder'],
  [{ games: {} }, 'games must be an array'],
  [{ onGame: 'log' }, 'onGame must be a function'],
])('refuses %j', async (options, message) => {
  await expect(parlour.startServer(options)).rejects.toThrow(message);
});

it('frees the database when its port is taken', async () => {
  const { port } = await listen();
  await expect(parlour.startServer({ port })).rejects.toThrow(
    `Port ${port} on 127.0.0.1 is in use`,
  );
  await (await parlour.startServer()).close();
});
