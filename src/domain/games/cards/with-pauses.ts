// Plays the pause between two hands, so that a game's own rules have only to start one.
import type { Engine } from '../../core/engine.js';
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
import type { TableRules } from './table.js';

/** Rules for the hands alone, with schemas that know the pause too. */
export type HandRules<Options, State, Move extends Tagged, Event extends Tagged, View> = Omit<
  TableRules<Options, State, Move, Event, View>,
  'schemas'
> &
  Pick<TableRules<Options, State, Move | Ready, Event, View>, 'schemas'>;

const READY: Ready = { type: 'ready' };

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
  };
};

/** `dealOn` starts the next hand, in a game where that takes no bets. */
export function withPauses<
  Options,
  State extends Pausable,
  Move extends Tagged,
  Event extends Tagged,
  View extends PauseView,
>(
  rules: HandRules<Options, State, Move, Event | Readied, View>,
  dealOn?: (state: State, random: Random) => Step<State, Event | Readied>,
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

  const { engine } = rules;
  return {
    ...rules,
    engine: engine && { hasReview: false, load: async () => readyInPauses(await engine.load()) },
    status(state) {
      const pause = pauseOf(state);
      return pause === null ? rules.status(state) : { toAct: pause.awaited };
    },
    apply(state, seat, move, random) {
      const pause = pauseOf(state);
      if (pause !== null) return isReady(move) ? ready(state, pause, seat, random) : HAND_OVER;
      return isReady(move) ? NOT_PAUSED : rules.apply(state, seat, move, random);
    },
    leave(state, seat, random, cause) {
      const step = rules.leave(state, seat, random, cause);
      const pause = pauseOf(state);
      if (pause === null || step.state.ended !== null) return step;
      const stay = (other: Seat): boolean => other !== seat;
      const rest = { awaited: pause.awaited.filter(stay), ready: pause.ready.filter(stay) };
      // With the last person gone the table is about to close, so no hand is dealt to the bots.
      return rest.awaited.length + rest.ready.length === 0 ? step : goingOn(step, rest, random);
    },
    timeOut(state, seat, random) {
      const pause = pauseOf(state);
      if (pause === null) return rules.timeOut(state, seat, random);
      return { ...ready(state, pause, seat, random), move: READY };
    },
    forgivesTimeout: (state) => pauseOf(state) !== null,
    closeIfDue: (state, options, people) =>
      rules.closeIfDue?.(state, options, people) ?? excuseBots(state, people),
    legalMoves: (state, seat) =>
      pauseOf(state) === null ? rules.legalMoves(state, seat) : [READY],
    view(state, viewer) {
      const view = rules.view(state, viewer);
      return pauseOf(state) === null ? view : { ...view, paused: true };
    },
  };
}
