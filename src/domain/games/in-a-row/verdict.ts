// How a move leaves its maker, as a number and in words.
import { markFor, type Judgement, type Line, type Mark, type Proof } from '../../core/engine.js';
import type { Tagged } from '../../core/rules.js';

export type Standing = Readonly<{
  /** With perfect play, if that is proved. */
  result: Proof | null;
  /** The moves that the winner needs, counting this one if it is theirs. */
  moves: number | null;
  /** Without a result: a guess, from −1 to 1. */
  guess: number;
}>;

/** Any proved win counts for more than any guess, and a quick win for more than a slow one. */
export const SURE = 0.6;
const GUESS_WEIGHT = 0.5;
/** Between two wins or two losses, a difference is worth a remark only if the end is this near. */
const NEAR_MOVES = 2;

function evaluationOf({ result, moves, guess }: Standing): number {
  if (result === 'draw') return 0;
  if (result === 'no-loss') return evaluationOf({ result: null, moves, guess: Math.max(guess, 0) });
  const size = moves === null ? SURE : SURE + (1 - SURE) / moves;
  const evaluation = result === null ? guess * GUESS_WEIGHT : result === 'win' ? size : -size;
  return Math.round(evaluation * 100) / 100 + 0;
}

function verdictOf({ result, moves, guess }: Standing): string {
  if (result === 'draw') return 'draws';
  if (result === 'no-loss') return 'at least draws';
  if (result !== null)
    return `${result === 'win' ? 'wins' : 'loses'}${moves === null ? '' : ` in ${moves}`}`;
  if (Math.abs(guess) < 0.25) return 'looks even';
  return guess > 0 ? 'looks better' : 'looks worse';
}

export const winsIn = (moves: number | null): string =>
  moves === null ? 'win' : `win in ${moves} moves`;

/** Such as "the 2nd and 6th columns". */
export const inWords = (names: readonly string[], noun: string): string =>
  names.length > 1
    ? `the ${names.slice(0, -1).join(', ')} and ${names.at(-1)} ${noun}s`
    : `the ${names.join('')} ${noun}`;

function markOf(played: Standing, best: Standing): Mark | null {
  const loss = evaluationOf(best) - evaluationOf(played);
  if (loss <= 0) return null;
  if (played.result === null || played.result !== best.result) return markFor(loss);
  const nearest = played.result === 'win' ? best.moves : played.moves;
  return nearest !== null && nearest <= NEAR_MOVES ? 'inaccuracy' : null;
}

function consequenceOf(played: Standing, best: Standing): string {
  if (played.result === null)
    return best.result === 'win' ? 'It lets a forced win slip.' : 'It weakens your position.';
  if (played.result === best.result)
    return played.result === 'win'
      ? 'You still win, but more slowly.'
      : 'The game was lost already, but you could have held out longer.';
  if (played.result === 'draw') return 'It turns a won game into a draw.';
  const ending = `your opponent can ${played.moves === 1 ? 'win at once' : winsIn(played.moves)}`;
  return best.result === 'win' ? `You had a forced win, and now ${ending}.` : `Now ${ending}.`;
}

type Candidate<Move> = Readonly<{ move: Move; standing: Standing }>;

const lineOf = <Move extends Tagged>({ move, standing }: Candidate<Move>): Line<Move> => ({
  move,
  evaluation: evaluationOf(standing),
  verdict: verdictOf(standing),
});

/**
 * `fault` says what is wrong with the move played, `merit` what the other one does, and `before` what
 * is proved of the position that both start from.
 */
export function judgementOf<Move extends Tagged>(
  played: Candidate<Move>,
  other: Candidate<Move>,
  {
    fault,
    merit,
    before,
  }: Readonly<{ fault: string | null; merit: string | null; before: Proof | null }>,
): Judgement<Move> {
  const best = evaluationOf(other.standing) > evaluationOf(played.standing) ? other : played;
  const mark = markOf(played.standing, best.standing);
  const sentences = [fault, consequenceOf(played.standing, best.standing), merit];
  const comment = mark && sentences.filter((sentence) => sentence !== null).join(' ');
  const proof = { before, after: played.standing.result };
  return { played: lineOf(played), best: lineOf(best), mark, comment, proof };
}
