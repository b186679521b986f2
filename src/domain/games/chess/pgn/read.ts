// Finds the games in a PGN file, and the main line of each. Whether it is legal is not asked here.
import type { Fault, Steps } from '../../../core/file-format.js';
import { DOUBLE_FORFEIT, type PgnResult } from './results.js';
import { commonTagName } from './tag-names.js';
import { tokensOf, type Token } from './tokens.js';

export type WrittenMove = Readonly<{ line: number; notation: string }>;

export type WrittenGame = Readonly<{
  line: number;
  tags: ReadonlyMap<string, string>;
  moves: readonly WrittenMove[];
  /** The number that is written before the first move, if any. */
  firstNumber: number | null;
  /** The result after the moves, if there is one. */
  result: PgnResult | null;
  fault: Fault | null;
}>;

type Draft = {
  line: number;
  tags: Map<string, string>;
  /** The names in `tags` whose values had no quotes. They may be a heading, such as [Round 3]. */
  unquoted: Set<string>;
  moves: WrittenMove[];
  firstNumber: number | null;
  result: PgnResult | null;
  fault: Fault | null;
  hasMovetext: boolean;
  /** Whether the last of `moves` is a "0-0" with no number before it. */
  mayEndInForfeit: boolean;
  /** The lines on which the variations that are still open began. */
  variations: number[];
};

const MAX_QUOTE_LENGTH = 30;
/** Far more than a game keeps. Its tags are looked through in one step, which others wait behind. */
const MAX_TAGS_READ = 256;

export const quoted = (text: string): string =>
  text.length > MAX_QUOTE_LENGTH
    ? `"${text.slice(0, MAX_QUOTE_LENGTH).toWellFormed()}…"`
    : `"${text}"`;

const draftAt = (line: number): Draft => ({
  line,
  tags: new Map(),
  unquoted: new Set(),
  moves: [],
  firstNumber: null,
  result: null,
  fault: null,
  hasMovetext: false,
  mayEndInForfeit: false,
  variations: [],
});

const isFirstMoveNumber = (token: Token): boolean => token.kind === 'number' && token.text === '1.';

/** Null for a number that is too long to be a move's. */
function moveNumberIn(text: string): number | null {
  const digits = /^\d{1,4}(?!\d)/.exec(text);
  return digits && Number(digits[0]);
}

const isSurelyTag = (token: Token): token is Token & { name: string } =>
  token.kind === 'tag' ||
  (token.kind === 'unquoted-tag' && commonTagName(token.name) !== undefined);

/** Anything else between games is taken for a heading or a signature. */
const canStartGame = (token: Token): boolean =>
  ['move', 'unclosed-comment'].includes(token.kind) ||
  isSurelyTag(token) ||
  isFirstMoveNumber(token) ||
  ((token.kind === 'broken-tag' || token.kind === 'unquoted-tag') && token.text.includes('"'));

/** Whether all that has been read could be a heading in brackets. */
const mayBeHeading = ({ tags, unquoted, hasMovetext, result, fault }: Draft): boolean =>
  tags.size > 0 && unquoted.size === tags.size && !hasMovetext && !result && !fault;

/** Other tags are sometimes doubled within one game. */
const isSecondOfItsName = ({ tags, unquoted }: Draft, name: string): boolean =>
  ['Event', 'White'].includes(name) && tags.has(name) && !unquoted.has(name);

/** Whether `token` is no part of this game, although it gave no result. */
function endsGame(draft: Draft, token: Token, previous: Token | null): boolean {
  const { moves, firstNumber, hasMovetext, variations } = draft;
  if (isSurelyTag(token)) return hasMovetext || isSecondOfItsName(draft, token.name);
  if (token.kind === 'word') return mayBeHeading(draft) && previous?.kind !== 'number';
  // "1." can stand before either side's half of move 1, and some programs begin with move 0.
  const pliesUpToMoveOne = firstNumber === 0 ? 3 : 1;
  return isFirstMoveNumber(token) && moves.length > pliesUpToMoveOne && variations.length === 0;
}

function takeTag({ tags, unquoted }: Draft, token: Token & { name: string; value: string }): void {
  const common = commonTagName(token.name);
  const name = common === undefined || tags.has(common) ? token.name : common;
  if (tags.size >= MAX_TAGS_READ && name !== common && !tags.has(name)) return;
  tags.set(name, token.value);
  if (token.kind === 'tag') unquoted.delete(name);
  else unquoted.add(name);
}

function takeMove(draft: Draft, token: Token & { text: string }, previous: Token | null): void {
  draft.hasMovetext = true;
  if (draft.variations.length > 0) return;
  const number = previous?.kind === 'number' ? moveNumberIn(previous.text) : null;
  if (draft.moves.length === 0) draft.firstNumber = number;
  draft.moves.push({ line: token.line, notation: token.text });
  draft.mayEndInForfeit = token.kind === 'move' && token.mayBeForfeit && number === null;
}

const notATag = ({ line, text }: Token & { text: string }): Fault => ({
  line,
  fault: `${quoted(text)} is not a tag such as [White "Ann"].`,
});

/** `previous` is the token before, apart from spaces, comments and glyphs. */
function take(draft: Draft, token: Token, previous: Token | null): void {
  const { line } = token;
  switch (token.kind) {
    case 'tag':
      takeTag(draft, token);
      break;
    case 'unquoted-tag':
      if (draft.hasMovetext) draft.fault ??= notATag(token);
      else takeTag(draft, token);
      break;
    case 'broken-tag':
      draft.fault ??= notATag(token);
      break;
    case 'move':
    case 'word':
      takeMove(draft, token, previous);
      break;
    case 'result':
      if (draft.variations.length === 0) draft.result = token.result;
      break;
    case 'variation-start':
      draft.variations.push(line);
      break;
    case 'variation-end':
      if (draft.variations.pop() === undefined)
        draft.fault ??= { line, fault: 'A ")" closes no variation.' };
      break;
    case 'unclosed-comment':
      draft.hasMovetext = true;
      draft.fault ??= { line, fault: 'A comment opens with "{" and is never closed.' };
      break;
    case 'number':
    case 'filler':
      break;
  }
}

/** A last "0-0" is the result where the Result tag agrees, or as the whole body of a game. */
function endsInForfeit({ tags, moves, result, mayEndInForfeit }: Draft): boolean {
  if (!mayEndInForfeit || result !== null) return false;
  const isWholeBody = moves.length === 1 && !tags.has('FEN');
  return isWholeBody || DOUBLE_FORFEIT.test(tags.get('Result') ?? '');
}

function finished(draft: Draft): WrittenGame {
  const { line, tags, moves, firstNumber, result } = draft;
  const [open] = draft.variations;
  const unclosed =
    open === undefined
      ? null
      : { line: open, fault: 'A variation opens with "(" and is never closed.' };
  const game = { line, tags, moves, firstNumber, result, fault: draft.fault ?? unclosed };
  return endsInForfeit(draft) ? { ...game, moves: moves.slice(0, -1), result: '*' } : game;
}

/** Stops early once it has more than `maxGames`. */
export function* readPgn(text: string, maxGames = Infinity): Steps<WrittenGame[]> {
  const games: WrittenGame[] = [];
  let draft: Draft | null = null;
  let previous: Token | null = null;
  for (const token of tokensOf(text)) {
    yield;
    if (draft !== null && (draft.result !== null || endsGame(draft, token, previous))) {
      if (!mayBeHeading(draft) && games.push(finished(draft)) > maxGames) return games;
      draft = null;
    }
    if (draft === null && canStartGame(token)) draft = draftAt(token.line);
    if (draft !== null) take(draft, token, previous);
    if (token.kind !== 'filler') previous = token;
  }
  return draft === null || mayBeHeading(draft) ? games : [...games, finished(draft)];
}
