export const discName = (seat: number): string => (seat === 0 ? 'star' : 'ring');

/** A column for a screen reader. `cells` are from the top, and are told from the bottom. */
export function columnLabel(column: number, cells: readonly (number | null)[]): string {
  const discs = cells.filter((seat) => seat !== null).map(discName);
  return `Column ${column}: ${discs.toReversed().join(', ') || 'empty'}`;
}
