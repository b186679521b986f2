// A tournament is its settings and a log of what has happened. Lines are stored for good, so only add to them.
import type { Participant } from '../../core/game.js';
import type { Player } from '../../core/player.js';
import type { Seat } from '../../core/vocabulary.js';
import type { Entrant, GameResult, Pairing } from '../tournament.js';

/** An account's or a user's name is left out, so that deleting them has nothing to clear here. */
export type StoredPlayer = Pick<Player, 'id' | 'kind'> &
  Readonly<{ ownerId: string | null; name?: string }>;

/** `holder` is that of the token which plays the entrant, if they are a guest. */
export type LoggedEntrant = Entrant & Readonly<{ player: StoredPlayer; holder: number }>;

/** Where a game belongs. `number` counts the games of its pairing from 1. */
export type Place = Readonly<{ round: number; board: number; number: number }>;

/** A game that has ended by itself. Its scores are by seat. */
export type OutcomeLine = Readonly<{
  kind: 'outcome';
  gameId: string;
  result: GameResult;
  /** The seats whose challenge was declined or left unanswered. */
  unanswered?: readonly Seat[];
}>;

/** A result that was not played out here. It ends the game `gameId`, if the place has one running. */
export type ResultLine = Place &
  Readonly<{
    kind: 'result';
    result: GameResult;
    gameId?: string;
    isByOrganiser?: boolean;
    isCorrection?: boolean;
  }>;

export type Line =
  | Readonly<{ kind: 'entered'; entrants: readonly LoggedEntrant[] }>
  | Readonly<{ kind: 'accepted' | 'withdrawn'; entrant: number }>
  | Readonly<{ kind: 'started'; rounds: number; ratings: Readonly<Record<number, number>> }>
  | Readonly<{ kind: 'round'; round: number; pairings: readonly Pairing[] }>
  | (Place & Readonly<{ kind: 'game'; gameId: string }>)
  | OutcomeLine
  | ResultLine
  | Readonly<{ kind: 'ended'; status: 'finished' | 'cancelled' }>;

export const storedPlayerOf = ({ id, kind, ownerId, name }: Participant): StoredPlayer =>
  kind === 'account' || ownerId !== null ? { id, kind, ownerId } : { id, kind, ownerId, name };

const placeKey = ({ round, board, number }: Place): string => `game ${round}.${board}.${number}`;

/**
 * What the line does that must happen only once, whichever node tries. A line that ends a game
 * needs no key, since it commits with that game's last entry.
 */
export function keyOf(line: Line): string | null {
  switch (line.kind) {
    case 'entered':
      return `entrant ${line.entrants[0]?.number ?? 0}`;
    case 'accepted':
    case 'withdrawn':
      return `${line.kind} ${line.entrant}`;
    case 'started':
    case 'ended':
      return line.kind;
    case 'round':
      return `round ${line.round}`;
    case 'game':
      return placeKey(line);
    case 'result':
      return line.gameId !== undefined || line.isCorrection ? null : placeKey(line);
    case 'outcome':
      return null;
  }
}
