// Cuts PGN into tokens, in time that grows with its length whatever it holds.
import type { PgnResult } from './results.js';

export type Token = Readonly<{ line: number }> & Meaning;

type Meaning =
  | Readonly<{ kind: 'tag'; name: string; value: string }>
  | Readonly<{ kind: 'unquoted-tag'; name: string; value: string; text: string }>
  | Readonly<{ kind: 'result'; result: PgnResult }>
  /** "0-0" is castling, and also the result of a game that both sides forfeit. */
  | Readonly<{ kind: 'move'; text: string; mayBeForfeit: boolean }>
  | Readonly<{ kind: 'number' | 'word' | 'broken-tag'; text: string }>
  | Readonly<{ kind: 'variation-start' | 'variation-end' | 'unclosed-comment' | 'filler' }>;

type Pattern = readonly [RegExp, (match: RegExpExecArray) => Meaning];

// Word processors turn hyphens into dashes.
const DASH = '[-\\u2010-\\u2015\\u2212]';
const PIECES = 'KQRBN';
const FIGURINES = '♔♕♖♗♘♚♛♜♝♞';

const CASTLING = `[O0o]${DASH}[O0o](?:${DASH}[O0o](?!${DASH}1))?`;
const PIECE_MOVE = `[${PIECES}${FIGURINES}][a-h]?[1-8]?[-x:]?[a-h][1-8]`;
const PROMOTION = `=[QRBNqrbn${FIGURINES}]|(?<=[18])[QRBNqrbn${FIGURINES}](?![a-hx1-8])`;
const PAWN_MOVE = `(?:[a-h][1-8]?[-x:]?)?[a-h][1-8](?:${PROMOTION})?`;
// `curl -d` drops a file's line breaks, so the next token may follow with no space.
const MOVE_END = `(?![\\p{L}\\d])|\\d{1,4}\\.|[01]-[01]|1/2|[${PIECES}O][a-hx1-8-]|[a-h][1-8x]|e\\.?p`;

const HALF = '(?:1/2|½|0\\.5)';
const ZERO_ZERO = new RegExp(`^0${DASH}0$`, 'u');

const sticky = (source: string): RegExp => new RegExp(source, 'uy');
const filler = (): Meaning => ({ kind: 'filler' });
const resultOf = (result: PgnResult) => (): Meaning => ({ kind: 'result', result });

const tagOf = ([, name = '', value = '']: RegExpExecArray): Meaning => ({
  kind: 'tag',
  name,
  value: value.replace(/\\(["\\])/g, '$1'),
});

const unquotedTagOf = ([text, name = '', value = '']: RegExpExecArray): Meaning => ({
  kind: 'unquoted-tag',
  name,
  value: value.trim().replace(/^["'‘](.*?)["'’]?$|^([^"]*)"$/, '$1$2'),
  text,
});

const plainMove = (text: string): string =>
  text
    .replace(/[♔-♞]/gu, (figurine) => PIECES.charAt(FIGURINES.indexOf(figurine) % PIECES.length))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[0o]/g, 'O')
    .replace(':', 'x');

/** The first that matches counts. */
const PATTERNS: readonly Pattern[] = [
  // A byte-order mark counts as a space, also where files were joined. DOS ends a file with 1A.
  // oxlint-disable-next-line no-control-regex
  [/[\s\0\x1a\u200b]+/y, filler],
  [
    sticky(`(?:${CASTLING}|${PIECE_MOVE}|${PAWN_MOVE})(?=${MOVE_END})`),
    ([text]) => ({ kind: 'move', text: plainMove(text), mayBeForfeit: ZERO_ZERO.test(text) }),
  ],
  // A half point for one side alone is neither a win nor a draw.
  [sticky(`0 ?${DASH} ?${HALF}|${HALF} ?${DASH} ?0(?![.,]5)`), resultOf('*')],
  [sticky(`1 ?${DASH} ?0(?!${DASH}0)|1:0`), resultOf('1-0')],
  [sticky(`0 ?${DASH} ?1|0:1`), resultOf('0-1')],
  [sticky(`${HALF} ?(?:${DASH}|:) ?${HALF}|1/2|½`), resultOf('1/2-1/2')],
  [/\*/y, resultOf('*')],
  // A null move must not pass for a number or an annotation.
  [/0000(?![\d.])|--(?![-+])/y, ([text]) => ({ kind: 'word', text })],
  [/\d+[.…]*/y, ([text]) => ({ kind: 'number', text })],
  [/\[\s{0,9}([\w+#=:-]{1,255})\s{0,9}"((?:[^"\\\r\n]|\\.){0,4096})"\s{0,9}\]/y, tagOf],
  // Many programs escape nothing, and editors curl quotes.
  [/\[ {0,9}([\w+#=:-]{1,255})\s{0,9}["“„](.{0,512}?)["”“] {0,9}\]/y, tagOf],
  // Within a line, such as "[White resigns]", brackets without quotes are no tag.
  [
    /(?<=(?:^|[\r\n\]\ufeff])[ \t]{0,9})\[([A-Za-z]\w{0,39}):?([ \t][^\]\r\n]{0,512})?\]/y,
    unquotedTagOf,
  ],
  [/\[[A-Za-z][^\]\r\n]*\]?/y, ([text]) => ({ kind: 'broken-tag', text })],
  [/\(=\)|\(ep\)/y, filler],
  [/\(/y, () => ({ kind: 'variation-start' })],
  [/\)/y, () => ({ kind: 'variation-end' })],
  // Comments to the end of the line, escaped lines, numbered glyphs, and en passant.
  [/;.*|(?<![^\r\n\ufeff])%.*|\$\d+|e\.?p\b\.?/y, filler],
  // Checks, annotations and evaluations, such as +, !?, +/- and ±.
  [/[-+#!?=/~.,…†‡‼⁇⁈⁉±∓⩱⩲∞□→↑⇆–−]+|N(?![\p{L}\d])/uy, filler],
  [/[^\s(){;[]+|[^]/y, ([text]) => ({ kind: 'word', text })],
];

const BRACE_OR_GAME =
  /\}|[\r\n](?=\[Event ")|(?:\n\r?\n|\r\r)(?=\[\w{1,255} "[^\r\n]{0,512}"\])|$/g;
const BRACE = /[{}]|$/g;
const ENDS_IN_RESULT = /(?:1-0|0-1|1\/2|\*)$/;

function indexOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.exec(text)?.index ?? text.length;
}

/**
 * A comment that runs into tags either quotes a game, or was left open and must not swallow the next.
 * It was left open if its own game's result is inside it, or if the next brace does not close it.
 */
function commentAt(text: string, start: number): Readonly<{ meaning: Meaning; end: number }> {
  const stop = indexOf(BRACE_OR_GAME, text, start);
  const mayQuote = text[stop] !== '}' && !ENDS_IN_RESULT.test(text.slice(start, stop).trimEnd());
  const brace = mayQuote ? indexOf(BRACE, text, stop) : stop;
  return text[brace] === '}'
    ? { meaning: filler(), end: brace + 1 }
    : { meaning: { kind: 'unclosed-comment' }, end: stop };
}

function tokenAt(text: string, start: number): Readonly<{ meaning: Meaning; end: number }> {
  if (text[start] === '{') return commentAt(text, start);
  for (const [pattern, meaningOf] of PATTERNS) {
    pattern.lastIndex = start;
    const match = pattern.exec(text);
    if (match !== null) return { meaning: meaningOf(match), end: pattern.lastIndex };
  }
  throw new Error('The last pattern matches any character.');
}

export function* tokensOf(text: string): Generator<Token, void> {
  let line = 1;
  let position = 0;
  while (position < text.length) {
    const { meaning, end } = tokenAt(text, position);
    yield { line, ...meaning };
    for (; position < end; position += 1) {
      const character = text[position];
      if (character === '\n' || (character === '\r' && text[position + 1] !== '\n')) line += 1;
    }
  }
}
