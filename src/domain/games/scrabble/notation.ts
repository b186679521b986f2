import type { Cell, Notation } from '../../core/rules.js';
import { coordinatesOf } from './board.js';
import type { Event, Exchanged, Played, RacksCounted } from './events.js';

type Names = readonly string[];

const totals = (scores: readonly number[], names: Names): string =>
  `Scores: ${scores.map((score, seat) => `${names[seat]} ${score}`).join(', ')}`;

const breakdown = ({ words, bonus }: Played): string =>
  [
    ...words.map(({ word, score }) => `${word} ${score}`),
    ...(bonus > 0 ? [`bonus ${bonus}`] : []),
  ].join(' + ');

const playLine = (event: Played, names: Names): string =>
  `${names[event.seat]} plays ${event.word} at ${coordinatesOf(event, event.direction)} ` +
  `for ${event.score} (${breakdown(event)})`;

const givenBack = ({ count, tiles }: Exchanged): string =>
  `${count} ${count === 1 ? 'tile' : 'tiles'}${tiles === null ? '' : ` (${tiles})`}`;

function endLines({ wentOut, racks, adjustments, scores }: RacksCounted, names: Names): string[] {
  const cause =
    wentOut === null
      ? 'Six scoreless turns end the game'
      : `${names[wentOut]} goes out and gains ${adjustments[wentOut]}`;
  const losses = racks.flatMap((rack, seat) =>
    rack === '' ? [] : [`${names[seat]} loses ${Math.abs(adjustments[seat] ?? 0)} for ${rack}`],
  );
  return [cause, ...losses, totals(scores, names)];
}

function lines(event: Event, names: Names): string[] {
  if (event.type === 'dealt') return [];
  if (event.type === 'racks-counted') return endLines(event, names);
  if (event.type === 'played') return [playLine(event, names), totals(event.scores, names)];
  if (event.type === 'exchanged') return [`${names[event.seat]} exchanges ${givenBack(event)}`];
  return [`${names[event.seat]} ${event.type === 'passed' ? 'passes' : 'resigns'}`];
}

const COLUMNS = ['action', 'rack', 'square', 'word', 'words', 'score', 'total', 'final'] as const;
type Row = Partial<Record<(typeof COLUMNS)[number], Cell>>;

function rowOf(event: Event): Row {
  if (event.type === 'dealt') return {};
  if (event.type === 'racks-counted') return { final: event.scores.join(' ') };
  if (event.type === 'resigned') return { action: event.type };
  const turn = { action: event.type, rack: event.rack, score: 0, total: event.scores[event.seat] };
  if (event.type !== 'played') return turn;
  const square = coordinatesOf(event, event.direction);
  return { ...turn, square, word: event.word, words: breakdown(event), score: event.score };
}

export const notation: Notation<Event> = {
  describe: lines,
  csv: {
    columns: COLUMNS,
    cells(events) {
      const rows = events.map(rowOf);
      return COLUMNS.map((column) => rows.find((row) => column in row)?.[column] ?? null);
    },
  },
};
