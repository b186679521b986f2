// A table with a stacked shoe, for the tests beside this file.
import { blackjack as rules } from '../../../src/domain/games/blackjack/rules.js';
import { accepted } from '../../support/domain.js';
import { seededRandom } from '../../support/engines.js';

const WORDS = {
  insure: { type: 'insurance', take: true },
  decline: { type: 'insurance', take: false },
};

/** A number is a bet. */
export const moveOf = (word) =>
  typeof word === 'number' ? { type: 'bet', amount: word } : (WORDS[word] ?? { type: word });

/** `shoe` is such as "A 9 Kh", where a bare rank takes the suits in turn. */
export function stacked(shoe) {
  const cards = shoe.split(' ');
  const earlier = (card, index) => cards.slice(0, index).filter((other) => other === card).length;
  return cards.map((card, index) =>
    card.length === 1 ? card + 'shdc'[earlier(card, index) % 4] : card,
  );
}

/** Each move is made by the first seat that is to act. */
export function tableWith(shoe, { seats = 1, ...given } = {}) {
  const random = seededRandom('table');
  const preset = shoe === null ? undefined : { shoe: stacked(shoe) };
  const options = rules.schemas.options.parse({ ...given, preset });
  const table = {
    options,
    state: rules.setup(options, seats, random).state,
    events: [],
    view: () => rules.view(table.state, null),
    toAct: () => rules.status(table.state).toAct,
    legal: () => rules.legalMoves(table.state, table.toAct()[0]),
    attempt: (word, seat = table.toAct()[0]) =>
      rules.apply(table.state, seat, moveOf(word), random),
    take(step) {
      table.state = accepted(step).state;
      table.events.push(...step.events);
      return table;
    },
    play(...words) {
      for (const word of words) table.take(table.attempt(word));
      return table;
    },
    leave: (seat) => table.take(rules.leave(table.state, seat, random)),
    timeOut: (seat) => table.take(rules.timeOut(table.state, seat, random)),
  };
  return table;
}
