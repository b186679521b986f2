// How the moves and events of a game of one's own are stored, and shown again.
import { z } from 'zod';
import type { GameType } from '../../core/define-game.js';
import type { GameLog } from '../../core/file-writer.js';
import { HIDDEN_MOVE, type CompleteGame } from '../../core/game-defaults.js';
import type { Seat, Tagged, Viewer } from '../../core/rules.js';
import { RulesFault } from '../../core/rules-fault.js';
import {
  nameMarks,
  SEAT_LEFT,
  spectatedEvent,
  spectatedLines,
  type StoredEvent,
  type StoredMove,
} from './stored.js';

const seatLeftSchema = z.object({
  type: z.literal(SEAT_LEFT),
  seat: z.int(),
  timedOut: z.literal(true).optional().describe('Where the seat lost on time.'),
});
const hiddenMoveSchema = z.object({ type: z.literal(HIDDEN_MOVE.type) });

const isOwn = ({ type }: Tagged): boolean => type !== SEAT_LEFT;

interface StoredHistory {
  /** These two work out what each seat will be shown, so that what cannot be shown is not stored. */
  storedEvent(own: Tagged, seats: readonly Seat[], endsGame: boolean): StoredEvent;
  storedMove(
    sent: Tagged,
    kept: Tagged | undefined,
    mover: Seat,
    seats: readonly Seat[],
  ): StoredMove;
  /** The members that are given what is stored. */
  readonly members: Pick<
    CompleteGame,
    'schemas' | 'viewMove' | 'viewEvent' | 'describe' | 'csv' | 'fileFormat'
  >;
}

/** What was stored could be shown then, so a fault means that the rules have changed since. */
function unlessOutdated<Shown>(show: () => Shown, asSpectated: () => Shown): Shown {
  try {
    return show();
  } catch (error) {
    if (error instanceof RulesFault) return asSpectated();
    throw error;
  }
}

/** `written` is the game without its guards and defaults, which tells what may differ by viewer. */
export function storedHistory(game: CompleteGame, written: GameType): StoredHistory {
  const { schemas, fileFormat } = game;

  const viewEvent = (event: Tagged, viewer: Viewer): Tagged | null =>
    isOwn(event) ? game.viewEvent(event, viewer) : event;

  const describe: CompleteGame['describe'] = (event, names, endsGame) => {
    if (isOwn(event)) return game.describe(event, names, endsGame);
    const { seat, timedOut } = seatLeftSchema.parse(event);
    return `${names[seat]} ${timedOut ? 'runs out of time' : 'leaves'}`;
  };

  /** Events with their secrets come as they are stored. */
  function ownLog(log: GameLog): GameLog {
    const isRevealed = fileFormat?.showsSecretsOnceOver === true && log.outcome !== null;
    const events = log.events.map((event) => (isRevealed ? (event as StoredEvent).own : event));
    return { ...log, events: events.filter(isOwn) };
  }

  return {
    storedEvent(own, seats, endsGame) {
      const marks = nameMarks(seats.length);
      for (const seat of written.viewEvent ? seats : []) {
        const shown = viewEvent(own, seat);
        if (shown !== null) describe(shown, marks, endsGame);
      }
      const spectated = viewEvent(own, null);
      const line = spectated && describe(spectated, marks, endsGame);
      return { type: own.type, own, spectated, line };
    },
    storedMove(sent, kept, mover, seats) {
      const own = kept ?? sent;
      seats.forEach((viewer) => game.viewMove(own, mover, viewer));
      const spectated = game.viewMove(own, mover, null) ?? HIDDEN_MOVE;
      return { type: own.type, own, spectated, ...(kept && { sent }) };
    },
    members: {
      schemas: {
        ...schemas,
        shownMove: z.union([schemas.shownMove ?? schemas.move, hiddenMoveSchema]),
        event: z.union([schemas.event, seatLeftSchema]),
      },
      viewMove: ({ own, spectated }: StoredMove, mover, viewer) =>
        unlessOutdated(
          () => game.viewMove(own, mover, viewer),
          () => spectated,
        ),
      viewEvent: (event: StoredEvent, viewer) =>
        unlessOutdated(
          () => viewEvent(event.own, viewer),
          () => spectatedEvent(event),
        ),
      describe: (event, names, endsGame) =>
        spectatedLines(event, names) ?? describe(event, names, endsGame),
      csv:
        written.csv === undefined
          ? game.csv
          : { ...game.csv, cells: (events) => game.csv.cells(events.filter(isOwn)) },
      fileFormat: fileFormat && { ...fileFormat, write: (log) => fileFormat.write(ownLog(log)) },
    },
  };
}
