// The start of a hand, and the cards of each street.
import { DECK, type Card } from '../cards/card.js';
import { pauseFieldFor } from '../cards/pause.js';
import { shuffled, type Random } from '../../core/random.js';
import type { Seat } from '../../core/rules.js';
import { putIn } from './betting.js';
import { BOARD_SIZE, STREETS, type Action, type Options, type Preset } from './schemas.js';
import {
  boardOf,
  emptyPlace,
  followedBy,
  isIn,
  placeOf,
  potOf,
  seatsAfter,
  stacksOf,
  type Progress,
  type State,
  type Variant,
} from './state.js';

/** Before the first hand. */
export function newTable(variant: Variant, options: Options, seatCount: number): State {
  const { smallBlind, bigBlind, ante, anteBy, buyIn, hands, preset } = options;
  return {
    format: 1,
    variant,
    stakes: { smallBlind, bigBlind, ante, anteBy },
    maxHands: hands ?? null,
    hand: 0,
    street: 'preflop',
    button: seatCount - 1,
    places: Array.from({ length: seatCount }, (_item, seat) =>
      emptyPlace(preset?.stacks?.[seat] ?? buyIn),
    ),
    runout: [],
    fullRaise: bigBlind,
    turn: 0,
    actions: [],
    left: [],
    lastHand: null,
    ended: null,
    ...pauseFieldFor(options),
  };
}

const seatsInAfter = (state: State, seat: Seat): Seat[] =>
  seatsAfter(state, seat).filter((other) => isIn(state, other));

/** `seats` are those dealt in, from the left of the button. Heads-up, the button has the small blind. */
export const blindsAmong = (seats: readonly Seat[]): readonly Seat[] =>
  seats.length === 2 ? seats.toReversed() : seats.slice(0, 2);

/** The big blind passes to the next seat that is in, so nobody repeats or skips it. The button follows. */
function nextButton(state: State): Seat {
  if (state.hand === 0) return state.button;
  const dealtIn = seatsAfter(state, state.button).filter(
    (seat) => placeOf(state, seat).cards !== null,
  );
  const [, lastBigBlind = 0] = blindsAmong(dealtIn);
  const fromBigBlind = seatsInAfter(state, lastBigBlind);
  return fromBigBlind.at(fromBigBlind.length === 2 ? -1 : -2) ?? 0;
}

function postForcedBets(state: State, seats: readonly Seat[]): Progress {
  const { smallBlind, bigBlind, ante, anteBy } = state.stakes;
  const [small = 0, big = 0] = blindsAmong(seats);
  type Due = readonly [Seat, Action['action'], number];
  const blinds: Due[] = [
    [small, 'small-blind', smallBlind],
    [big, 'big-blind', bigBlind],
  ];
  // A big blind who cannot pay for both posts the blind, which can win something, before the ante.
  const dues: Due[] =
    anteBy === 'all'
      ? [...seats.map((seat): Due => [seat, 'ante', ante]), ...blinds]
      : [...blinds, [big, 'ante', ante]];
  return dues.reduce<Progress>(
    (step, [seat, action, due]) =>
      due === 0 || placeOf(step.state, seat).stack === 0
        ? step
        : followedBy(step, (current) => putIn(current, seat, action, due)),
    { state: { ...state, turn: big }, events: [] },
  );
}

/** Moves the button, deals in the order that docs/poker.md publishes, and posts antes and blinds. */
export function startHand(state: State, random: Random, preset: Preset = {}): Progress {
  const { holeCards: fixedHoles = [], board: fixedBoard = [] } = preset;
  const fixed = new Set([...fixedHoles.flatMap((cards) => cards ?? []), ...fixedBoard]);
  const deck = shuffled(
    DECK.filter((card) => !fixed.has(card)),
    random,
  );
  const draw = (count: number): Card[] => deck.splice(0, count);

  const button = nextButton(state);
  const seats = seatsInAfter(state, button);
  const dealt = new Map(
    seats.map((seat) => [seat, fixedHoles[seat] ?? draw(state.variant.holeSize)]),
  );
  const runout = [...fixedBoard, ...draw(BOARD_SIZE - fixedBoard.length)];
  const places = state.places.map(({ stack }, seat) => ({
    ...emptyPlace(stack),
    cards: dealt.get(seat) ?? null,
    isLive: dealt.has(seat),
  }));

  const hand = state.hand + 1;
  const holeCards = places.map(({ cards }) => cards);
  return followedBy(
    {
      state: { ...state, hand, street: 'preflop', button, places, runout, actions: [] },
      events: [{ type: 'hand-started', hand, button, seats, stacks: stacksOf(state), holeCards }],
    },
    (current) => postForcedBets(current, seats),
  );
}

export function dealStreet(before: State): Progress {
  const street = STREETS[STREETS.indexOf(before.street) + 1] ?? 'river';
  const state = { ...before, street, turn: before.button };
  const board = boardOf(state);
  const cards = board.slice(boardOf(before).length);
  return { state, events: [{ type: 'board-dealt', street, cards, board, pot: potOf(state) }] };
}
