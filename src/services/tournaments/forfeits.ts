// Games that are lost without being played out: by not turning up, or by having withdrawn.
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import { isRefusal } from '../../domain/core/rules.js';
import { resign } from '../../domain/core/turns.js';
import { sideAt, type Board } from '../../domain/tournaments/log/board.js';
import {
  awaitedSeats,
  forfeitLine,
  mustResignToWithdraw,
} from '../../domain/tournaments/log/game-endings.js';
import type { Line } from '../../domain/tournaments/log/lines.js';
import { forfeitBy } from '../../domain/tournaments/pairing.js';
import { isWithdrawn, SIDES, type Side } from '../../domain/tournaments/tournament.js';
import type { Uptime } from '../../store/core/uptime.js';
import type { AwaitedSeat, AwaitedSeatReads } from '../../store/tournaments/awaited-seats.js';
import type { Games } from '../core/games.js';
import { unlessGone } from '../core/problem.js';
import { entryContextOf } from '../core/write-context.js';
import { inBatches } from './batches.js';
import type { Recorder } from './recorder.js';
import type { Tournament } from './tournament.js';

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  recorder: Recorder;
  awaitedSeatReads: AwaitedSeatReads;
  uptime: Uptime;
  now: () => number;
}>;

export class Forfeits {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Ends the games whose time to turn up is over, and gives the time before which no other's can be. */
  async takeNoShows({ id, record }: Tournament): Promise<number> {
    const { catalog, recorder, awaitedSeatReads, uptime, now } = this.#needs;
    const allowedMs = record.noShowSeconds * 1000;
    const deadlineOf = ({ since }: AwaitedSeat): number => since + uptime.downMs + allowedMs;
    const startedAt = now();
    const seats = await awaitedSeatReads.in(id);
    const lateGames = new Set(
      seats.filter((seat) => deadlineOf(seat) <= startedAt).map(({ gameId }) => gameId),
    );
    const stop = (gameId: string): Promise<boolean> =>
      recorder.stopGame(id, gameId, (game) => {
        // Nobody can move in a game whose rules are missing.
        const rules = catalog.rulesToPlay(game);
        // Asked again, since a move may have come, or downtime have been found, meanwhile.
        const absent = (rules === undefined ? [] : awaitedSeats(rules, game)).filter((seat) =>
          seats.some(
            (one) => one.gameId === gameId && one.seat === seat && deadlineOf(one) <= now(),
          ),
        );
        if (absent.length === 0) return null;
        return { reason: 'no-show', absent, lines: [forfeitLine(game, absent)] };
      });
    await inBatches([...lateGames], stop);
    const deadlines = seats.map(deadlineOf).filter((deadline) => deadline > startedAt);
    return Math.min(startedAt + allowedMs, ...deadlines);
  }

  /** Forfeits what those who have withdrawn had left to play in this round, and tells whether there was any. */
  async takeWithdrawals({ id, log }: Tournament): Promise<boolean> {
    const boards = [...log.openBoards].filter((board) => log.entrantsAt(board).some(isWithdrawn));
    await inBatches(boards, (board) => {
      const entrants = log.entrantsAt(board);
      const sides = SIDES.filter((side) => entrants[side]?.status === 'withdrawn');
      return this.#forfeit(id, board, sides);
    });
    return boards.length > 0;
  }

  /** For an entrant who is about to withdraw by their own choice. */
  async resignRated({ log }: Tournament, entrant: number): Promise<void> {
    const { catalog, games, now } = this.#needs;
    const board = log.openBoardOf(entrant);
    if (board === undefined) return;
    for (const [number, gameId] of board.running) {
      const seat = sideAt(number, board.entrants.indexOf(entrant));
      const resigning = games.change(gameId, (game) => {
        const rules = catalog.rulesToPlay(game);
        if (rules === undefined || !mustResignToWithdraw(game, seat))
          return { change: unchanged(game) };
        const change = resign(rules, game, [seat], entryContextOf(game, now()));
        return { change: isRefusal(change) ? unchanged(game) : change };
      });
      await unlessGone(resigning);
    }
  }

  async #forfeit(id: string, pairing: Board, sides: readonly Side[]): Promise<void> {
    const { games, recorder } = this.#needs;
    const { round, board } = pairing;
    await inBatches([...pairing.running], ([number, gameId]) => {
      const absent = sides.map((side) => sideAt(number, side));
      // A game that was made as its player was being deleted is cached with their name.
      games.forget(gameId);
      return recorder.stopGame(id, gameId, (game) => ({
        reason: 'forfeit',
        absent,
        lines: [forfeitLine(game, absent)],
      }));
    });
    const result = forfeitBy(sides);
    const lines = pairing
      .upcoming()
      .map((number): Line => ({ kind: 'result', round, board, number, result }));
    if (lines.length > 0) await recorder.add(id, { lines });
  }
}
