// The cross-table as CSV.
import type { CrossTableCell, CrossTableRow } from '../../domain/tournaments/cross-table.js';
import type { Format } from '../../domain/tournaments/tournament.js';
import { csvFile } from '../archive/csv.js';
import type { StandingView } from './views.js';

type Row = Pick<CrossTableRow, 'rounds'> & StandingView;

type Column = readonly [title: string, cell: (row: Row) => unknown];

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

function opponentColumns(rows: readonly Row[]): Column[] {
  const met = new Map(
    rows.map((row) => [row, new Map(row.rounds.map((cell) => [cell?.opponent, cell]))]),
  );
  // The number comes first, because two entrants can have one name.
  return rows.map(({ entrant, player }) => [
    `vs ${entrant} ${player.name}`,
    (row) => pointsIn(met.get(row)?.get(entrant)),
  ]);
}

// Separate columns, because a spreadsheet takes a cell such as "3-1" for a date.
const roundColumns = (index: number): Column[] => [
  [`opponent${index + 1}`, ({ rounds }) => rounds[index] && (rounds[index].opponent ?? 'bye')],
  [`points${index + 1}`, ({ rounds }) => pointsIn(rounds[index])],
];

/** A round robin has a column for each opponent, and the other formats two for each round. */
export function crossTableCsv(format: Format, rows: readonly Row[]): string {
  const columns = [
    ...STANDING_COLUMNS,
    ...(format === 'round-robin'
      ? opponentColumns(rows)
      : (rows[0]?.rounds ?? []).flatMap((_, index) => roundColumns(index))),
  ];
  return csvFile([
    columns.map(([title]) => title),
    ...rows.map((row) => columns.map(([, cell]) => cell(row))),
  ]);
}
