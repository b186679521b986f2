// Wraps a game of one's own in the form in which it is stored, and keeps its leavers for it.
import type { KeepsLeavers } from '../../core/compile-rules.js';
import type { GameStep, GameTurn, GameType } from '../../core/define-game.js';
import type { CompleteGame } from '../../core/game-defaults.js';
import { outcomeOf, withLeaversLast } from '../../core/outcome.js';
import type { Seat, Tagged, Turn } from '../../core/rules.js';
import { blamedOn, RulesFault } from '../../core/rules-fault.js';
import { RESULT_SHAPE } from './guarded-game.js';
import { storedHistory } from './stored-history.js';
import {
  SEAT_LEFT,
  sentMoveOf,
  type StoredEvent,
  type StoredMove,
  type StoredState,
} from './stored.js';

type Table = Pick<StoredState, 'seatCount' | 'left' | 'spectatedOptions'>;
type StoredStep = GameStep<StoredState, StoredEvent>;

const seatsAt = ({ seatCount }: Table): Seat[] =>
  Array.from({ length: seatCount }, (_, seat) => seat);

const stillIn = (table: Table): Seat[] =>
  seatsAt(table).filter((seat) => !table.left.includes(seat));

/** `written` is the game without its guards and defaults, which tells what may differ by viewer. */
export function storedGame(
  game: CompleteGame,
  written: GameType,
): GameType<StoredState> & KeepsLeavers {
  const { format = 1 } = game;
  const history = storedHistory(game, written);

  function fault(breach: string): never {
    throw new RulesFault(game.type, breach);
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
      events: events.map((event, index) =>
        history.storedEvent(event, seatsAt(table), index === last),
      ),
    };
  }

  function apply(state: StoredState, sent: Tagged, turn: GameTurn): StoredStep {
    const step = game.apply(state.own, sent, turn);
    const move = history.storedMove(sent, step.move, turn.seat, seatsAt(state));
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
    const losesOnTime = cause !== undefined && game.timeoutMove?.(state.own, seat) === null;
    const leaving = { type: SEAT_LEFT, seat, ...(losesOnTime && { timedOut: true }) };
    if (game.leave && stillIn(table).length > 1) {
      const { state: own, events = [] } = game.leave(state.own, turn);
      return stored({ state: own, events: [leaving, ...events] }, table);
    }
    const scores = withLeaversLast(seatsAt(table).fill(0), table.left);
    const outcome = outcomeOf({ scores, reason: losesOnTime ? 'timeout' : 'resigned' });
    return stored({ state: state.own, events: [leaving] }, table, { outcome });
  }

  function upgrade(state: StoredState, fromFormat: number): StoredState {
    // A built-in game of the same name, from a later Parlour, is not this game's to upgrade.
    if (!('own' in state)) return state;
    const ending = 'outcome' in state.turn ? state.turn : undefined;
    const own = game.upgrade?.(state.own, fromFormat);
    const upgraded = blamedOn('upgrade', () => stored({ state: own }, state, ending).state);
    const hasEnded = ending === undefined && 'outcome' in upgraded.turn;
    return hasEnded ? fault('upgrade gave a game that goes on a result') : upgraded;
  }

  return {
    ...game,
    ...history.members,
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
  };
}
