import type { Notation } from '../../core/rules.js';
import type { Event } from './schemas.js';

const DEEDS = {
  'draw-offered': 'offers a draw',
  'draw-accepted': 'accepts the draw',
  'draw-declined': 'declines the draw',
  resigned: 'resigns',
  'timed-out': 'runs out of time',
} as const;

const GROUNDS = {
  repetition: 'threefold repetition',
  'fifty-moves': 'the fifty-move rule',
} as const;

export const notation: Notation<Event> = {
  describe(event, names) {
    const name = names[event.seat];
    if (event.type === 'moved')
      return [`${event.number}${event.seat === 0 ? '.' : '...'} ${event.san} (${name})`];
    if (event.type === 'draw-claimed') return [`${name} claims a draw by ${GROUNDS[event.reason]}`];
    return [`${name} ${DEEDS[event.type]}`];
  },
  csv: {
    columns: ['event', 'move', 'san', 'uci'],
    cells([event]) {
      if (event?.type === 'moved') return [event.type, event.number, event.san, event.notation];
      return [event?.type ?? null, null, null, null];
    },
  },
};
