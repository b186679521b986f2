// How any value looks in a cell.
import { isRecord } from '../../schema-form/json-schema.js';
import { valueText } from '../../value-text.js';

/** `short` is for a small cell, `text` for a larger one, and `words` for a screen reader. */
type CellLook = Readonly<{ short: string; text: string; words: string; tint?: number }>;

const BLANKS: readonly unknown[] = [null, false, '', ' ', '.', 'empty'];
const TINTS = 6;
const MOST_LETTERS = 5;

function textOf(value: unknown): string {
  if (value === true) return '●';
  if (!isRecord(value)) return valueText(value);
  return Object.entries(value)
    .filter(([, field]) => !BLANKS.includes(field))
    .map(([key, field]) => (field === true ? key : valueText(field)))
    .join(' ');
}

/** By the value alone, so that it keeps its colour all game. An object takes that of its first field. */
function tintOf(value: unknown): number {
  if (isRecord(value)) return tintOf(value.seat ?? value.owner ?? Object.values(value)[0]);
  if (typeof value === 'number') return Math.abs(Math.trunc(value)) % TINTS;
  return (
    Array.from(valueText(value)).reduce(
      (sum, letter) => (sum * 5 + (letter.codePointAt(0) ?? 0)) % 97,
      0,
    ) % TINTS
  );
}

/** In a grid without blanks, 0 most likely stands for one, so it gets no colour. */
export function looksOf(rows: readonly (readonly unknown[])[]): CellLook[][] {
  const hasBlanks = rows.some((row) => row.some((value) => BLANKS.includes(value)));
  return rows.map((row) =>
    row.map((value) => {
      const letters = BLANKS.includes(value) ? [] : Array.from(textOf(value));
      if (letters.length === 0) return { short: '', text: '', words: 'empty' };
      const text =
        letters.length > MOST_LETTERS && typeof value !== 'number'
          ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…`
          : letters.join('');
      return {
        short: letters.length > 2 && typeof value !== 'number' ? (letters[0] ?? '') : text,
        text,
        words: valueText(value),
        tint: value === 0 && !hasBlanks ? undefined : tintOf(value),
      };
    }),
  );
}
