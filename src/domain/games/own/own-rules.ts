// Makes `Rules` of a game of one's own.
import { z } from 'zod';
import { pick, type Random } from '../../core/random.js';
import {
  isRefusal,
  type Refusal,
  type Rules,
  type Seat,
  type Step,
  type Tagged,
  type Turn,
  type Viewer,
} from '../../core/rules.js';
import type { GameType } from '../../core/define-game.js';
import { GuardedGame, type OwnStep } from './guarded-game.js';
import { outcomeOf } from './outcomes.js';
import {
  HIDDEN_MOVE,
  nameMarks,
  SEAT_LEFT,
  type StoredEvent,
  type StoredMove,
  type StoredState,
} from './stored.js';
import { EVENTS_COLUMN, plainLine } from './wording.js';

type Table = Pick<StoredState, 'seatCount' | 'left'>;
type Played = Step<StoredState, StoredEvent> & Readonly<{ move: StoredMove }>;

const seatLeftSchema = z.object({ type: z.literal(SEAT_LEFT), seat: z.int() });
const hiddenMoveSchema = z.object({ type: z.literal(HIDDEN_MOVE.type) });

const seatsAt = ({ seatCount }: Table): Seat[] =>
  Array.from({ length: seatCount }, (_, seat) => seat);

const stillIn = (table: Table): Seat[] =>
  seatsAt(table).filter((seat) => !table.left.includes(seat));

/** `game` must have been checked. */
export function ownRules(game: GameType): Rules<unknown, StoredState> {
  const { format = 1, schemas } = game;
  const guarded = new GuardedGame(game);

  const viewEvent = (event: Tagged, viewer: Viewer): Tagged | null =>
    event.type === SEAT_LEFT ? event : guarded.viewEvent(event, viewer);

  function lineOf(event: Tagged, names: readonly string[]): string {
    const leaving = seatLeftSchema.safeParse(event).data;
    if (leaving) return `${names[leaving.seat]} leaves`;
    return game.describe ? guarded.describe(event, names) : plainLine(event, names);
  }

  function storedEvent(own: Tagged, table: Table): StoredEvent {
    const marks = nameMarks(table.seatCount);
    for (const seat of game.viewEvent ? seatsAt(table) : []) {
      const shown = viewEvent(own, seat);
      if (shown !== null) lineOf(shown, marks);
    }
    const spectated = viewEvent(own, null);
    return { type: own.type, own, spectated, line: spectated && lineOf(spectated, marks) };
  }

  function turnIn(state: unknown, table: Table): Turn {
    const result = guarded.result(state, table.seatCount);
    if (result === null) return { toAct: guarded.toAct(state, stillIn(table)) };
    return { outcome: outcomeOf(result.scores, table.left, result.reason ?? 'played-out') };
  }

  /** It works out what each seat will be shown, so that a step which cannot be shown is not stored. */
  function stored(
    { state: own, events }: OwnStep,
    table: Table,
    turn = turnIn(own, table),
  ): Step<StoredState, StoredEvent> {
    const { seatCount, left } = table;
    if (game.view) seatsAt(table).forEach((seat) => guarded.view(own, seat));
    if ('toAct' in turn) turn.toAct.forEach((seat) => guarded.legalMoves(own, seat));
    return {
      state: { format, own, left, seatCount, turn, spectated: guarded.view(own, null) },
      events: events.map((event) => storedEvent(event, table)),
    };
  }

  function apply(state: StoredState, seat: Seat, move: Tagged, random: Random): Played | Refusal {
    const refusal = guarded.refusal(state.own, move, seat);
    if (refusal !== null) return refusal;
    seatsAt(state).forEach((viewer) => guarded.viewMove(move, seat, viewer));
    return {
      ...stored(guarded.apply(state.own, move, seat, random), state),
      move: { type: move.type, own: move, spectated: guarded.viewMove(move, seat, null) },
    };
  }

  function leave(state: StoredState, seat: Seat, random: Random): Step<StoredState, StoredEvent> {
    const table = { seatCount: state.seatCount, left: [...state.left, seat] };
    const leaving = { type: SEAT_LEFT, seat };
    if (game.leave && stillIn(table).length > 1) {
      const step = guarded.leave(state.own, seat, random);
      return stored({ ...step, events: [leaving, ...step.events] }, table);
    }
    const level = seatsAt(table).map(() => 0);
    const outcome = outcomeOf(level, table.left, 'resigned');
    return stored({ state: state.own, events: [leaving] }, table, { outcome });
  }

  function timeOut(state: StoredState, seat: Seat, random: Random): Played {
    const move = game.timeoutMove
      ? guarded.timeoutMove(state.own, seat)
      : pick(guarded.legalMoves(state.own, seat), random);
    const played = apply(state, seat, move, random);
    if (!isRefusal(played)) return played;
    return guarded.fault(`the move at a time-out, ${JSON.stringify(move)}, is illegal`);
  }

  return {
    type: game.type,
    title: game.title,
    description: game.description,
    seats: { min: game.seats.min, max: game.seats.max },
    isPureLuck: game.isPureLuck ?? false,
    format,
    board: game.board?.toString(),
    takesTimeBank: false,
    hasOnlyRandomBot: true,
    schemas: {
      options: schemas.options ?? z.strictObject({}),
      move: schemas.move,
      shownMove: z.union([schemas.move, hiddenMoveSchema]),
      event: z.union([schemas.event, seatLeftSchema]),
      view: schemas.view,
    },
    notation: { ...EVENTS_COLUMN, lines: (event, names) => [lineOf(event, names)] },
    isPractice: () => false,
    whyUnrated: (options, seatCount) => guarded.whyUnrated(options, seatCount),
    setup: (options, seatCount, random) =>
      stored(guarded.setup(options, seatCount, random), { seatCount, left: [] }),
    canContinue: (state) => state.format === format && 'own' in state,
    status: ({ turn }) => turn,
    apply,
    leave,
    timeOut,
    hasLeft: ({ left }, seat) => left.includes(seat),
    legalMoves: ({ own }, seat) => guarded.legalMoves(own, seat),
    view: ({ own }, viewer) => guarded.view(own, viewer),
    viewOptions: (options) => options,
    viewMove: ({ own }: StoredMove, mover, viewer) => guarded.viewMove(own, mover, viewer),
    viewEvent: ({ own }: StoredEvent, viewer) => viewEvent(own, viewer),
  };
}
