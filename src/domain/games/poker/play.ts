// Street after street and hand after hand, up to the next decision.
import type { Random } from '../../core/random.js';
import type { Seat } from '../../core/rules.js';
import { pausedFor, pauseOf } from '../cards/pause.js';
import { collectBets, nextToAct } from './betting.js';
import { dealStreet, startHand } from './dealing.js';
import { endHand } from './pots.js';
import {
  followedBy,
  liveSeats,
  placeOf,
  seatsAfter,
  seatsIn,
  withPlace,
  type Progress,
  type State,
} from './state.js';

const endedIfAlone = (state: State): State =>
  seatsIn(state).length < 2 ? { ...state, ended: 'last-seat' } : state;

function afterHand(paid: State, random: Random): Progress {
  const state = endedIfAlone(paid);
  if (state.ended !== null) return { state, events: [] };
  if (state.hand === state.maxHands)
    return { state: { ...state, ended: 'hands-played' }, events: [] };
  const paused = pausedFor(state, seatsIn(state));
  return pauseOf(paused) === null ? startHand(state, random) : { state: paused, events: [] };
}

/** Does all that takes no decision, until a seat is to act, the table pauses or the game is over. */
export function playOn(from: Progress, random: Random): Progress {
  let step = from;
  while (step.state.ended === null && pauseOf(step.state) === null) {
    const isContested = liveSeats(step.state).length > 1;
    const turn = isContested ? nextToAct(step.state) : undefined;
    if (turn !== undefined) return { state: { ...step.state, turn }, events: step.events };
    step = followedBy(step, collectBets);
    step =
      isContested && step.state.street !== 'river'
        ? followedBy(step, dealStreet)
        : followedBy(followedBy(step, endHand), (state) => afterHand(state, random));
  }
  return step;
}

export function leave(before: State, seat: Seat, random: Random): Progress {
  const { stack, total } = placeOf(before, seat);
  // The search for the next seat starts just before the one to act, which so keeps its turn.
  const turn = seatsAfter(before, before.turn).at(-2) ?? before.turn;
  const state = {
    ...withPlace(before, seat, { isLive: false }),
    left: [...before.left, seat],
    turn,
  };
  const events = [{ type: 'left', seat, stack, forfeited: total } as const];
  return playOn({ state: pauseOf(state) === null ? state : endedIfAlone(state), events }, random);
}
