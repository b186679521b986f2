import { forfeitLine } from '../in-a-row/course.js';
import type { Notation } from '../../core/rules.js';
import { PLACES, symbolOf } from './board.js';
import type { Event } from './schemas.js';

export const notation: Notation<Event> = {
  describe(event, names) {
    if (event.type === 'set-up') return [`Already marked, X first: ${event.cells.join(' ')}`];
    if (event.type !== 'marked') return [forfeitLine(event, names)];
    const { seat, cell } = event;
    return [`${names[seat]} puts ${symbolOf(seat)} in cell ${cell} (${PLACES[cell]})`];
  },
  csv: {
    columns: ['mark', 'cell'],
    cells(events) {
      const marked = events.find((event) => event.type === 'marked');
      return marked ? [symbolOf(marked.seat), marked.cell] : [null, null];
    },
  },
};
