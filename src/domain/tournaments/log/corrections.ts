import type { BoardGame, TournamentLog } from './tournament-log.js';

/** Why the result of a game cannot be replaced, if so. */
export function whyFinal(log: TournamentLog, { board, number }: BoardGame): string | null {
  if (!board.isByOrganiser(number))
    return 'Only a result that the organiser entered can be corrected.';
  if (log.status === 'cancelled') return 'The tournament was cancelled.';
  if (log.plan.format !== 'knockout') return null;
  if (log.isOver || board.round < log.round) return 'The knockout has gone on from that result.';
  const nextPlayOff = Math.max(number, log.plan.gamesPerPairing) + 1;
  return board.hasBegun(nextPlayOff) ? 'The play-off that it led to has begun.' : null;
}
