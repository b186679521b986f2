// The example bots as processes, and the accounts that they play for.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ParlourClient } from '../../src/client/index.js';
import { PASSWORD } from './api.js';
import { launch } from './process.js';
import { scratchFolder } from './scratch.js';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs TypeScript in Node's own process. tsx's command starts a second, which a kill would miss. */
const WITH_TSX = `--import=${pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href}`;

/** A folder in which the checkout is installed as `parlour`. */
export function projectFolder() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(CHECKOUT, join(folder, 'node_modules/parlour'));
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  return folder;
}

export async function programAccount({ url }, name) {
  const guest = new ParlourClient({ url });
  const { token, player } = await guest.signUp({ name, password: PASSWORD, program: true });
  const { key } = await guest.as(token).keys.create({ name: 'Bot' });
  return { url, name, id: player.id, key, client: guest.as(key) };
}

/** Starts a copy of `bot.py` or `bot.ts`, which `edit` may change as a student would. */
export function startExample(file, { url, key }, args = [], edit = (code) => code) {
  const cwd = projectFolder();
  writeFileSync(join(cwd, file), edit(readFileSync(join(CHECKOUT, 'examples', file), 'utf8')));
  const env = { PARLOUR_URL: url, PARLOUR_KEY: key, no_proxy: '*', NODE_OPTIONS: WITH_TSX };
  const program = file.endsWith('.py') ? 'python3' : process.execPath;
  return launch(args, { cwd, env, program, script: file });
}

export const challenge = (from, to, order) =>
  from.client.createGame({ players: [{ me: true }, { account: to.name }], ...order });

/** The game, once it is over. */
export async function endOf(client, { id }) {
  let last;
  for await (const { game } of client.follow(id)) last = game;
  return last ?? client.game(id);
}

export async function untilTournament(client, tournament, isReached) {
  for await (const now of client.tournaments.follow(tournament)) if (isReached(now)) return now;
  throw new Error('The tournament ended first.');
}
