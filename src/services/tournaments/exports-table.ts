// The cross-table's columns: the standings, and then the results by opponent or by round.
import type { CrossTableCell, CrossTableRow } from '../../domain/tournaments/cross-table.js';
import type { Format } from '../../domain/tournaments/tournament.js';
import type { StandingView } from './views.js';

type Row = Pick<CrossTableRow, 'rounds'> & StandingView;

type Column = readonly [title: string, cell: (row: Row) => unknown];

type Table = Readonly<{ titles: string[]; rowOf: (row: Row) => unknown[] }>;

const STANDING_COLUMNS: readonly Column[] = [
  ['rank', ({ rank }) => rank],
  ['entrant', ({ entrant }) => entrant],
  ['name', ({ player }) => player.name],
  ['status', ({ status }) => status],
  ['points', ({ points }) => points],
  ['won', ({ won }) => won],
  ['drawn', ({ drawn }) => drawn],
  ['lost', ({ lost }) => lost],
  ['buchholz', ({ buchholz }) => buchholz],
  ['sonnebornBerger', ({ sonnebornBerger }) => sonnebornBerger],
];

/** Blank until a game of the pairing has been scored, so that a sheet does not read a loss. */
const pointsIn = (cell: CrossTableCell | null | undefined): number | null =>
  cell && (cell.isDecided || cell.points + cell.opponentPoints > 0) ? cell.points : null;

const byOpponent = (rows: readonly Row[]): Table => ({
  // The number comes first, because two entrants can have one name.
  titles: rows.map(({ entrant, player }) => `vs ${entrant} ${player.name}`),
  rowOf({ rounds }) {
    const met = new Map(rounds.map((cell) => [cell?.opponent, cell]));
    return rows.map(({ entrant }) => pointsIn(met.get(entrant)));
  },
});

// Two columns for a round, because a spreadsheet takes a cell such as "3-1" for a date.
const byRound = ([first]: readonly Row[]): Table => ({
  titles: (first?.rounds ?? []).flatMap((_, index) => [
    `opponent${index + 1}`,
    `points${index + 1}`,
  ]),
  rowOf: ({ rounds }) =>
    rounds.flatMap((cell) => [cell && (cell.opponent ?? 'bye'), pointsIn(cell)]),
});

export function crossTableColumns(format: Format, rows: readonly Row[]): Table {
  const results = format === 'round-robin' ? byOpponent(rows) : byRound(rows);
  return {
    titles: [...STANDING_COLUMNS.map(([title]) => title), ...results.titles],
    rowOf: (row) => [...STANDING_COLUMNS.map(([, cell]) => cell(row)), ...results.rowOf(row)],
  };
}
