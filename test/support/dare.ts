// A game of one's own with secrets. A released sample database holds games of it.
import { z } from 'zod';
import { defineGame } from '../../src/domain/core/define-game.js';

const CARDS = ['two', 'three', 'four', 'five', 'six', 'seven'];
const card = z.enum(CARDS);

const isWaiting = ({ choices }, seat) => choices[seat] === null;

/** Each is dealt a card, and all choose at once. The highest card of those who dare wins. */
export const dare = defineGame({
  type: 'dare',
  title: 'Dare',
  description: 'Look at your card, and dare or duck.',
  seats: { min: 2, max: 4 },
  schemas: {
    move: z.strictObject({ type: z.enum(['dare', 'duck']) }),
    event: z.discriminatedUnion('type', [
      z.object({ type: z.literal('dealt'), seat: z.int(), card }),
      z.object({ type: z.literal('chose'), seat: z.int() }),
    ]),
    view: z.object({ card: card.nullable(), hasChosen: z.array(z.boolean()) }),
  },
  setup({ seatCount, random }) {
    const cards = random.shuffled(CARDS).slice(0, seatCount);
    return {
      state: { cards, choices: cards.map(() => null) },
      events: cards.map((dealt, seat) => ({ type: 'dealt', seat, card: dealt })),
    };
  },
  result: ({ cards, choices }) =>
    choices.includes(null)
      ? null
      : {
          scores: cards.map((held, seat) => (choices[seat] === 'dare' ? CARDS.indexOf(held) : -1)),
        },
  toAct: (state) => [...state.cards.keys()].filter((seat) => isWaiting(state, seat)),
  legalMoves: () => [{ type: 'dare' }, { type: 'duck' }],
  apply: (state, move, { seat }) => ({
    state: { ...state, choices: state.choices.with(seat, move.type) },
    events: [{ type: 'chose', seat }],
  }),
  leave: (state, { seat }) => ({ state: { ...state, choices: state.choices.with(seat, 'duck') } }),
  view: ({ cards, choices }, viewer) => ({
    card: cards[viewer] ?? null,
    hasChosen: choices.map((choice) => choice !== null),
  }),
  viewEvent: (event, viewer) => (event.type === 'dealt' && event.seat !== viewer ? null : event),
});

export const ANY_CARD = new RegExp(`\\b(${CARDS.join('|')})\\b`, 'g');

export const dareSecrecy = {
  secrets: ({ cards, choices }, viewer) => [
    ...cards.filter((_card, seat) => seat !== viewer),
    ...choices.filter((choice) => choice !== null && choice !== choices[viewer]),
  ],
  redeal: ({ cards, choices }, viewer, random) => {
    const others = random.shuffled(CARDS.filter((other) => other !== cards[viewer]));
    return { choices, cards: cards.map((held, seat) => (seat === viewer ? held : others[seat])) };
  },
};
