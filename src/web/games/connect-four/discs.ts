export const discName = (seat: number): string => (seat === 0 ? 'star' : 'ring');

/** People count columns from 1, and the API from 0. */
export const columnName = (column: number): string => `Column ${column + 1}`;

/** A column for a screen reader. `cells` are from the top, and are told from the bottom. */
export function columnLabel(column: number, cells: readonly (number | null)[]): string {
  const discs = cells.filter((seat) => seat !== null).map(discName);
  return `${columnName(column)}: ${discs.toReversed().join(', ') || 'empty'}`;
}
