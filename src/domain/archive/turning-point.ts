// Where a game for two was lost, read from its review.
import type { Judgement } from '../core/engine.js';
import type { Outcome } from '../core/outcome.js';
import type { Seat } from '../core/rules.js';

export const TURNING_KINDS = [
  'losing-move',
  'at-the-latest',
  'from-the-start',
  'not-lost',
] as const;

export type TurningPoint = Readonly<{
  kind: (typeof TURNING_KINDS)[number];
  /** The loser. */
  seat: Seat;
  /** The entry of the move that is named. */
  number: number | null;
  text: string;
}>;

type JudgedMove = Judgement & Readonly<{ number: number; seat: Seat; label?: string }>;

type Loss = Readonly<{ seat: Seat; name: string; reason: string; lostAt: number }>;

const DEEDS: Readonly<Record<string, string>> = {
  resigned: 'resigned',
  timeout: 'ran out of time',
};

export const loserOf = (outcome: Outcome | null): Seat | null =>
  outcome?.result === 'win' ? outcome.places.indexOf(2) : null;

/** Whether the mover had another move that does not lose. */
const couldHold = ({ proof, mark, best }: Judgement, lostAt: number): boolean =>
  proof === undefined
    ? mark !== null && best.evaluation > lostAt
    : proof.before !== null && proof.before !== 'loss';

const wasLost = ({ proof, best }: Judgement, lostAt: number): boolean =>
  proof === undefined ? best.evaluation <= lostAt : proof.before === 'loss';

function notLostText(last: Judgement | undefined, { name, reason }: Loss): string {
  const deed = `${name} ${DEEDS[reason] ?? 'lost'}`;
  if (last === undefined) return `${deed} before any move was made.`;
  return last.proof?.after
    ? `${deed} in a position that was not lost.`
    : `${deed} in a position that the review does not find lost.`;
}

/** The loser's move after which they stayed lost. What the winner let slip before does not count. */
export function turningPointOf(moves: readonly JudgedMove[], loss: Loss): TurningPoint {
  const { seat, name, lostAt } = loss;
  const lastHope = moves.findLastIndex(
    (move) => move.played.evaluation * (move.seat === seat ? 1 : -1) > lostAt,
  );
  if (lastHope === moves.length - 1)
    return { kind: 'not-lost', seat, number: null, text: notLostText(moves.at(-1), loss) };

  // Where the winner's move is the first to show it, the game was lost before that move.
  const move = moves[lastHope + 1]?.seat === seat ? moves[lastHope + 1] : moves[lastHope];
  if (move === undefined || (lastHope < 0 && wasLost(move, lostAt))) {
    const text = `${name} was lost in the position that the game began with.`;
    return { kind: 'from-the-start', seat, number: null, text };
  }
  const { number, label = `move ${moves.indexOf(move) + 1}` } = move;
  return move !== moves[lastHope] && couldHold(move, lostAt)
    ? { kind: 'losing-move', seat, number, text: `${name} lost the game with ${label}.` }
    : { kind: 'at-the-latest', seat, number, text: `${name} was lost by ${label} at the latest.` };
}
