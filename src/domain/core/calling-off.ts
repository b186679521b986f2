// Ending a game without a result, before one's own first move.
import { isOver, isWaiting, type Change, type EntryContext, type Game } from './game.js';
import { refuse, type Refusal, type Rules, type Seat } from './rules.js';
import { abandon, GAME_OVER, NOT_STARTED, tournamentRefusal } from './turns.js';

const STILL_WAITING: Refusal = {
  ...NOT_STARTED,
  detail: 'This game has not started, so quitting it costs nothing.',
};

const ALREADY_DEALT = refuse(
  'already-dealt',
  'A game with chance or secrets cannot be called off when a rating or a wallet is at stake.',
);

const ALREADY_MOVED = refuse(
  'already-moved',
  'A game can be called off only before your first move. You can still resign.',
);

/** Why the holder of `seats` cannot call the game off, if so. */
export function callOffRefusal(rules: Rules, game: Game, seats: readonly Seat[]): Refusal | null {
  if (isOver(game)) return GAME_OVER;
  const refusal = tournamentRefusal(game, 'calling off. You can still resign');
  if (refusal !== null) return refusal;
  if (isWaiting(game)) return STILL_WAITING;
  // Otherwise one could look at the deal, and play only the good ones.
  if ((game.rated || game.wallet) && !rules.hasPerfectInformation) return ALREADY_DEALT;
  const { undo } = game.position;
  return seats.every((seat) => undo?.lastTurns[seat] === null) ? null : ALREADY_MOVED;
}

export const callOff = (
  rules: Rules,
  game: Game,
  seats: readonly Seat[],
  context: EntryContext,
): Change | Refusal =>
  callOffRefusal(rules, game, seats) ?? abandon(rules, game, 'called-off', context, seats[0]);
