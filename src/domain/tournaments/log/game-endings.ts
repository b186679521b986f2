// What one of its games means to a tournament: how it ended, and who has yet to turn up.
import { seatsToAct } from '../../core/entries.js';
import { isWaiting, type Change, type Game } from '../../core/game.js';
import type { Outcome } from '../../core/outcome.js';
import { seatsWhere, type Rules, type Seat } from '../../core/rules.js';
import { forfeitBy } from '../pairing.js';
import { SIDES, type GameResult } from '../tournament.js';
import type { OutcomeLine } from './lines.js';

/** Why a tournament ends one of its games. It then writes the line for that game itself. */
const STOP_REASONS = ['no-show', 'forfeit', 'decided', 'cancelled'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

function scoresOf({ result, places: [first = 1, second = 1] }: Outcome): GameResult['scores'] {
  if (result === 'none') return [0, 0];
  if (first === second) return [0.5, 0.5];
  return first < second ? [1, 0] : [0, 1];
}

export const forfeitLine = ({ id, players }: Game, absent: readonly Seat[]): OutcomeLine => ({
  kind: 'outcome',
  gameId: id,
  result: forfeitBy(SIDES.filter((seat) => absent.includes(seat))),
  unanswered: absent.filter((seat) => players[seat] === null),
});

/** Null unless the change ends the game, and the tournament had no hand in that. */
export function outcomeLineOf({ game, entries }: Change): OutcomeLine | null {
  const { status, outcome } = game.position;
  if (outcome === null) return null;
  if (status === 'abandoned') {
    if (STOP_REASONS.some((reason) => reason === outcome.reason)) return null;
    const seat = entries.at(-1)?.seat ?? null;
    if (seat !== null) return forfeitLine(game, [seat]);
  }
  return { kind: 'outcome', gameId: game.id, result: { scores: scoresOf(outcome), how: 'played' } };
}

/** A forfeit is not rated, so one who has moved must not get out of a lost rated game by withdrawing. */
export const mustResignToWithdraw = ({ rated, position }: Game, seat: Seat): boolean =>
  rated && position.status === 'active' && position.undo?.lastTurns[seat] !== null;

/** The people who hold the game up: by not answering its challenge, or not making their first move. */
export function awaitedSeats(rules: Rules, game: Game): Seat[] {
  const { players, position } = game;
  if (isWaiting(game)) return seatsWhere(players, (player) => player === null);
  if (position.undo === null) return [];
  const { lastTurns } = position.undo;
  return seatsToAct(rules, position).filter(
    (seat) => lastTurns[seat] === null && players[seat]?.kind !== 'bot',
  );
}
