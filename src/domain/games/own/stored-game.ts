// Wraps a game of one's own in the form in which it is stored, and keeps its leavers for it.
import { z } from 'zod';
import type { KeepsLeavers } from '../../core/compile-rules.js';
import type { GameStep, GameTurn, GameType } from '../../core/define-game.js';
import type { GameLog } from '../../core/file-writer.js';
import { HIDDEN_MOVE, type CompleteGame } from '../../core/game-defaults.js';
import { outcomeOf, withLeaversLast } from '../../core/outcome.js';
import type { Seat, Tagged, Turn, Viewer } from '../../core/rules.js';
import { RulesFault } from '../../core/rules-fault.js';
import { RESULT_SHAPE } from './guarded-game.js';
import {
  nameMarks,
  SEAT_LEFT,
  sentMoveOf,
  type StoredEvent,
  type StoredMove,
  type StoredState,
} from './stored.js';

type Table = Pick<StoredState, 'seatCount' | 'left' | 'spectatedOptions'>;
type StoredStep = GameStep<StoredState, StoredEvent>;

const seatLeftSchema = z.object({ type: z.literal(SEAT_LEFT), seat: z.int() });
const hiddenMoveSchema = z.object({ type: z.literal(HIDDEN_MOVE.type) });

const seatsAt = ({ seatCount }: Table): Seat[] =>
  Array.from({ length: seatCount }, (_, seat) => seat);

const stillIn = (table: Table): Seat[] =>
  seatsAt(table).filter((seat) => !table.left.includes(seat));

const isOwn = ({ type }: Tagged): boolean => type !== SEAT_LEFT;

/** `written` is the game without its guards and defaults, which tells what may differ by viewer. */
export function storedGame(
  game: CompleteGame,
  written: GameType,
): GameType<StoredState> & KeepsLeavers {
  const { format = 1, schemas, fileFormat } = game;

  function fault(breach: string): never {
    throw new RulesFault(game.type, breach);
  }

  const viewEvent = (event: Tagged, viewer: Viewer): Tagged | null =>
    isOwn(event) ? game.viewEvent(event, viewer) : event;

  const describe: CompleteGame['describe'] = (event, names, endsGame) =>
    isOwn(event)
      ? game.describe(event, names, endsGame)
      : `${names[seatLeftSchema.parse(event).seat]} leaves`;

  function storedEvent(own: Tagged, table: Table, endsGame: boolean): StoredEvent {
    const marks = nameMarks(table.seatCount);
    for (const seat of written.viewEvent ? seatsAt(table) : []) {
      const shown = viewEvent(own, seat);
      if (shown !== null) describe(shown, marks, endsGame);
    }
    const spectated = viewEvent(own, null);
    return {
      type: own.type,
      own,
      spectated,
      line: spectated && describe(spectated, marks, endsGame),
    };
  }

  function turnIn(own: unknown, table: Table): Turn {
    const result = game.result(own);
    if (result !== null) {
      if (result.scores.length !== table.seatCount) fault(`result must give ${RESULT_SHAPE}`);
      const scores = withLeaversLast(result.scores, game.hasLeft ? [] : table.left);
      return { outcome: outcomeOf({ ...result, scores }) };
    }
    const [given, seats] = [game.toAct(own), stillIn(table)];
    const toAct = Array.isArray(given) ? seats.filter((seat) => given.includes(seat)) : [];
    if (toAct.length > 0 && toAct.length === given.length) return { toAct };
    return fault(
      `toAct gave ${JSON.stringify(given)}, but a game without a result needs a list of one or more of the seats ${seats.join(', ')}`,
    );
  }

  /** It works out what each seat will be shown, so that a step which cannot be shown is not stored. */
  function stored(step: GameStep<unknown, Tagged>, before: Table, ending?: Turn): StoredStep {
    const { state: own, events = [] } = step;
    const { seatCount, spectatedOptions } = before;
    const left = game.hasLeft
      ? seatsAt(before).filter((seat) => game.hasLeft?.(own, seat))
      : before.left;
    const table = { left, seatCount, ...(spectatedOptions !== undefined && { spectatedOptions }) };
    const turn = ending ?? turnIn(own, table);
    if (written.view) seatsAt(table).forEach((seat) => game.view(own, seat));
    if ('toAct' in turn) turn.toAct.forEach((seat) => game.legalMoves(own, seat));
    const last = 'outcome' in turn ? events.length - 1 : null;
    return {
      state: { format, own, ...table, turn, spectated: game.view(own, null) },
      events: events.map((event, index) => storedEvent(event, table, index === last)),
    };
  }

  function apply(state: StoredState, sent: Tagged, turn: GameTurn): StoredStep {
    const step = game.apply(state.own, sent, turn);
    const own = step.move ?? sent;
    seatsAt(state).forEach((viewer) => game.viewMove(own, turn.seat, viewer));
    const spectated = game.viewMove(own, turn.seat, null) ?? HIDDEN_MOVE;
    const move: StoredMove = { type: own.type, own, spectated, ...(step.move && { sent }) };
    return { ...stored(step, state), move };
  }

  function leave(state: StoredState, turn: GameTurn): StoredStep {
    const { seat, cause } = turn;
    if (game.hasLeft && game.leave) {
      const step = stored(game.leave(state.own, turn), state);
      const isGone = 'outcome' in step.state.turn || step.state.left.includes(seat);
      return isGone
        ? step
        : fault(`after leave, hasLeft must be true of seat ${seat}, or the game over`);
    }
    const table = { ...state, left: [...state.left, seat] };
    const leaving = { type: SEAT_LEFT, seat };
    if (game.leave && stillIn(table).length > 1) {
      const { state: own, events = [] } = game.leave(state.own, turn);
      return stored({ state: own, events: [leaving, ...events] }, table);
    }
    const losesOnTime = cause !== undefined && game.timeoutMove?.(state.own, seat) === null;
    const scores = withLeaversLast(seatsAt(table).fill(0), table.left);
    const outcome = outcomeOf({ scores, reason: losesOnTime ? 'timeout' : 'resigned' });
    return stored({ state: state.own, events: [leaving] }, table, { outcome });
  }

  function upgrade(state: StoredState, fromFormat: number): StoredState {
    // A built-in game of the same name, from a later Parlour, is not this game's to upgrade.
    if (!('own' in state)) return state;
    const ending = 'outcome' in state.turn ? state.turn : undefined;
    const upgraded = stored({ state: game.upgrade?.(state.own, fromFormat) }, state, ending).state;
    const hasEnded = ending === undefined && 'outcome' in upgraded.turn;
    return hasEnded ? fault('upgrade gave a game that goes on a result') : upgraded;
  }

  /** Events with their secrets come as they are stored. */
  function ownLog(log: GameLog): GameLog {
    const isRevealed = fileFormat?.showsSecretsOnceOver === true && log.outcome !== null;
    const events = log.events.map((event) => (isRevealed ? (event as StoredEvent).own : event));
    return { ...log, events: events.filter(isOwn) };
  }

  return {
    ...game,
    schemas: {
      ...schemas,
      shownMove: z.union([schemas.shownMove ?? schemas.move, hiddenMoveSchema]),
      event: z.union([schemas.event, seatLeftSchema]),
    },
    setup(table) {
      for (let seat = 0; seat < table.seatCount; seat += 1) game.viewOptions(table.options, seat);
      const spectatedOptions = written.viewOptions && game.viewOptions(table.options, null);
      return stored(game.setup(table), { seatCount: table.seatCount, left: [], spectatedOptions });
    },
    result: ({ turn }) =>
      'outcome' in turn
        ? { scores: turn.outcome.places.map((place) => -place), reason: turn.outcome.reason }
        : null,
    toAct: ({ turn }) => ('toAct' in turn ? turn.toAct : []),
    legalMoves: ({ own }, seat) => game.legalMoves(own, seat),
    refusal: ({ own }, move, seat) => game.refusal(own, move, seat),
    apply,
    leave,
    hasLeft: ({ left }: StoredState, seat) => left.includes(seat),
    timeoutMove: game.timeoutMove && (({ own }, seat) => game.timeoutMove?.(own, seat) ?? null),
    keepsClockRunning: (move: StoredMove) => game.keepsClockRunning?.(sentMoveOf(move)) ?? false,
    upgrade: game.upgrade && upgrade,
    redeal: undefined,
    view: ({ own }, viewer) => game.view(own, viewer),
    viewMove: ({ own }: StoredMove, mover, viewer) => game.viewMove(own, mover, viewer),
    viewEvent: ({ own }: StoredEvent, viewer) => viewEvent(own, viewer),
    describe,
    csv:
      written.csv === undefined
        ? game.csv
        : { ...game.csv, cells: (events) => game.csv.cells(events.filter(isOwn)) },
    fileFormat: fileFormat && { ...fileFormat, write: (log) => fileFormat.write(ownLog(log)) },
  };
}
