import { forfeitLine } from '../in-a-row/course.js';
import type { Notation } from '../../core/rules.js';
import type { Event } from './schemas.js';

export const notation: Notation<Event> = {
  describe(event, names) {
    if (event.type === 'set-up') return [`Already dropped in columns ${event.columns.join(' ')}`];
    if (event.type !== 'dropped') return [forfeitLine(event, names)];
    return [`${names[event.seat]} drops a disc in column ${event.column}`];
  },
  csv: {
    columns: ['column', 'row'],
    cells(events) {
      const dropped = events.find((event) => event.type === 'dropped');
      return dropped ? [dropped.column, dropped.row] : [null, null];
    },
  },
};
