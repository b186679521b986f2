// What a seat can do, before the dealer answers it.
import { betRefusal } from '../cards/bet-limits.js';
import { chipsText } from '../cards/chips.js';
import { afterLeaving, stackOf, withChips } from '../cards/house-table.js';
import { refuse, type IllegalMove, type Seat, type Step } from '../../core/rules.js';
import type { BetMove, Event, Move } from './schemas.js';
import type { Bets } from './settlement.js';
import { handNumber, isDealt, type State } from './state.js';

/** The largest ante that leaves enough for the play bet. */
const affordableAnte = (stack: number, pairPlus: number): number =>
  Math.floor((stack - pairPlus) / 2);

export function legalMoves(state: State, seat: Seat): Move[] {
  if (isDealt(state)) return [{ type: 'play' }, { type: 'fold' }];
  const max = Math.min(state.maxBet, affordableAnte(stackOf(state, seat), 0));
  return [{ type: 'bet', ante: state.minBet, min: state.minBet, max }];
}

function pairPlusRefusal(state: State, stack: number, pairPlus: number): IllegalMove | null {
  const refused = pairPlus === 0 ? null : betRefusal(state, stack, pairPlus);
  return refused && { ...refused, detail: `Pair Plus: ${refused.detail}` };
}

function playBetRefusal(stack: number, ante: number, pairPlus: number): IllegalMove | null {
  if (ante <= affordableAnte(stack, pairPlus)) return null;
  const side = pairPlus === 0 ? '' : `, with ${chipsText(pairPlus)} on Pair Plus,`;
  return refuse(
    'insufficient-chips',
    `You have ${chipsText(stack)} chips; an ante of ${chipsText(ante)}${side} needs ` +
      `${chipsText(2 * ante + pairPlus)}, because playing the hand costs the ante again.`,
  );
}

export function refusal(state: State, move: Move, seat: Seat): IllegalMove | null {
  if (move.type !== 'bet')
    return isDealt(state)
      ? null
      : refuse('bet-required', `You have no cards to ${move.type} yet. Bet an ante first.`);
  if (isDealt(state))
    return refuse(
      'betting-closed',
      'The cards are dealt, so no more bets are taken. Play or fold.',
    );
  const { ante, pairPlus = 0 } = move;
  const stack = stackOf(state, seat);
  return (
    betRefusal(state, stack, ante) ??
    pairPlusRefusal(state, stack, pairPlus) ??
    playBetRefusal(stack, ante, pairPlus)
  );
}

function bet(state: State, seat: Seat, { ante, pairPlus = 0 }: BetMove): Step<State, Event> {
  const bets = state.bets.with(seat, { ante, pairPlus, play: 0 });
  return {
    state: withChips({ ...state, bets }, seat, -(ante + pairPlus)),
    events: [{ type: 'bet-placed', hand: handNumber(state), seat, ante, pairPlus }],
  };
}

function play(state: State, seat: Seat): Step<State, Event> {
  const placed = state.bets[seat] as Bets;
  const bets = state.bets.with(seat, { ...placed, play: placed.ante });
  return {
    state: withChips({ ...state, bets }, seat, -placed.ante),
    events: [{ type: 'played', hand: handNumber(state), seat, amount: placed.ante }],
  };
}

const fold = (state: State, seat: Seat): Step<State, Event> => ({
  state: { ...state, folded: [...state.folded, seat] },
  events: [{ type: 'folded', hand: handNumber(state), seat }],
});

export const sitOut = (state: State, seat: Seat): Step<State, Event> => ({
  state: { ...state, sittingOut: [...state.sittingOut, seat] },
  events: [{ type: 'sat-out', hand: handNumber(state), seat }],
});

/** The seat's bets go to the house, and its cards are never shown. */
export const leave = (state: State, seat: Seat): Step<State, Event> =>
  afterLeaving(
    { ...state, bets: state.bets.with(seat, null), holeCards: state.holeCards.with(seat, null) },
    seat,
  );

export function makeMove(state: State, seat: Seat, move: Move): Step<State, Event> {
  if (move.type === 'bet') return bet(state, seat, move);
  return move.type === 'play' ? play(state, seat) : fold(state, seat);
}
