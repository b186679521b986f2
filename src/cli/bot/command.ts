// `parlour bot`: its flags, and all that is checked before the first game.
import type { Command } from 'commander';
import { ParlourClient, ParlourError } from '../../client/index.js';
import { invitationIn } from '../../client/private-link.js';
import { CommandError } from '../command-error.js';
import { withClient } from '../connect.js';
import { idIn } from '../tournament/link.js';
import { ChessBot } from './chess-bot.js';
import { ChessEngine } from './chess-engine.js';
import { MAX_MOVE_MS } from './thinking-time.js';

export type BotOptions = Readonly<{ uci: string; moveMs?: string; token?: string; url?: string }>;

// A clock runs again as soon as a server is back, so the pauses between tries stay short.
const MAX_RETRY_DELAY_MS = 1_000;

export const addBotFlags = (command: Command): Command =>
  command
    .argument('[tournament]', 'the link or id of a tournament to enter, and to end with')
    .requiredOption('--uci <path>', 'the engine: a program that speaks UCI')
    .option('--move-ms <ms>', "the time for each move (default: by the game's clock, else 1000)")
    .option('--token <token>', "the account's API key (default: PARLOUR_TOKEN)")
    .option('--url <url>', 'the server to use (default: the configured one)');

function moveMsOf(typed: string): number {
  const ms = Number(typed);
  if (Number.isInteger(ms) && ms >= 1 && ms <= MAX_MOVE_MS) return ms;
  throw new CommandError(`--move-ms takes a whole number from 1 to ${MAX_MOVE_MS}.`);
}

function patientClient(url: string, token: string): ParlourClient {
  return new ParlourClient({
    url,
    token,
    retries: Infinity,
    maxRetryDelayMs: MAX_RETRY_DELAY_MS,
    onRetry({ count }) {
      if (count === 1) console.log(`${url} is down or busy. Trying until it answers.`);
    },
  });
}

async function enter(client: ParlourClient, link: string): Promise<void> {
  const tournament = { id: idIn(link), invitation: invitationIn(link) };
  const { name, type, endedAt } = await client.tournaments.get(tournament);
  if (type !== 'chess')
    throw new CommandError(`${name} is a tournament of ${type}, and an engine plays only chess.`);
  if (endedAt !== null) throw new CommandError(`${name} is over.`);
  await client.tournaments.join(tournament).catch((error: unknown) => {
    if (!(error instanceof ParlourError && error.code === 'already-entered')) throw error;
  });
  console.log(`Entered ${name}.`);
}

export async function runBot(link: string | undefined, options: BotOptions): Promise<void> {
  const token = (options.token ?? process.env.PARLOUR_TOKEN ?? '').trim();
  if (!/^[!-~]+$/.test(token))
    throw new CommandError("An engine needs an account's API key, in PARLOUR_TOKEN or --token.");
  const tournamentId = link === undefined ? null : idIn(link);
  if (tournamentId === '' || options.uci === '')
    throw new CommandError('Neither the tournament nor --uci can be empty.');
  const moveMs = options.moveMs === undefined ? null : moveMsOf(options.moveMs);
  const engine = new ChessEngine(options.uci);

  async function playAt(url: string): Promise<void> {
    const client = patientClient(url, token);
    try {
      const me = await client.me();
      await engine.requireWorking();
      if (link !== undefined) await enter(client, link);
      console.log(`Playing as ${me.name}.`);
      await new ChessBot({ client, engine, accountId: me.id, tournamentId, moveMs }).run();
    } catch (error) {
      if (!(error instanceof ParlourError && error.status === 401)) throw error;
      throw new CommandError(`${url} does not know this key. Make one at ${url}/account.`);
    } finally {
      engine.close();
    }
  }
  await withClient(options.url, (_client, url) => playAt(url), { isShared: true });
}
