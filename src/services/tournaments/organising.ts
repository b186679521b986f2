import { MAX_CORRECTIONS } from '../../domain/tournaments/limits.js';
import { whyFinal } from '../../domain/tournaments/log/corrections.js';
import type { ResultLine } from '../../domain/tournaments/log/lines.js';
import type { BoardGame } from '../../domain/tournaments/log/tournament-log.js';
import { checkStart } from '../../domain/tournaments/plan.js';
import type { Write } from '../../store/core/statement.js';
import type { RatingReads } from '../../store/standings/ratings.js';
import { statusWrite } from '../../store/tournaments/tournaments.js';
import { limitReached, problem } from '../core/problem.js';
import { requireNotOver, requireOrganiser, requirePlan, requireRunning } from './access.js';
import type { Recorder } from './recorder.js';
import { gameNamedBy, resultOf } from './result-orders.js';
import { endOf, startOf } from './stages.js';
import type { Tournament } from './tournament.js';
import type { TournamentRequest, TournamentWrites } from './tournament-writes.js';
import type { ResultOrder, TournamentView } from './views.js';

type Needs = Readonly<{
  tournamentWrites: TournamentWrites;
  recorder: Recorder;
  ratingReads: RatingReads;
}>;

function requireCorrectable(tournament: Tournament, game: BoardGame): void {
  const reason = whyFinal(tournament.log, game);
  if (reason !== null) {
    requireNotOver(tournament);
    throw problem('already-decided', `That game has its result. ${reason}`);
  }
  if (tournament.log.correctionCount >= MAX_CORRECTIONS)
    throw limitReached(`${MAX_CORRECTIONS} corrections in a tournament`);
}

/** What only a tournament's organiser does. */
export class Organising {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(request: TournamentRequest, rounds?: number): Promise<TournamentView> {
    return this.#needs.tournamentWrites.add(request, (tournament) => {
      const { log } = tournament;
      requireOrganiser(tournament, request.caller);
      requireNotOver(tournament);
      if (log.status !== 'open')
        throw problem('tournament-started', 'This tournament has already started.');
      const plan = { ...log.plan, rounds: rounds ?? log.plan.rounds };
      requirePlan(checkStart(plan, log.entrants.size));
      return startOf(this.#needs.ratingReads, tournament, plan);
    });
  }

  cancel(request: TournamentRequest): Promise<TournamentView> {
    return this.#needs.tournamentWrites.add(request, (tournament) => {
      requireOrganiser(tournament, request.caller);
      requireNotOver(tournament);
      return endOf(tournament, 'cancelled');
    });
  }

  finish(request: TournamentRequest): Promise<TournamentView> {
    return this.#needs.tournamentWrites.add(request, (tournament) => {
      requireOrganiser(tournament, request.caller);
      requireRunning(tournament);
      return endOf(tournament, 'finished');
    });
  }

  async decide(request: TournamentRequest, order: ResultOrder): Promise<TournamentView> {
    const { tournamentWrites } = this.#needs;
    await tournamentWrites.write<null>(request, async (tournament, receipt) => {
      requireOrganiser(tournament, request.caller);
      await this.#decide(tournament, order, receipt(null));
      return null;
    });
    return tournamentWrites.answer(request.tournamentId, request.caller);
  }

  async #decide(tournament: Tournament, order: ResultOrder, receipt: Write): Promise<void> {
    const { recorder } = this.#needs;
    const { id, log } = tournament;
    const result = resultOf(order);
    // The last result finishes a tournament, and a slip in that one must be correctable too.
    if (log.status !== 'finished' || (order.gameId ?? order.game) === undefined)
      requireRunning(tournament);
    const { board, number } = gameNamedBy(log, order);
    const place = { round: board.round, board: board.board, number };
    const line: ResultLine = { kind: 'result', ...place, result, isByOrganiser: true };

    if (board.resultOf(number) !== null) {
      requireCorrectable(tournament, { board, number });
      const also = [...receipt, ...statusWrite(id, log.status)];
      return recorder.add(id, { lines: [{ ...line, isCorrection: true }], also });
    }
    requireNotOver(tournament);
    const gameId = board.running.get(number);
    if (gameId === undefined) return recorder.add(id, { lines: [line], also: receipt });
    const stop = { reason: 'decided', lines: [{ ...line, gameId }], also: receipt } as const;
    if (!(await recorder.stopGame(id, gameId, () => stop)))
      throw problem('already-decided', 'That game has just ended, and has its own result.');
  }
}
