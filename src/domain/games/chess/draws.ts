// Offers and claims.
import { refuse, type IllegalMove, type Seat, type Step } from '../../core/rules.js';
import type { Claim, DrawMove, Event } from './schemas.js';
import { drawn, quietPliesOf, type State } from './state.js';

export const CLAIM_AT = { repetitions: 3, quietPlies: 100 } as const;
export const AUTOMATIC_AT = { repetitions: 5, quietPlies: 150 } as const;

export function groundForDraw(
  repetitions: number,
  quietPlies: number,
  limits: typeof CLAIM_AT | typeof AUTOMATIC_AT,
): Claim | null {
  if (repetitions >= limits.repetitions) return 'repetition';
  return quietPlies >= limits.quietPlies ? 'fifty-moves' : null;
}

export const claimIn = (state: State): Claim | null =>
  state.ending === null ? groundForDraw(state.repetitions, quietPliesOf(state), CLAIM_AT) : null;

function offer(state: State, seat: Seat): Step<State, Event> | IllegalMove {
  if (state.drawOffer === null)
    return { state: { ...state, drawOffer: seat }, events: [{ type: 'draw-offered', seat }] };
  return refuse(
    'draw-already-offered',
    state.drawOffer === seat
      ? 'Your offer stands. Make your move, and your opponent can answer.'
      : 'Your opponent has offered a draw. Accept it, decline it or move.',
  );
}

function answer(state: State, seat: Seat, accepts: boolean): Step<State, Event> | IllegalMove {
  if (state.drawOffer !== 1 - seat)
    return refuse('no-draw-offer', 'Your opponent has not offered a draw.');
  return {
    state: { ...state, drawOffer: null, ending: accepts ? drawn('agreement') : null },
    events: [{ type: accepts ? 'draw-accepted' : 'draw-declined', seat }],
  };
}

function claim(state: State, seat: Seat): Step<State, Event> | IllegalMove {
  const reason = claimIn(state);
  if (reason === null) {
    return refuse(
      'no-draw-to-claim',
      `A claim needs the same position ${CLAIM_AT.repetitions} times (now ${state.repetitions}), or ` +
        `${CLAIM_AT.quietPlies} half-moves without a capture or pawn move (now ${quietPliesOf(state)}).`,
    );
  }
  return {
    state: { ...state, drawOffer: null, ending: drawn(reason) },
    events: [{ type: 'draw-claimed', seat, reason }],
  };
}

export function applyDrawMove(
  state: State,
  seat: Seat,
  type: DrawMove,
): Step<State, Event> | IllegalMove {
  if (type === 'offer-draw') return offer(state, seat);
  return type === 'claim-draw' ? claim(state, seat) : answer(state, seat, type === 'accept-draw');
}
