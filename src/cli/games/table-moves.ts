// At a table, a move is typed as a word, and perhaps some amounts.
import type { Move } from './console-game.js';

/** Each word's move, or null where it lacks an amount. */
export type MoveWords = Readonly<Record<string, (amounts: readonly number[]) => Move | null>>;

/** A word may be cut short, as long as only one starts like that. "raise to 1,000" is read too. */
export function readTableMove(words: MoveWords, line: string): Move | null {
  const [typed = '', ...rest] = line.toLowerCase().split(/\s+/);
  const [word, ...others] = Object.keys(words).filter((known) => known.startsWith(typed));
  const amounts = rest
    .filter((part) => part !== 'to')
    .map((part) => Number(part.replace(/,(?=\d{3}(?!\d))/g, '')));
  if (typed === '' || word === undefined || others.length > 0 || amounts.some(Number.isNaN))
    return null;
  return words[word]?.(amounts) ?? null;
}

/** Takes a line that starts with an amount to mean `word`. */
export const asBet = (word: string, line: string): string =>
  /^-?\d/.test(line) ? `${word} ${line}` : line;

/** Such as "raise 20-1000". */
export const rangeText = (
  word: string,
  { min, max }: Readonly<{ min?: number; max?: number }>,
): string => (min === max ? `${word} ${min}` : `${word} ${min}-${max}`);

export const cardsText = (cards: readonly (string | null)[] | null | undefined): string =>
  cards?.map((card) => card ?? '??').join(' ') ?? '';
