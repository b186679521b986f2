// Imports the games that a definition's `fileFormat.read` finds, by playing their moves.
import { z } from 'zod';
import type { FiledGame } from './define-game.js';
import type { Fault, FileFormat, RecordedGame, Replayed, Steps } from './file-format.js';
import { isOver, type Change } from './game.js';
import { noResult } from './outcome.js';
import { nameKey, nameSchema } from './player.js';
import { RulesFault, thrownText } from './rules-fault.js';
import { isRefusal, type Rules } from './rules.js';
import { withOutcome } from './entries.js';
import { play } from './turns.js';

/** A game is one commit, which others wait behind. The longest tournament game of chess had 538. */
export const MAX_IMPORTED_MOVES = 2_000;

const firstIssue = ({ issues: [issue] }: z.ZodError): string =>
  [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');

function* replay(rules: Rules, created: Change, filed: FiledGame): Steps<Replayed | Fault> {
  const { moves, line = 1 } = filed;
  const context = { at: created.game.createdAt, entropy: null };
  const entries = [...created.entries];
  let { game } = created;
  for (const [index, { seat, move: written }] of moves.entries()) {
    const move = rules.schemas.move.safeParse(written);
    if (!move.success)
      return { line, fault: `Move ${index + 1} is no move. ${firstIssue(move.error)}` };
    const change = play(rules, game, { seat, move: move.data }, context);
    if (isRefusal(change))
      return { line, fault: `Move ${index + 1} cannot be played. ${change.detail}` };
    ({ game } = change);
    entries.push(...change.entries);
    yield;
  }
  const change = { game, entries };
  const unfinished = noResult(game.players.length, 'unfinished');
  return { change: isOver(game) ? change : withOutcome(change, unfinished), warnings: [] };
}

function recordedGameOf(rules: Rules, filed: FiledGame): RecordedGame {
  const { line = 1 } = filed;
  const { min, max } = rules.seats;
  const names = z.array(nameSchema).min(min).max(max).safeParse(filed.names);
  if (!names.success) return { line, fault: `Its players cannot sit. ${firstIssue(names.error)}` };
  if (new Set(names.data.map(nameKey)).size < names.data.length)
    return { line, fault: 'Each of its players needs a different name.' };
  if (filed.moves.length > MAX_IMPORTED_MOVES)
    return { line, fault: `It has more than ${MAX_IMPORTED_MOVES} moves.` };

  const options = rules.schemas.options.safeParse(filed.options ?? {});
  const misfit = options.success
    ? rules.optionsError?.(options.data, names.data.length)?.message
    : firstIssue(options.error);
  if (misfit !== undefined) return { line, fault: `Its options cannot be played. ${misfit}` };
  return {
    line,
    names: names.data,
    options: options.data,
    replay: (created) => replay(rules, created, filed),
  };
}

/** `rules` is asked for late, because it holds the reader. What `read` throws is the file's fault. */
export const readerOf = (
  rules: () => Rules,
  read: (text: string) => readonly FiledGame[],
): FileFormat['read'] =>
  function* (text, maxGames) {
    let found: readonly FiledGame[];
    try {
      found = read(text);
    } catch (error) {
      if (error instanceof RulesFault) throw error;
      return [{ line: 1, fault: `The file cannot be read: ${thrownText(error)}.` }];
    }
    const games: RecordedGame[] = [];
    for (const filed of found.slice(0, maxGames + 1)) {
      games.push(recordedGameOf(rules(), filed));
      yield;
    }
    return games;
  };
