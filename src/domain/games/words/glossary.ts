// Recognises a word list whose definitions follow a space, and which would otherwise pass for a book.

/** `head` is the word that opens a line, and `rest` what follows it. */
type Line = Readonly<{ head: string; rest: string }>;

const LINE = /^[^\p{L}#]*(\p{L}[\p{L}\p{M}\p{N}\uFFFD'’-]*)(.*)/u;
const DEFINITION_MARK = /^(?::\s|\s+[-–—=:]\s|\s+[([])/;

// Fewer lines of prose could be in alphabetical order by chance.
const MIN_SORTED_LINES = 8;

const isMost = (count: number, all: number): boolean => count >= all * 0.75;

const precedes = (one: string, other: string): boolean => one.toUpperCase() <= other.toUpperCase();

const isAlphabetical = (words: readonly string[]): boolean =>
  words.every((word, index) => precedes(words[index - 1] ?? '', word));

function linesOf(text: string): Line[] {
  return text.split('\n').flatMap((line) => {
    const [, head, rest = ''] = LINE.exec(line) ?? [];
    return head === undefined ? [] : [{ head, rest }];
  });
}

/** As in `CAT a pet`, `cat: a pet`, `cat - a pet` and `cat (n.) a pet`. */
const setsHeadApart = ({ head, rest }: Line): boolean =>
  DEFINITION_MARK.test(rest) || (/^[\p{Lu}\p{M}]{2,}$/u.test(head) && /\p{Ll}/u.test(rest));

function markedHeads(lines: readonly Line[]): string[] | null {
  const entries = lines.filter((line) => setsHeadApart(line) || !/\p{L}/u.test(line.rest));
  const heads = entries.map(({ head }) => head);
  // A play also sets a word apart on each line, but the same few again and again.
  const isVaried = new Set(heads).size * 2 > heads.length;
  return heads.length > 1 && isVaried && isMost(heads.length, lines.length) ? heads : null;
}

function sortedHeads(all: readonly Line[]): string[] | null {
  const inOrder = all.map(({ head }, index) => precedes(head, all[index + 1]?.head ?? head));
  // What comes before the order begins is a title.
  const lines = all.slice(inOrder.indexOf(true));
  const heads = lines.map(({ head }) => head);
  const isSorted = inOrder.filter(Boolean).length >= lines.length * 0.9;
  if (lines.length < MIN_SORTED_LINES || !isSorted) return null;
  if (!isMost(new Set(heads).size, lines.length)) return null;

  // A sorted list with several words on a line is also in order along the line.
  const defined = lines.filter(
    ({ head, rest }) => !isAlphabetical([head, ...(rest.match(/\p{L}+/gu) ?? [])]),
  );
  return defined.length * 2 > lines.length ? heads : null;
}

/** The words that a glossary defines, as written. Null for any other text. */
export function definedWords(text: string): string[] | null {
  const lines = linesOf(text);
  return markedHeads(lines) ?? sortedHeads(lines);
}
