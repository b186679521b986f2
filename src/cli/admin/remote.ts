// What the admin's commands over HTTP share.
import { InvalidArgumentError, type Command } from 'commander';
import type { ParlourClient } from '../../client/index.js';
import { withoutControls } from '../../domain/core/text.js';
import { CommandError } from '../command-error.js';
import { withClient } from '../connect.js';
import { Terminal } from '../terminal.js';

export type RemoteFlags = Readonly<{ url?: string; token?: string }>;
export type FinalFlags = RemoteFlags & Readonly<{ yes?: true }>;
export type ListFlags = RemoteFlags & Readonly<{ limit: number }>;

const DEFAULT_LIMIT = 50;

export function positiveNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 1.');
}

export const remoteCommand = (admin: Command, usage: string, description: string): Command =>
  admin
    .command(usage)
    .description(description)
    .option('--token <token>', "an admin's session or API key (default: PARLOUR_TOKEN)")
    .option('--url <url>', 'the server to use (default: the configured one)');

/** For what cannot be undone. Its action calls `confirm`. */
export const finalCommand = (admin: Command, usage: string, description: string): Command =>
  remoteCommand(admin, usage, description).option('-y, --yes', 'do not ask first');

export const listCommand = (admin: Command, usage: string, description: string): Command =>
  remoteCommand(admin, usage, description).option(
    '--limit <count>',
    'the most lines to print',
    positiveNumber,
    DEFAULT_LIMIT,
  );

export function asAdmin(
  { url, token = process.env.PARLOUR_TOKEN }: RemoteFlags,
  use: (client: ParlourClient) => Promise<void>,
): Promise<void> {
  // Anything else cannot be put into a header.
  if (token === undefined || !/^[\x21-\x7e]+$/.test(token.trim()))
    throw new CommandError(
      "This needs an admin's session or API key, in PARLOUR_TOKEN or --token.",
    );
  return withClient(url, (client) => use(client.as(token.trim())));
}

/** Names and chat are anybody's text, and must not steer the terminal. */
export const say = (line: string): void => console.log(withoutControls(line));

export async function confirm({ yes }: FinalFlags, question: string): Promise<void> {
  if (yes) return;
  const terminal = new Terminal();
  terminal.open();
  try {
    if (await terminal.confirm(withoutControls(`${question} (y/n):`))) return;
  } finally {
    terminal.close();
  }
  throw new CommandError('Nothing was done. Answer y, or add --yes.');
}

/** One line an item. Users' text belongs in the last cell, since nobody knows how wide it is. */
export async function printList<Item>(
  items: AsyncIterable<Item>,
  { limit }: ListFlags,
  cellsOf: (item: Item) => readonly string[],
): Promise<void> {
  let count = 0;
  for await (const item of items) {
    if (count === limit) return console.error('There are more. Raise --limit to see them.');
    say(cellsOf(item).join('  '));
    count += 1;
  }
  if (count === 0) console.error('There are none.');
}

/** To the second, in UTC. */
export const timeCell = (isoTime: string): string => `${isoTime.slice(0, 19)}Z`;
