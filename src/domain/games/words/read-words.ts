// Finds the words in a word list or a book. docs/dictionaries.md has the rules.
import { definedWords } from './glossary.js';

const PLAYABLE = /^[A-Z]{2,15}$/;

// Letters and digits, with the apostrophes and hyphens that stand between them. U+FFFD stands for
// a letter that could not be decoded, and must not split its word into two others.
const TOKEN = /[\p{L}\p{N}\uFFFD]+(?:['-][\p{L}\p{N}\uFFFD]+)*/gu;

const LIGATURES: Readonly<Record<string, string>> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L' };

/** As tiles spell it: in upper case, with no accents, and one kind of apostrophe and hyphen. */
export const plainLetters = (text: string): string =>
  text
    .replace(/[‘’ʼ´`]/g, "'")
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toUpperCase()
    .replace(/[ÆŒØŁ]/g, (letter) => LIGATURES[letter] ?? letter)
    .replaceAll('\u2010', '-');

export const isPlayable = (word: string): boolean => PLAYABLE.test(word);

const tokensOf = (text: string): string[] =>
  (text.match(TOKEN) ?? []).filter((token) => /\p{L}/u.test(token));

/** What a line of a list holds before its definition or comment. It may be numbered or indented. */
const entryOf = (line: string): string => /^[^\p{L}#]*[^\t#]*/u.exec(line)?.[0] ?? '';

const isOneWord = (entry: string): boolean => tokensOf(entry).length === 1;
const isBareWord = (entry: string): boolean => isOneWord(entry) && !/\d|:\s*$/.test(entry);
const hasNoPhrase = (entry: string): boolean =>
  entry.split(/[,;|]/).every((cell) => tokensOf(cell).length <= 1);

// Neighbouring parts of these match no character in common, or a long file takes quadratic time.
const UNDERLINED_TITLE = /^\s*\S.*\n[=-]{3,} *\n/;
const COLUMN_NAMES = /^[^\w\n]*WORDS?[^\w\n\t,;]*[\t,;][^\w\n]*(?:DEFINITION|MEANING)S?\b.*/m;

/** For a spreadsheet of words and definitions. Prose seldom opens line after line that way. */
function headwords(entries: readonly string[]): string[] | null {
  const heads = entries.map((entry) => entry.split(/[,;|]/, 1).join()).filter(isOneWord);
  return heads.length >= Math.max(3, entries.length * 0.75) ? heads.flatMap(tokensOf) : null;
}

/** Null for a text that is no list, because most of it is in phrases. */
function listedTokens(text: string): string[] | null {
  const entries = text
    .replace(UNDERLINED_TITLE, '')
    .replace(COLUMN_NAMES, '')
    .split('\n')
    .map(entryOf)
    .filter((entry) => /\p{L}/u.test(entry));
  const holdsForMost = (test: (entry: string) => boolean): boolean =>
    entries.filter(test).length * 2 >= entries.length;

  // The heading is whatever comes before the first line that looks like most of the others.
  const isTypical = [isBareWord, isOneWord, hasNoPhrase].find(holdsForMost);
  if (isTypical === undefined) return headwords(entries);
  return entries.slice(entries.findIndex(isTypical)).filter(hasNoPhrase).flatMap(tokensOf);
}

function bookTokens(text: string): string[] {
  // Project Gutenberg puts its licence round a book, outside these two marks.
  const [, body = text] = text.split(/^\*{3} ?(?:START|END) OF TH.*$/m);
  const unbroken = body.replace(/(?<=\p{L})-\n *(?=\p{L})/gu, '');
  return tokensOf(unbroken.replaceAll('-', ' '));
}

function wordsIn(text: string): Set<string> {
  const written = text.replace(/^```\w*/gm, '').replace(/\r\n?|[\f\u0085\u2028\u2029]/g, '\n');
  const plain = plainLetters(written);
  const tokens =
    listedTokens(plain) ?? definedWords(written)?.map(plainLetters) ?? bookTokens(plain);
  return new Set(tokens.map((token) => token.replace(/'S$/, '')).filter(isPlayable));
}

/** Null for a file that is not plain text. */
export const readWords = (text: string): Set<string> | null =>
  text.includes('\0') || text.startsWith('%PDF-') ? null : wordsIn(text);
