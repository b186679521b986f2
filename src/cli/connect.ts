import { ParlourClient, ParlourError } from '../client/index.js';
import type { GameType } from '../domain/core/define-game.js';
import type { ServerOptions } from '../http/server.js';
import { StartError } from '../http/start-error.js';
import { urlOf } from '../http/url.js';
import { CommandError } from './command-error.js';
import { asReader, inConsoleWords } from './membership.js';
import { isNetworkFailure } from './network-failure.js';
import { loadSettings } from './settings.js';

type Connection = Readonly<{ url: string; close?: () => Promise<void> }>;

type Needs = Readonly<{
  /** Other players must reach the server, which rules out one in this process. */
  isShared: boolean;
  /** What it is that needs a shared server, to begin a sentence. */
  sharedFor?: string;
  /** A sentence on how the command is given an account, if not by PARLOUR_TOKEN alone. */
  howToSignIn?: string;
  /** What a server in this process takes in place of the configured settings. */
  inProcess?: Partial<ServerOptions>;
  /** Games of one's own, which a server in this process is given, and a running one must have. */
  games?: readonly GameType[];
}>;

const LOCAL_PROBE_MS = 3_000;
const REMOTE_PROBE_MS = 15_000;
const LOCAL_HOST = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** Whether the address means nothing to another computer. */
export const isLoopback = (url: string): boolean => LOCAL_HOST.test(new URL(url).hostname);

async function isParlour(url: string, timeoutMs: number): Promise<boolean> {
  try {
    const { name } = await new ParlourClient({ url, retries: 0, timeoutMs }).health();
    return name === 'parlour';
  } catch (error) {
    // A busy server is still the one to use.
    return error instanceof ParlourError && ['unavailable', 'rate-limited'].includes(error.code);
  }
}

async function requireServed(url: string, games: readonly GameType[]): Promise<void> {
  if (games.length === 0) return;
  const served = new Set<string>();
  for await (const { type } of (await asReader(new ParlourClient({ url }))).gameTypes())
    served.add(type);
  const missing = games.find(({ type }) => !served.has(type));
  if (missing !== undefined)
    throw new CommandError(
      `The server at ${url} is running without ${missing.type}. Stop it, or start it with --game.`,
    );
  console.error(`Using the server at ${url}, with the rules as it has loaded them.`);
}

async function connect(
  givenUrl: string | undefined,
  { isShared, sharedFor = 'Playing apart', inProcess, games }: Needs,
): Promise<Connection> {
  if (givenUrl !== undefined) {
    const url = (givenUrl.includes('://') ? givenUrl : `http://${givenUrl}`).replace(/\/+$/, '');
    if (await isParlour(url, REMOTE_PROBE_MS)) return { url };
    throw new CommandError(`No Parlour server answers at ${url}.`);
  }
  const settings = loadSettings();
  const url = urlOf(settings.host, settings.port);
  if (settings.port !== 0 && (await isParlour(url, LOCAL_PROBE_MS))) return { url };
  if (isShared) {
    throw new CommandError(
      `${sharedFor} needs a running server, and none answers at ${url}. Start one with "parlour serve", or name one with --url.`,
    );
  }

  // Loaded only here, since the server takes a while to import.
  const { startServer } = await import('../http/server.js');
  // An author needs to see the faults of their own rules and bots.
  const logLevel = games?.length ? 'error' : 'silent';
  const own = { ...inProcess, games, host: '127.0.0.1', port: 0, logLevel } as const;
  return startServer({ ...settings, ...own }).catch((error: unknown) => {
    if (!(error instanceof StartError)) throw error;
    throw new CommandError(
      `${error.message} If a server is running elsewhere than ${url}, name it with --url.`,
    );
  });
}

/** Uses the server at `url`, else the configured one if it is up, else one in this process. */
export async function withClient(
  url: string | undefined,
  use: (client: ParlourClient, url: string, isInProcess: boolean) => Promise<void>,
  needs: Needs = { isShared: false },
): Promise<void> {
  const connection = await connect(url, needs);
  try {
    if (connection.close === undefined) await requireServed(connection.url, needs.games ?? []);
    const client = new ParlourClient({ url: connection.url });
    await use(client, connection.url, connection.close !== undefined);
  } catch (error) {
    throw isNetworkFailure(error)
      ? new CommandError(`The server at ${connection.url} stopped answering.`)
      : inConsoleWords(error, needs.howToSignIn);
  } finally {
    await connection.close?.();
  }
}
