// Finds the games in a PGN file, and the main line of each. Whether it is legal is not asked here.
import type { PgnResult } from './results.js';
import { tokensOf, type Token } from './tokens.js';

/** What is wrong with a game, and on which line of its file. */
export type Fault = Readonly<{ line: number; fault: string }>;

export type WrittenMove = Readonly<{ line: number; notation: string }>;

export type WrittenGame = Readonly<{
  line: number;
  tags: ReadonlyMap<string, string>;
  moves: readonly WrittenMove[];
  /** The result after the moves, if there is one. */
  result: PgnResult | null;
  fault: Fault | null;
}>;

/** Work that stops often, so that whoever runs it can let other work in. */
export type Steps<Result> = Generator<void, Result>;

type Draft = {
  line: number;
  tags: Map<string, string>;
  moves: WrittenMove[];
  result: PgnResult | null;
  fault: Fault | null;
  hasMovetext: boolean;
  /** The lines on which the variations that are still open began. */
  variations: number[];
};

const MAX_QUOTE_LENGTH = 30;

export const quoted = (text: string): string =>
  text.length > MAX_QUOTE_LENGTH
    ? `"${text.slice(0, MAX_QUOTE_LENGTH).toWellFormed()}…"`
    : `"${text}"`;

const draftAt = (line: number): Draft => ({
  line,
  tags: new Map(),
  moves: [],
  result: null,
  fault: null,
  hasMovetext: false,
  variations: [],
});

const isFirstMoveNumber = (token: Token): boolean => token.kind === 'number' && token.text === '1.';

/** Anything else between games is taken for a heading or a signature. */
const canStartGame = (token: Token): boolean =>
  ['tag', 'move', 'unclosed-comment'].includes(token.kind) ||
  isFirstMoveNumber(token) ||
  (token.kind === 'broken-tag' && token.text.includes('"'));

/** Whether `token` belongs to the next game, although this one gave no result. */
function startsNextGame({ tags, moves, hasMovetext, variations }: Draft, token: Token): boolean {
  if (token.kind !== 'tag')
    return isFirstMoveNumber(token) && moves.length > 1 && variations.length === 0;
  return hasMovetext || (['Event', 'White'].includes(token.name) && tags.has(token.name));
}

function take(draft: Draft, token: Token): void {
  const { line } = token;
  const isMainLine = draft.variations.length === 0;
  switch (token.kind) {
    case 'tag':
      draft.tags.set(token.name, token.value);
      break;
    case 'broken-tag':
      draft.fault ??= { line, fault: `${quoted(token.text)} is not a tag such as [White "Ann"].` };
      break;
    case 'move':
    case 'word':
      draft.hasMovetext = true;
      if (isMainLine) draft.moves.push({ line, notation: token.text });
      break;
    case 'result':
      if (isMainLine) draft.result = token.result;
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

function finished({ line, tags, moves, result, fault, variations: [open] }: Draft): WrittenGame {
  const unclosed =
    open === undefined
      ? null
      : { line: open, fault: 'A variation opens with "(" and is never closed.' };
  return { line, tags, moves, result, fault: fault ?? unclosed };
}

/** Stops early once it has more than `maxGames`. */
export function* readPgn(text: string, maxGames = Infinity): Steps<WrittenGame[]> {
  const games: WrittenGame[] = [];
  let draft: Draft | null = null;
  for (const token of tokensOf(text)) {
    yield;
    if (draft !== null && (draft.result !== null || startsNextGame(draft, token))) {
      if (games.push(finished(draft)) > maxGames) return games;
      draft = null;
    }
    if (draft === null && canStartGame(token)) draft = draftAt(token.line);
    if (draft !== null) take(draft, token);
  }
  return draft === null ? games : [...games, finished(draft)];
}
