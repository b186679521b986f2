import { clockSchema } from '../domain/clock.js';
import { CommandError } from './command-error.js';
import { withClient } from './connect.js';
import { hostGame, joinGame } from './play-apart.js';
import { playDice } from './play-dice.js';
import { Terminal } from './terminal.js';

export type PlayOptions = Readonly<{
  url?: string;
  host?: boolean;
  join?: string;
  name?: string;
  clock?: string;
}>;

function moveSecondsOf(clock: string | undefined): number | undefined {
  if (clock === undefined) return undefined;
  const moveSeconds = Number(clock);
  if (clockSchema.safeParse({ moveSeconds }).success) return moveSeconds;
  throw new CommandError('--clock takes a whole number of seconds, from 1 second to 30 days.');
}

export async function play(type: string, options: PlayOptions): Promise<void> {
  const { host = false, join, name, clock } = options;
  const isShared = host || join !== undefined;
  if (clock !== undefined && !host) throw new CommandError('--clock goes with --host.');
  if (name !== undefined && !isShared) throw new CommandError('--name goes with --host or --join.');
  if (join?.trim() === '') throw new CommandError("--join takes a game's id.");
  const moveSeconds = moveSecondsOf(clock);

  await withClient(
    options.url,
    async (client, url) => {
      const terminal = new Terminal();
      try {
        if (join !== undefined) await joinGame(client, terminal, join.trim(), name);
        else if (host) await hostGame(client, terminal, { type, url, name, moveSeconds });
        else await playDice(client, terminal);
        terminal.say('Good bye!');
      } finally {
        terminal.close();
      }
    },
    { isShared },
  );
}
