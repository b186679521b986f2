// What a command does where the server asks for an account.
import { ParlourError, type ParlourClient } from '../client/index.js';
import { CommandError } from './command-error.js';

const REFUSALS: Readonly<Record<string, string>> = {
  'members-only': 'This server is for its members.',
  'account-needed': 'This server has no guests.',
};

/** Whether the server would refuse this to a caller without a token. */
export async function needsAccount(client: ParlourClient, to: 'read' | 'play'): Promise<boolean> {
  try {
    const { reads, guests } = await client.access();
    return reads === 'members' || (to === 'play' && guests === 'off');
  } catch (error) {
    // An earlier release has no such settings.
    if (error instanceof ParlourError && error.code === 'not-found') return false;
    throw error;
  }
}

/** Sends the token only to a server that needs one. */
export const asReader = async (
  client: ParlourClient,
  token = process.env.PARLOUR_TOKEN,
): Promise<ParlourClient> =>
  token && (await needsAccount(client, 'read')) ? client.as(token) : client;

/** A token that was typed for this command is sent in any case: it may open a private game. */
export const readerWith = async (client: ParlourClient, typed?: string): Promise<ParlourClient> =>
  typed === undefined ? asReader(client) : client.as(typed.trim());

/** `how` says what the command takes. */
export const accountNeeded = (
  why: string,
  how = "Put an account's API key or session in PARLOUR_TOKEN.",
): CommandError => new CommandError(`${why} ${how} The web client's account page makes keys.`);

/** The server's own words name a route, which is no help at a console. */
export function inConsoleWords(error: unknown, how?: string): unknown {
  const why = error instanceof ParlourError ? REFUSALS[error.reason ?? ''] : undefined;
  return why === undefined ? error : accountNeeded(why, how);
}
