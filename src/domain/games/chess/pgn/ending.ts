// How an imported game ended: the file says who won, and the board or the tags say why.
import { noResult, outcomeByMerit, type Outcome } from '../../../core/outcome.js';
import { quoted, type WrittenGame } from './read.js';
import { DOUBLE_FORFEIT, pgnResultOf, type PgnResult } from './results.js';
import { tokensOf } from './tokens.js';

type Ending = Readonly<{ outcome: Outcome; warnings: readonly string[] }>;

/** What the last position shows: the end that it brings, or the draw that could be claimed in it. */
type Board = Readonly<{ outcome: Outcome | null; claim: Outcome | null }>;

const POINTS = { '1-0': [1, 0], '0-1': [0, 1], '1/2-1/2': [0.5, 0.5] } as const;

function taggedResult({ tags }: WrittenGame): PgnResult | null {
  const tag = tags.get('Result')?.trim() ?? '';
  if (DOUBLE_FORFEIT.test(tag)) return '*';
  // Tournament programs write a win by forfeit with signs.
  if (/^\+[-/:]?-$/.test(tag)) return '1-0';
  if (/^-[-/:]?\+$/.test(tag)) return '0-1';
  const [token] = tokensOf(tag);
  return token?.kind === 'result' ? token.result : null;
}

const resultsIn = (written: WrittenGame): PgnResult[] =>
  [taggedResult(written), written.result].filter((result) => result !== null);

/** The result that the file gives, if any. The tag comes first, unless it is "*". */
export function statedResult(written: WrittenGame): PgnResult | null {
  const results = resultsIn(written);
  return results.find((result) => result !== '*') ?? results[0] ?? null;
}

/** Lichess writes "Normal" and "Time forfeit"; Chess.com writes "Ann won by resignation". */
function reasonOffBoard(result: PgnResult, termination: string, claim: Outcome | null): string {
  if (/^time forfeit$|on time$|by timeout/i.test(termination)) return 'timeout';
  if (result !== '1/2-1/2')
    return /^normal$|resignation$/i.test(termination) ? 'resigned' : 'recorded';
  if (/agreement$/i.test(termination)) return 'agreement';
  return claim?.reason ?? (/^normal$/i.test(termination) ? 'agreement' : 'recorded');
}

function outcomeOf(result: PgnResult, written: WrittenGame, { outcome, claim }: Board): Outcome {
  if (result === '*') return noResult(2, 'unfinished');
  if (result === pgnResultOf(outcome) && outcome !== null) return outcome;
  const termination = written.tags.get('Termination')?.trim() ?? '';
  return outcomeByMerit(POINTS[result], reasonOffBoard(result, termination, claim));
}

export function endingOf(written: WrittenGame, board: Board): Ending {
  const onBoard = pgnResultOf(board.outcome);
  const result = statedResult(written) ?? onBoard;

  const warnings: string[] = [];
  if (resultsIn(written).some((other) => other !== result))
    warnings.push(
      `Its Result tag says ${quoted(written.tags.get('Result') ?? '')} and its moves end in ${written.result}. ${result} is kept.`,
    );
  if (board.outcome !== null && onBoard !== result)
    warnings.push(
      `The board shows ${onBoard} (${board.outcome.reason}). The file's ${result} is kept.`,
    );
  return { outcome: outcomeOf(result, written, board), warnings };
}
