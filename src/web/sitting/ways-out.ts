// The ways in which the people at one screen can stop playing.
import type { Entry, Game, GameType } from '../../client/index.js';
import { refOf } from '../api/seats.js';
import { patientClient } from '../api/session.js';
import { namesOf, type Board } from '../games/board.js';
import { hasCompany, heldToAct } from './status.js';

/** `note` is what to know before confirming. */
export type WayOut = Readonly<{ word: string; note?: string; take: () => Promise<Game> }>;

type Table = Readonly<{
  game: Game;
  board: Board;
  described: GameType;
  heldSeats: readonly number[];
  /** The latest ones. */
  entries: readonly Entry[];
}>;

/** A covered screen has a watcher's view, since any seat's would bring its cards. So the log tells. */
function mayCallOff({ game, heldSeats, entries }: Table): boolean {
  if (game.you !== null) return game.you.canCallOff ?? false;
  const isAtStake = game.rated || ('wallet' in game && game.wallet);
  const isLogWhole = entries.length > game.version;
  const hasPlayed = entries.some(
    ({ kind, seat }) => kind !== 'create' && kind !== 'join' && heldSeats.includes(seat ?? -1),
  );
  return !isAtStake && isLogWhole && !hasPlayed;
}

export function waysOut(table: Table): WayOut[] {
  const { game, board, described, heldSeats } = table;
  const quit = (seat?: number) => () => patientClient.value.quit(refOf(game.id), { seat });
  if (game.tournamentId) {
    const resign = { word: 'Resign', note: 'You lose this game, and stay in the tournament.' };
    return game.status === 'waiting'
      ? []
      : [{ ...resign, take: quit(heldToAct(game, heldSeats)[0] ?? heldSeats[0]) }];
  }
  if (game.status === 'waiting') return [{ word: 'Leave', take: quit() }];

  const isAlone = !hasCompany(game, heldSeats);
  const together = heldSeats.length > 1 && isAlone ? 'End the game' : 'Leave';
  const callOff = {
    word: 'Call off',
    note: 'The game ends, and nobody wins or loses.',
    take: () => patientClient.value.callOff(refOf(game.id)),
  };
  const canCallOff = mayCallOff(table);
  if (described.takesWallet) {
    const leave = { word: together, note: board.leavingNote?.(game, heldSeats), take: quit() };
    return canCallOff && !isAlone ? [callOff, leave] : [leave];
  }
  if (canCallOff && (heldSeats.length === 1 || !isAlone)) return [callOff];
  if (heldSeats.length === 1) return [{ word: 'Resign', take: quit(heldSeats[0]) }];

  const note = isAlone ? 'Nobody wins or loses.' : 'Everybody at this screen resigns.';
  const whole = { word: together, note, take: quit() };
  const [mover, other] = heldToAct(game, heldSeats);
  if (mover === undefined || other !== undefined) return [whole];
  return [{ word: 'Resign', note: `${namesOf(game)[mover]} resigns.`, take: quit(mover) }, whole];
}
