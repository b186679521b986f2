import { winnersOf } from '../standings.js';
import type { TournamentStatus } from '../tournament.js';
import type { StoredPlayer } from './lines.js';
import type { TournamentLog } from './tournament-log.js';

/** How far a tournament has come. That of an ended one is stored, so that a list reads no log. */
export type Summary = Readonly<{
  status: TournamentStatus;
  version: number;
  round: number;
  rounds: number | null;
  entrantCount: number;
  progress: Readonly<{ decided: number; games: number }>;
  winners: readonly StoredPlayer[];
  startedAt: number | null;
  endedAt: number | null;
}>;

export function summaryOf(log: TournamentLog): Summary {
  const { status, version, round, startedAt, endedAt } = log;
  const progress = { decided: 0, games: 0 };
  for (const board of log.boardsOf(round)) {
    progress.decided += board.decidedCount;
    progress.games += board.gameCount;
  }
  const winners = status === 'finished' ? winnersOf(log.toState()) : [];
  return {
    status,
    version,
    round,
    rounds: log.plan.rounds,
    entrantCount: log.entrants.size,
    progress,
    winners: winners.flatMap((number) => log.entries[number - 1] ?? []),
    startedAt,
    endedAt,
  };
}
