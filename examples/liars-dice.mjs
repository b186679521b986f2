// Liar's Dice: a game with secrets. Each seat sees its own dice, and only how many the others have.
import { defineGame, z } from 'parlour';

const FACES = [1, 2, 3, 4, 5, 6];

const roll = (count, random) => Array.from({ length: count }, () => 1 + random.below(6));
const diceCounts = ({ hands }) => hands.map((hand) => hand.length);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The first seat, from `seat` on round the table, that still has dice. */
const firstWithDice = (hands, seat) =>
  hands[seat % hands.length].length > 0 ? seat % hands.length : firstWithDice(hands, seat + 1);

/** Takes dice from `loser`, who opens the next round unless they are out. Everybody rolls anew. */
function nextRound(state, loser, lostDice, random) {
  const hands = state.hands.map((hand, seat) =>
    roll(seat === loser ? hand.length - lostDice : hand.length, random),
  );
  const out = hands[loser].length === 0 ? [...state.out, loser] : state.out;
  return { hands, out, turn: firstWithDice(hands, loser), bid: null };
}

function higherBids(state) {
  const { count: lastCount, face: lastFace } = state.bid ?? { count: 1, face: 0 };
  const diceInPlay = sum(diceCounts(state));
  const bids = [];
  for (let count = lastCount; count <= diceInPlay; count += 1) {
    for (const face of FACES)
      if (count > lastCount || face > lastFace) bids.push({ type: 'bid', count, face });
  }
  return bids;
}

function challenge(state, seat, random) {
  const { hands, bid } = state;
  const found = sum(hands.map((hand) => hand.filter((die) => die === bid.face).length));
  const loser = found >= bid.count ? seat : bid.seat;
  return {
    state: nextRound(state, loser, 1, random),
    events: [{ type: 'challenged', seat, hands, face: bid.face, found, loser }],
  };
}

const die = z.int().min(1).max(6);
const claim = { count: z.int().min(1).max(30), face: die };

export const liarsDice = defineGame({
  type: 'liars-dice',
  title: "Liar's Dice",
  description:
    'Everybody rolls in secret. In turn, bid that the table has at least so many of one face: more dice than the last bid, or as many of a higher face. Or challenge the last bid, and whoever was wrong loses a die. The last with dice wins.',
  seats: { min: 2, max: 6 },
  module: import.meta.url,
  schemas: {
    options: z.strictObject({ dice: z.int().min(1).max(5).default(5) }),
    move: z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('bid'), ...claim }),
      z.strictObject({ type: z.literal('challenge') }),
    ]),
    event: z.discriminatedUnion('type', [
      z.object({ type: z.literal('bid-made'), seat: z.int(), ...claim }),
      z.object({
        type: z.literal('challenged'),
        seat: z.int(),
        hands: z.array(z.array(die)),
        face: die,
        found: z.int(),
        loser: z.int(),
      }),
    ]),
    view: z.object({
      hand: z.array(die).nullable().describe('Your dice. Null for a spectator.'),
      diceCounts: z.array(z.int()),
      out: z.array(z.int()).describe('The seats without dice, in the order that they lost them.'),
      turn: z.int(),
      bid: z.object({ seat: z.int(), ...claim }).nullable(),
    }),
  },

  setup: ({ options, seatCount, random }) => ({
    state: {
      hands: Array.from({ length: seatCount }, () => roll(options.dice, random)),
      out: [],
      turn: 0,
      bid: null,
    },
  }),

  // A seat scores a point for each that it outlasted.
  result: ({ hands, out }) =>
    out.length === hands.length - 1
      ? { scores: hands.map((_, seat) => (out.includes(seat) ? out.indexOf(seat) : out.length)) }
      : null,

  toAct: ({ turn }) => [turn],

  legalMoves: (state) =>
    state.bid === null ? higherBids(state) : [{ type: 'challenge' }, ...higherBids(state)],

  apply(state, move, { seat, random }) {
    if (move.type === 'challenge') return challenge(state, seat, random);
    const bid = { seat, count: move.count, face: move.face };
    return {
      state: { ...state, bid, turn: firstWithDice(state.hands, seat + 1) },
      events: [{ type: 'bid-made', ...bid }],
    };
  },

  leave(state, { seat, random }) {
    const { length } = state.hands[seat];
    return { state: length === 0 ? state : nextRound(state, seat, length, random) };
  },

  timeoutMove: ({ bid }) =>
    bid === null ? { type: 'bid', count: 1, face: 1 } : { type: 'challenge' },

  // Named fields, because a spread would publish the hands.
  view: (state, viewer) => ({
    hand: viewer === null ? null : state.hands[viewer],
    diceCounts: diceCounts(state),
    out: state.out,
    turn: state.turn,
    bid: state.bid,
  }),

  // Bids are spoken aloud, and a challenge shows only dice that are then rolled anew.
  viewEvent: (event) => event,
  viewMove: (move) => move,

  // The bot thinks over such guesses, and never over the true dice.
  redeal: (state, viewer, random) => ({
    ...state,
    hands: state.hands.map((hand, seat) => (seat === viewer ? hand : roll(hand.length, random))),
  }),

  // A seat's share of the dice is about its chance to win.
  evaluate: (state, seat) => (2 * state.hands[seat].length) / sum(diceCounts(state)) - 1,

  describe: (event, names) =>
    event.type === 'bid-made'
      ? `${names[event.seat]} bids ${event.count} × ${event.face}`
      : `${names[event.seat]} challenges, and the table has ${event.found} × ${event.face}: ${names[event.loser]} loses a die`,
});
