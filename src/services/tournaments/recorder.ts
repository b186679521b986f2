// How lines get into a tournament's log.
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import { isOver, type Game } from '../../domain/core/game.js';
import { abandon } from '../../domain/core/turns.js';
import type { Seat } from '../../domain/core/vocabulary.js';
import type { TournamentEvent } from '../../domain/events/account-events.js';
import { outcomeLineOf, type StopReason } from '../../domain/tournaments/log/game-endings.js';
import type { Line } from '../../domain/tournaments/log/lines.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import { ErasedUserError } from '../../store/core/errors.js';
import type { Write } from '../../store/core/statement.js';
import type { Uptime } from '../../store/core/uptime.js';
import { awaitedSeatWrite } from '../../store/tournaments/awaited-seats.js';
import { lineWrite } from '../../store/tournaments/lines.js';
import type { CommitEffect } from '../core/commits.js';
import type { Games } from '../core/games.js';
import { erasedMeanwhile, unlessGone } from '../core/problem.js';
import { entryContextOf } from '../core/write-context.js';
import type { EventLog } from '../events/event-log.js';

/** Followed by a tournament's id, it tells the other nodes of new lines. */
export const TOPIC = 'tournament:';

/** An account event, and whose it is. */
type Notice = Pick<TournamentEvent, 'type' | 'round'> & Readonly<{ to: ReadonlySet<string> }>;

/** Lines, and what commits with them. */
export type Addition = Readonly<{ lines: readonly Line[]; also?: Write; notice?: Notice }>;

/** `absent` are the seats that are to blame. */
type Stop = Omit<Addition, 'notice'> & Readonly<{ reason: StopReason; absent?: readonly Seat[] }>;

type LineNeeds = Readonly<{ cluster: Cluster; now: () => number }>;

export const linesWrite = (
  { cluster, now }: LineNeeds,
  id: string,
  lines: readonly Line[],
): Write => [...lines.flatMap((line) => lineWrite(id, line, now())), ...cluster.tell(TOPIC + id)];

/** Records a game's result in the commit that ends it, and since when its seats are waited for. */
export const tournamentEffect = (
  needs: LineNeeds & Readonly<{ uptime: Uptime }>,
): CommitEffect => ({
  write(change) {
    const { tournamentId } = change.game;
    if (tournamentId === null) return [];
    const awaited = awaitedSeatWrite(change, tournamentId, needs.now(), needs.uptime);
    // A game that is over as it is created gets this line from its creator, after the one that places it.
    const line = change.before === null ? null : outcomeLineOf(change);
    return line === null ? awaited : [...awaited, ...linesWrite(needs, tournamentId, [line])];
  },
});

type Needs = LineNeeds &
  Readonly<{ catalog: Catalog; games: Games; eventLog: EventLog; writer: Writer }>;

export class Recorder {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async add(tournamentId: string, { lines, also = [], notice }: Addition): Promise<void> {
    const { eventLog, writer, now } = this.#needs;
    const write = [...also, ...linesWrite(this.#needs, tournamentId, lines)];
    if (notice !== undefined) {
      const { type, round, to } = notice;
      write.push(...eventLog.tournamentWrite({ type, round, tournamentId, at: now() }, to));
    }
    await writer.write(write).catch((error: unknown) => {
      throw error instanceof ErasedUserError ? erasedMeanwhile() : error;
    });
    eventLog.announce(notice?.to ?? []);
  }

  /**
   * Abandons a game as `stopOf` says, and tells whether it did. That is decided in the game's
   * queue, so of this and a last move only one happens.
   */
  async stopGame(
    tournamentId: string,
    gameId: string,
    stopOf: (game: Game) => Stop | null,
  ): Promise<boolean> {
    const { catalog, games, now } = this.#needs;
    const deciding = games.change(gameId, (game) => {
      const stop = isOver(game) ? null : stopOf(game);
      if (stop === null) return { change: unchanged(game) };
      const { reason, absent = [], lines, also = [] } = stop;
      const seat = absent.length === 1 ? absent[0] : null;
      const context = entryContextOf(game, now());
      return {
        change: abandon(catalog.rulesToShow(game), game, reason, context, seat),
        also: [...also, ...linesWrite(this.#needs, tournamentId, lines)],
      };
    });
    const decided = await unlessGone(deciding);
    return decided !== null && decided.change.entries.length > 0;
  }
}
