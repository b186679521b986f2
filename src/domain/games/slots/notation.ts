import { chipsText } from '../cards/chips.js';
import type { Notation } from '../../core/rules.js';
import type { Event } from './schemas.js';

export const notation: Notation<Event> = {
  describe(event, names) {
    const name = names[event.seat];
    if (event.type === 'left') return [`${name} leaves with ${chipsText(event.stack)}`];
    const result =
      event.prize === null ? 'no prize' : `${event.prize}, pays ${chipsText(event.payout)}`;
    return [
      `Spin ${event.spin} for ${chipsText(event.amount)}: ${event.symbols.join(' ')}: ${result}. ` +
        `${name} has ${chipsText(event.stack)}`,
    ];
  },
  csv: {
    columns: ['amount', 'symbols', 'payout', 'stack'],
    cells([event]) {
      if (event?.type !== 'spun') return [null, null, null, event?.stack ?? null];
      return [event.amount, event.symbols.join(' '), event.payout, event.stack];
    },
  },
};
