// The standings as text.
import type { Standing, Standings, Tournament } from '../../client/index.js';
import { withoutControls } from '../../domain/core/text.js';

type Column = readonly [heading: string, figureOf: (standing: Standing) => number];

const RESULTS: readonly Column[] = [
  ['Rank', ({ rank }) => rank],
  ['Points', ({ points }) => points],
  ['Won', ({ won }) => won],
  ['Drawn', ({ drawn }) => drawn],
  ['Lost', ({ lost }) => lost],
];

const TIE_BREAKS: readonly Column[] = [
  ['Buchholz', ({ buchholz }) => buchholz],
  ['S-B', ({ sonnebornBerger }) => sonnebornBerger],
];

/** All figures of a column have as many decimals as the one that needs most. */
function cellsOf([heading, figureOf]: Column, standings: readonly Standing[]): string[] {
  const figures = standings.map(figureOf);
  const decimals = [0, 1].find((count) => figures.every((x) => (x * 10 ** count) % 1 === 0)) ?? 2;
  const cells = [heading, ...figures.map((figure) => figure.toFixed(decimals))];
  const width = Math.max(...cells.map((cell) => cell.length));
  return cells.map((cell) => cell.padStart(width));
}

function nameOf({ player, status }: Standing): string {
  const notes = [player.program && 'program', status === 'withdrawn' && status].filter(Boolean);
  return notes.length === 0 ? player.name : `${player.name} (${notes.join(', ')})`;
}

function eloLine({ items, elo }: Standings): string | null {
  // The server's difference is that of the earlier entrant over the later one.
  const [first, second] = items.toSorted((a, b) => a.entrant - b.entrant);
  if (items.length !== 2 || first === undefined || second === undefined) return null;
  if (first.won + first.drawn + first.lost < 2) return null;
  if (elo === null)
    return 'There is no Elo difference unless both have scored in games that were played.';
  const [ahead, behind] = elo.difference < 0 ? [second, first] : [first, second];
  const interval =
    elo.margin === null
      ? '(too few games, or too alike, for an interval)'
      : `± ${elo.margin.toFixed(2)} (95%)`;
  const difference = Math.abs(elo.difference).toFixed(2);
  return `Elo difference: ${difference} ${interval}, ${ahead.player.name} over ${behind.player.name}`;
}

/**
 * Names come last. Terminals disagree on the width of emoji and of many scripts, and a name that
 * runs from right to left would draw the figures after it to its other side.
 */
export function tableLines(format: Tournament['format'], standings: Standings): string[] {
  const { items } = standings;
  const hasTieBreaks = format !== 'knockout' && items.length > 2;
  const columns = [...RESULTS, ...(hasTieBreaks ? TIE_BREAKS : [])].map((column) =>
    cellsOf(column, items),
  );
  const rows = ['Name', ...items.map(nameOf)].map((name, row) =>
    [...columns.map((cells) => cells[row]), name].join('  '),
  );
  const elo = eloLine(standings);
  return [...rows, ...(elo === null ? [] : ['', elo])].map(withoutControls);
}
