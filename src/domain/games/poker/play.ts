// Street after street and hand after hand, up to the next decision.
import type { Random } from '../../core/random.js';
import type { Seat } from '../../core/rules.js';
import { collectBets, nextToAct } from './betting.js';
import { dealStreet, startHand } from './dealing.js';
import { endHand } from './pots.js';
import {
  followedBy,
  isIn,
  liveSeats,
  placeOf,
  seatsAfter,
  withPlace,
  type Progress,
  type State,
} from './state.js';

function afterHand(state: State, random: Random): Progress {
  if (state.places.filter((_place, seat) => isIn(state, seat)).length < 2)
    return { state: { ...state, ended: 'last-seat' }, events: [] };
  if (state.hand === state.maxHands)
    return { state: { ...state, ended: 'hands-played' }, events: [] };
  return startHand(state, random);
}

/** Does all that takes no decision, until a seat is to act or the game is over. */
export function playOn(from: Progress, random: Random): Progress {
  let step = from;
  while (step.state.ended === null) {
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
  return playOn({ state, events: [{ type: 'left', seat, stack, forfeited: total }] }, random);
}
