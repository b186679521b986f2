// Taking a seat on a server, as its host or by invitation.
import type { NewGame, ParlourClient, SeatedGame } from '../client/index.js';
import { askName } from './ask-names.js';
import { CommandError } from './command-error.js';
import { consoleGameOf } from './games/catalog.js';
import { namesAt } from './live/entry-lines.js';
import { playLive } from './live/play-live.js';
import type { Terminal } from './terminal.js';

type Hosting = Readonly<{ type: string; url: string; name?: string; moveSeconds?: number }>;

const NAME_QUESTION = 'Please enter your name:';
const LOCAL_HOST = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

function sitDown(client: ParlourClient, terminal: Terminal, seated: SeatedGame): Promise<void> {
  const { clock } = seated;
  if (clock && 'moveSeconds' in clock) terminal.say(`Time for each move: ${clock.moveSeconds} s`);
  terminal.say('Type /say and a message to chat, or n to quit.');
  return playLive(client, terminal, seated);
}

export async function hostGame(
  client: ParlourClient,
  terminal: Terminal,
  { type, url, name: givenName, moveSeconds }: Hosting,
): Promise<void> {
  const name = givenName ?? (await askName(terminal, NAME_QUESTION, []));
  if (name === null) return;
  const seated = await client.createGame({
    type: type as NewGame['type'],
    players: [name, { open: true }],
    visibility: 'unlisted',
    clock: moveSeconds === undefined ? undefined : { moveSeconds },
  });
  terminal.say(
    `Game ${seated.id}`,
    'To join, run:',
    `  parlour play --join ${seated.id} --url ${url}`,
  );
  if (LOCAL_HOST.test(new URL(url).hostname))
    terminal.say(
      'From another computer, --url must be an address at which the server can be reached.',
    );
  await sitDown(client, terminal, seated);
}

export async function joinGame(
  client: ParlourClient,
  terminal: Terminal,
  id: string,
  givenName: string | undefined,
): Promise<void> {
  // Looked at first, so that nobody is asked for a name, or seated, in vain.
  const { type, status, players } = await client.game(id);
  consoleGameOf(type);
  if (status !== 'waiting')
    throw new CommandError(
      status === 'active' ? 'Every seat of this game is taken.' : 'This game is over.',
    );

  const guests = players.flatMap(({ kind, name }) => (kind === 'guest' && name ? [name] : []));
  const name = givenName ?? (await askName(terminal, NAME_QUESTION, guests));
  if (name === null) return;
  const seated = await client.join(id, { name });
  terminal.say(`At the table: ${namesAt(seated).join(', ')}`);
  await sitDown(client, terminal, seated);
}
