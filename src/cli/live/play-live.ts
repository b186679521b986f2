// The loop that plays this console's seats of a game on a server, for every game type.
import {
  ParlourError,
  type ConnectionChange,
  type Game,
  type ParlourClient,
  type SeatedGame,
  type Update,
} from '../../client/index.js';
import { CommandError } from '../command-error.js';
import type { ConsoleGame } from '../games/console-game.js';
import { isNo, type Terminal } from '../terminal.js';
import { TableChat } from './table-chat.js';
import { TAKEBACK, Turns } from './turns.js';

type Input = Readonly<{ line: string | null }>;

const SAY = /^\/say(?:\s+|$)/i;

function connectionNotices(terminal: Terminal): (change: ConnectionChange) => void {
  let wasLost = false;
  return ({ state }) => {
    const isLost = state === 'reconnecting';
    if (isLost !== wasLost)
      terminal.say(isLost ? 'Connection lost. Trying again...' : 'Connected again');
    wasLost = isLost;
  };
}

/** Takes entries and lines as they come, until the game is over or the player quits. */
async function attend(
  terminal: Terminal,
  turns: Turns,
  chat: TableChat,
  updates: AsyncIterator<Update, void>,
): Promise<void> {
  const read = async (): Promise<Input> => ({ line: await terminal.read() });
  // A pipe is ahead of the game, so its lines wait for their turn. So does its end, or a
  // script would resign straight after its last move.
  const isDue = ({ line }: Input): boolean =>
    terminal.isTyped ||
    turns.isAsking ||
    (turns.owesAnswer && TAKEBACK.test(line ?? '')) ||
    (line === null ? turns.game.status === 'waiting' : SAY.test(line));

  let nextUpdate = updates.next();
  let nextInput = read();
  let held: Input | null = null;
  turns.prompt();
  while (turns.game.outcome === null && !terminal.interrupted.aborted) {
    const isHeldBack: boolean = held !== null && !isDue(held);
    const next: IteratorResult<Update, void> | Input = await (isHeldBack
      ? nextUpdate
      : Promise.race([nextUpdate, nextInput]));
    if (!('line' in next)) {
      if (next.done) return;
      await turns.see(next.value);
      nextUpdate = updates.next();
    } else if (isDue(next)) {
      if (next.line === null || (isNo(next.line) && !turns.isMoveWord(next.line))) return;
      if (SAY.test(next.line)) chat.say(next.line.replace(SAY, ''));
      else await turns.answer(next.line);
      held = null;
      nextInput = read();
    } else held = next;
  }
}

async function quit(client: ParlourClient, terminal: Terminal, seated: SeatedGame): Promise<void> {
  try {
    const { outcome, message } = await client.quit(seated);
    if (outcome !== null) terminal.say(message);
  } catch (error) {
    const isGoneAlready =
      error instanceof ParlourError &&
      (error.code === 'game-over' || error.reason === 'already-left');
    if (!isGoneAlready) throw error;
  }
}

/** Gives the game as it was last seen. */
export async function playLive(
  client: ParlourClient,
  terminal: Terminal,
  consoleGame: ConsoleGame,
  seated: SeatedGame,
): Promise<Game> {
  const turns = new Turns(client, terminal, consoleGame, seated);
  const chat = new TableChat(client, terminal, seated, () => turns.game);
  const leaving = new AbortController();
  const leave = (): void => leaving.abort();
  terminal.interrupted.addEventListener('abort', leave);
  const updates = client.follow(seated, {
    after: seated.version,
    signal: leaving.signal,
    onConnection: connectionNotices(terminal),
  });
  try {
    await attend(terminal, turns, chat, updates);
  } catch (error) {
    const isRemoved = error instanceof ParlourError && error.code === 'not-found';
    throw isRemoved ? new CommandError('This game has been removed from the server.') : error;
  } finally {
    leave();
    // Before quitting, so that a last line reaches those who are still at the table.
    await chat.close();
  }
  if (turns.game.outcome === null) await quit(client, terminal, seated);
  return turns.game;
}
