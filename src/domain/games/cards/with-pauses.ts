// Plays the pause between two hands, so that a game's own rules have only to start one.
import type { GameType } from '../../core/define-game.js';
import type { Engine } from '../../core/engine.js';
import { engineMembers } from '../../core/engine-members.js';
import type { Random } from '../../core/random.js';
import { refuse, type Seat, type Step, type Tagged } from '../../core/rules.js';
import {
  pauseOf,
  type Pausable,
  type Pause,
  type PauseView,
  type Readied,
  type Ready,
} from './pause.js';
import { tableRules, type Table, type TableOptions, type TableRules } from './table.js';
import { causedBy } from './timeouts.js';

type HandMembers<State, Move extends Tagged, Event extends Tagged, Options, View> = Omit<
  GameType<State, Move, Event, Options, View>,
  'schemas' | 'bots' | 'hint' | 'review'
>;

/** A definition of the hands alone, with schemas that know the pause too. */
export type HandGame<State, Move extends Tagged, Event extends Tagged, Options, View> = HandMembers<
  State,
  Move,
  Event,
  Options,
  View
> &
  Required<
    Pick<GameType<State, Move, Event, Options, View>, 'refusal' | 'leave' | 'timeoutMove' | 'view'>
  > &
  Pick<GameType<State, Move | Ready, Event, Options, View>, 'schemas'>;

type Parts<State, Move extends Tagged, Event, Options, View> = Readonly<{
  table: Table<Options, State, Event>;
  loadEngine: () => Promise<Readonly<{ engine: Engine<Options, View, Move> }>>;
  /** For an engine that has `judge`. */
  hasReview?: boolean;
  /** Starts the next hand, in a game where that takes no bets. */
  dealOn?: (state: State, random: Random) => Step<State, Event>;
  /** Where `timeoutMove` is null, the seat misses the hand in place of leaving. */
  sitOut?: (state: State, seat: Seat, random: Random) => Step<State, Event>;
}>;

const READY: Ready = { type: 'ready' };

/** A table can go on for ever, and each of its entries holds the whole hand. */
const REVIEWED_ENTRIES = 2_000;

const HAND_OVER = refuse('hand-over', 'This hand is over. Say that you are ready for the next.');
const NOT_PAUSED = refuse('not-paused', 'The table is not waiting for you to be ready.');
const WHY_READY = 'This hand is over. Go on when you have seen it; leaving now costs nothing.';

const isReady = (move: Tagged): move is Ready => move.type === 'ready';

const readyInPauses = <Options, View extends PauseView, Move extends Tagged>(
  engine: Engine<Options, View, Move>,
): Engine<Options, View, Move | Ready> => {
  const inHands: Engine<Options, View, Move | Ready> = engine;
  return {
    choose: (seen, ...rest) => (seen.view.paused ? READY : inHands.choose(seen, ...rest)),
    hint: (seen, ...rest) =>
      seen.view.paused ? { move: READY, reason: WHY_READY } : inHands.hint(seen, ...rest),
    judge: (seen, ...rest) => (seen.view.paused ? null : (inHands.judge?.(seen, ...rest) ?? null)),
  };
};

export function withPauses<
  Options extends TableOptions,
  State extends Pausable,
  Move extends Tagged,
  Event extends Tagged,
  View extends PauseView,
>(
  hands: HandGame<State, Move, Event | Readied, Options, View>,
  {
    table,
    loadEngine,
    hasReview,
    dealOn,
    sitOut,
  }: Parts<State, Move, Event | Readied, Options, View>,
): TableRules<Options, State, Move | Ready, Event | Readied, View> {
  type Progress = Step<State, Event | Readied>;

  /** `step`, and then the end of the pause if it awaits nobody. */
  function goingOn({ state, events }: Progress, pause: Pause, random: Random): Progress {
    if (pause.awaited.length > 0) return { state: { ...state, pause }, events };
    const resumed = { ...state, pause: null };
    const dealt = dealOn?.(resumed, random) ?? { state: resumed, events: [] };
    return { state: dealt.state, events: [...events, ...dealt.events] };
  }

  function ready(state: State, pause: Pause, seat: Seat, random: Random): Progress {
    const awaited = pause.awaited.filter((other) => other !== seat);
    const step: Progress = { state, events: [{ type: 'readied', seat }] };
    return goingOn(step, { awaited, ready: [...pause.ready, seat] }, random);
  }

  /** Only people are waited for. Among bots alone one is, so that watchers see the hand. */
  function excuseBots(state: State, people: readonly Seat[]): Progress | null {
    const pause = pauseOf(state);
    if (pause === null) return null;
    const persons = pause.awaited.filter((seat) => people.includes(seat));
    const awaited = persons.length > 0 ? persons : pause.awaited.slice(0, 1);
    return { state: { ...state, pause: { ...pause, awaited } }, events: [] };
  }

  const game: GameType<State, Move | Ready, Event | Readied, Options, View> = {
    ...hands,
    ...engineMembers<State, Move | Ready, Options, View>(
      async () => ({ engine: readyInPauses((await loadEngine()).engine) }),
      hasReview ? {} : undefined,
    ),
    toAct: (state) => pauseOf(state)?.awaited ?? hands.toAct(state),
    legalMoves: (state, seat) =>
      pauseOf(state) === null ? (hands.legalMoves(state, seat) as readonly Move[]) : [READY],
    refusal(state, move, seat) {
      if (pauseOf(state) !== null) return isReady(move) ? null : HAND_OVER;
      return isReady(move) ? NOT_PAUSED : hands.refusal(state, move, seat);
    },
    apply(state, move, turn) {
      const pause = pauseOf(state);
      return pause === null
        ? causedBy(turn.cause, hands.apply(state, move as Move, turn) as Progress)
        : ready(state, pause, turn.seat, turn.random);
    },
    leave(state, turn) {
      const step = causedBy(turn.cause, hands.leave(state, turn) as Progress);
      const pause = pauseOf(state);
      if (pause === null || step.state.ended !== null) return step;
      const stay = (other: Seat): boolean => other !== turn.seat;
      const rest = { awaited: pause.awaited.filter(stay), ready: pause.ready.filter(stay) };
      // With the last person gone the table is about to close, so no hand is dealt to the bots.
      return rest.awaited.length + rest.ready.length === 0
        ? step
        : goingOn(step, rest, turn.random);
    },
    timeoutMove: (state, seat) =>
      pauseOf(state) === null ? (hands.timeoutMove(state, seat) as Move | null) : READY,
    view(state, viewer) {
      const view = hands.view(state, viewer) as View;
      return pauseOf(state) === null ? view : { ...view, paused: true };
    },
  };

  const rules = tableRules(game, table);
  return {
    ...rules,
    timeOut: (state, seat, random) =>
      sitOut && game.timeoutMove?.(state, seat) === null
        ? { ...causedBy('timeout', sitOut(state, seat, random)), move: null }
        : rules.timeOut(state, seat, random),
    reviewedEntries: REVIEWED_ENTRIES,
    forgivesTimeout: (state) => pauseOf(state) !== null,
    closeIfDue: (state, options, people) =>
      rules.closeIfDue?.(state, options, people) ?? excuseBots(state, people),
  };
}
