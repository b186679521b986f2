import { gamesOf, isDecided, scoresOf } from './pairing.js';
import { standingsOf, type Standing } from './standings.js';
import type { TournamentState } from './tournament.js';

/** One entrant's round. */
export type CrossTableCell = Readonly<{
  /** An entrant's number, or null for a bye. */
  opponent: number | null;
  /** Whether the row's entrant had seat 0 in the first game. */
  isFirst: boolean;
  points: number;
  opponentPoints: number;
  isDecided: boolean;
  /** Whether every game was forfeited. */
  isForfeit: boolean;
}>;

/** `rounds` has a cell for each round so far, which is null if the entrant was not paired. */
export type CrossTableRow = Standing & Readonly<{ rounds: readonly (CrossTableCell | null)[] }>;

/** The standings, with whom each entrant met in each round and how it went. */
export function crossTableOf(state: TournamentState): CrossTableRow[] {
  const rows = standingsOf(state).map((standing) => ({
    ...standing,
    rounds: Array.from({ length: state.round }, (): CrossTableCell | null => null),
  }));
  const byEntrant = new Map(rows.map((row) => [row.entrant, row]));
  for (const pairing of state.pairings) {
    const scores = scoresOf(state, pairing);
    const games = gamesOf(state, pairing);
    for (const [side, number] of pairing.entrants.entries()) {
      const row = byEntrant.get(number);
      if (!row) continue;
      row.rounds[pairing.round - 1] = {
        opponent: pairing.entrants[1 - side] ?? null,
        isFirst: side === 0,
        points: scores[side] ?? 0,
        opponentPoints: scores[1 - side] ?? 0,
        isDecided: isDecided(state, pairing),
        isForfeit: games.length > 0 && games.every(({ result }) => result?.how === 'forfeit'),
      };
    }
  }
  return rows;
}
