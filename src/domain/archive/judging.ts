// The order in which a game's moves are judged, and the time that each gets.
import type { Judgement } from '../core/engine.js';
import type { Seat } from '../core/rules.js';

/** In multiples of a bot's time for one move. No task is longer than that, so others get their turns. */
const TIME = { game: 20, leastPerMove: 0.03, mostPerMove: 0.3, mostPerTask: 1, mostOnAverage: 2 };

export type Attempt = Readonly<{
  judgement: Judgement | null;
  /** How much of the time that it was given it took, from 0. */
  usedShare: number;
}>;

type Judge<Move> = (move: Move, time: number, next: Judgement | undefined) => Promise<Attempt>;

const isUnproved = ({ proof }: Judgement): boolean => proof?.before === null;

/** Whether the loser is not proved lost before this move, so that the game did not turn earlier. */
function endsSearch({ proof }: Judgement, seat: Seat, loser: Seat | null): boolean {
  return loser !== null && proof?.before !== (seat === loser ? 'loss' : 'win');
}

/**
 * Judges from the last move to the first, because what is proved of a position also proves the move
 * that led to it. The time that quick positions leave goes to the latest one that is not proved yet,
 * until it is known where the game was lost. The answer is by `number`, and leaves out
 * moves that are not worth judging.
 */
export async function judgeBackwards<Move extends Readonly<{ number: number; seat: Seat }>>(
  moves: readonly Move[],
  loser: Seat | null,
  judge: Judge<Move>,
): Promise<Map<number, Judgement>> {
  const perMove = Math.min(Math.max(TIME.game / moves.length, TIME.leastPerMove), TIME.mostPerMove);
  let spare = Math.min(TIME.game, TIME.mostOnAverage * moves.length) - perMove * moves.length;
  let isSearching = true;
  let next: Judgement | undefined;
  const judgements = new Map<number, Judgement>();

  async function attempt(move: Move, time: number): Promise<Judgement | null> {
    const { judgement, usedShare } = await judge(move, time, next);
    spare -= time * usedShare;
    return judgement;
  }

  for (const move of moves.toReversed()) {
    spare += perMove;
    let judgement = await attempt(move, perMove);
    if (judgement === null) continue;
    for (let tasks = 0; isSearching && tasks < TIME.game / TIME.mostPerTask; tasks += 1) {
      if (!isUnproved(judgement) || spare < perMove) break;
      judgement = (await attempt(move, Math.min(spare, TIME.mostPerTask))) ?? judgement;
    }
    if (endsSearch(judgement, move.seat, loser)) isSearching = false;
    judgements.set(move.number, judgement);
    next = judgement;
  }
  return judgements;
}
