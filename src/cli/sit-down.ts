// Taking a seat, at a new table or by invitation. Null means that input ended before a name.
import { ParlourError, type Game, type ParlourClient, type SeatedGame } from '../client/index.js';
import { fragmentOf } from '../client/private-link.js';
import { askName, askNames, NAME_QUESTION } from './ask-names.js';
import { CommandError } from './command-error.js';
import { isLoopback } from './connect.js';
import type { Invited } from './game-link.js';
import { consoleTypeOf } from './games/catalog.js';
import { namesAt } from './live/entry-lines.js';
import { playLive } from './live/play-live.js';
import { gameFlagsText } from './own-games/game-flag.js';
import type { Table } from './table-options.js';
import type { Terminal } from './terminal.js';

/** The names given on the command line, or the client's own account. */
type Sitters = readonly string[] | 'account';

/** `gameFiles` are those that a later command needs, to have this game's rules. */
export async function sitDown(
  client: ParlourClient,
  terminal: Terminal,
  seated: SeatedGame,
  gameFiles: readonly string[] = [],
): Promise<void> {
  const { id, type, clock, players, you, hints, takebacks } = seated;
  const { hasHints, hasReview, consoleGame } = await consoleTypeOf(client, type);
  // A game may have a move of the same name as one of the console's words.
  const word = (usual: string, other: string): string =>
    consoleGame.isMoveWord?.(usual) ? other : usual;
  const [hint, resign, quit] = [
    word('hint', '/hint'),
    word('resign', '/resign'),
    word('n', 'Ctrl-C'),
  ];
  if (clock && 'moveSeconds' in clock) terminal.say(`Time for each move: ${clock.moveSeconds} s`);
  if (hasHints)
    terminal.say(hints ? `Type ${hint} for advice, or ${resign}.` : `Type ${resign} to give up.`);
  if (takebacks) terminal.say('Type /takeback to take your last move back.');
  const hasCompany = players.some(({ seat, kind }) => kind !== 'bot' && !you?.seats.includes(seat));
  terminal.say(
    hasCompany ? `Type /say and a message to chat, or ${quit} to quit.` : `Type ${quit} to quit.`,
  );
  if (hasCompany) terminal.say('Before your first move, /call-off ends the game with no result.');
  const { outcome } = await playLive(client, terminal, consoleGame, seated);
  if (outcome?.reason === 'removed') return;
  // An account's token is not one to show.
  const ownToken = seated.token?.startsWith('game.') ? seated.token : 'TOKEN';
  const needsToken =
    seated.visibility === 'private' || (consoleGame.hasSecretReview && ownToken === seated.token);
  const target = needsToken ? `${id} --token ${ownToken}` : id;
  if (hasReview)
    terminal.say(`To go through the game: parlour review ${target}${gameFlagsText(gameFiles)}`);
  else if (type === 'dice' && target !== id)
    terminal.say(`To check the dice: parlour verify ${target}`);
}

export async function openTable(
  client: ParlourClient,
  terminal: Terminal,
  table: Table,
  sitters: Sitters,
): Promise<SeatedGame | null> {
  // The game's token would not play the account's seat.
  if (sitters === 'account')
    return { ...(await client.createGame(table.orderFor([{ me: true }]))), token: undefined };
  const names = await askNames(terminal, table.people, sitters);
  return names && client.createGame(table.orderFor(names));
}

export function invite(terminal: Terminal, game: SeatedGame & Invited, url: string): void {
  const { id, invitation, players } = game;
  const link = invitation === undefined ? id : `"${id}${fragmentOf(invitation)}"`;
  terminal.say(`Game ${id}`, 'To join, run:', `  parlour play --join ${link} --url ${url}`);
  if (players.some(({ kind }) => kind === 'reserved'))
    terminal.say('A challenged account runs it with its token in PARLOUR_TOKEN.');
  if (isLoopback(url))
    terminal.say(
      'From another computer, --url must be an address at which the server can be reached.',
    );
}

const isKept = ({ kind, reserved }: Game['players'][number]): boolean =>
  kind === 'reserved' || reserved === true;

/** Null where the game keeps no seat for anybody, and so is to be joined as a guest. */
export async function acceptChallenge(
  client: ParlourClient,
  invited: Invited,
  tokenToSend: () => Promise<string>,
): Promise<SeatedGame | null> {
  let token: string | undefined;
  const { players } = await client.game(invited).catch(async (error: unknown) => {
    if (!(error instanceof ParlourError && error.code === 'not-found')) throw error;
    // A private game shows itself to the account that it challenges.
    token = await tokenToSend();
    return client.game({ ...invited, token });
  });
  if (!players.some(isKept)) return null;
  token ??= await tokenToSend();
  return { ...(await client.join({ ...invited, token })), token };
}

export async function joinGame(
  client: ParlourClient,
  terminal: Terminal,
  invited: Invited,
  sitters: Sitters,
): Promise<SeatedGame | null> {
  // Looked at first, so that nobody is asked for a name, or seated, in vain.
  const { status, players } = await client.game(invited);
  if (status !== 'waiting')
    throw new CommandError(
      status === 'active' ? 'Every seat of this game is taken.' : 'This game is over.',
    );
  if (players.some(isKept) && !players.some((seat) => seat.kind === 'open' && !isKept(seat)))
    throw new CommandError(
      "This game's free seats are kept for others. If one is your account's, put its token in PARLOUR_TOKEN, and leave out --name.",
    );

  const guests = players.flatMap(({ kind, name }) => (kind === 'guest' && name ? [name] : []));
  const name =
    sitters === 'account'
      ? undefined
      : (sitters[0] ?? (await askName(terminal, NAME_QUESTION, guests)));
  if (name === null) return null;
  const seated = await client.join(invited, { name });
  terminal.say(`At the table: ${namesAt(seated).join(', ')}`);
  return seated;
}
