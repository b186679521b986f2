// Iterative deepening at the root.
import type { Budget } from '../../../core/engine.js';
import type { Board } from '../board/board.js';
import { isCheckmate, legalMovesOn } from '../board/generate.js';
import { NO_MOVE } from '../board/pieces.js';
import { evaluate } from './evaluate.js';
import { exchangeGain } from './exchange.js';
import { isQuiet } from './ordering.js';
import { lateReduction } from './pruning.js';
import { INFINITE, isMateScore, MATE, pliesToMate } from './scores.js';
import { Search } from './search.js';

const MAX_DEPTH = 48;
/** An iteration that starts later would hardly get past its first move. */
const LAST_START_SHARE = 0.9;
const WINDOW = 20;
const LINE_PLIES = 8;
/** A review is stored, so on a busy server it still looks far enough to see a mate in reply. */
const LEAST_NODES_TO_JUDGE = 4_096;

/** A move, its score for the mover, and the play that is expected to follow it. */
export type Finding = Readonly<{ move: number; score: number; sequel: readonly number[] }>;

type Analysis = Readonly<{
  best: Finding;
  /** The move that was asked about, or else the best. */
  asked: Finding;
  depth: number;
  nodes: number;
}>;

type Brief = Readonly<{
  maxDepth?: number;
  /** Centipawns by which the choice, but not the score, favours a move. */
  liking?: (move: number) => number;
  /** A move that gets an exact score even if it is not the best. */
  asked?: number;
  /** Whether it may build on the thread's earlier searches. */
  remembers?: boolean;
}>;

type Candidate = Finding & Readonly<{ liking: number }>;

const appeal = ({ score, liking }: Candidate): number =>
  isMateScore(score) ? score : score + liking;

/** Sorted by one look at each, which is the answer if there is no time for more. */
function candidatesOn(board: Board, { liking }: Brief): Candidate[] {
  const candidates = legalMovesOn(board).map((move) => {
    const risk = Math.min(0, exchangeGain(board, move));
    board.make(move);
    const score = isCheckmate(board) ? MATE - 1 : risk - evaluate(board);
    board.unmake();
    return { move, score, sequel: [], liking: liking?.(move) ?? 0 };
  });
  return candidates.sort((one, other) => appeal(other) - appeal(one));
}

function sequelOn(board: Board, search: Search, plies: number): number[] {
  const move = plies === 0 ? NO_MOVE : search.expectedMove();
  if (move === NO_MOVE || !legalMovesOn(board).includes(move)) return [];
  board.make(move);
  const rest = sequelOn(board, search, plies - 1);
  board.unmake();
  return [move, ...rest];
}

/** For a move just made. A narrow window around its last score is quicker, and is widened as needed. */
function exactScore(search: Search, depth: number, last: number): number {
  let expected = last;
  for (let margin = depth < 5 ? INFINITE : WINDOW; ; margin *= 3) {
    const floor = Math.max(-INFINITE, expected - margin);
    const ceiling = Math.min(INFINITE, expected + margin);
    expected = 0 - search.score(depth - 1, -ceiling, -floor, 1, true);
    if (search.isOutOfTime || (floor < expected && expected < ceiling)) return expected;
  }
}

/** The candidate with a new score, unless it does not beat `leader` or time ran out. */
function rescored(
  board: Board,
  search: Search,
  candidate: Candidate,
  depth: number,
  leader: Candidate | null,
  rank = 0,
): Candidate | null {
  const isDull = rank > 2 && depth >= 5 && !board.isInCheck && isQuiet(board, candidate.move);
  const bar =
    leader === null
      ? -INFINITE
      : appeal(leader) - (isMateScore(leader.score) ? 0 : candidate.liking);
  search.make(candidate.move, 0);
  const score =
    leader === null
      ? exactScore(search, depth, candidate.score)
      : search.scoreRival(
          depth,
          isDull && !board.isInCheck ? lateReduction(depth, rank, 0) - 1 : 0,
          bar,
          INFINITE,
          0,
        );
  const counts = !search.isOutOfTime && score > bar;
  const sequel = counts ? sequelOn(board, search, LINE_PLIES) : [];
  board.unmake();
  return counts ? { ...candidate, score, sequel } : null;
}

/** For a position with a legal move. The board is left as it was. */
export function analyse(board: Board, time: Budget, brief: Brief = {}): Analysis {
  const leastNodes = brief.asked === undefined ? 0 : LEAST_NODES_TO_JUDGE;
  const budget: Budget = { usedShare: () => (search.nodes < leastNodes ? 0 : time.usedShare()) };
  const search: Search = new Search(board, budget, brief.remembers ?? false);
  let order = candidatesOn(board, brief);
  let [best] = order;
  if (best === undefined) throw new Error('There is no move to analyse.');
  let asked = order.find(({ move }) => move === brief.asked) ?? null;

  let depth = 0;
  while (depth < (brief.maxDepth ?? MAX_DEPTH)) {
    const next = depth + 1;
    const askedNow: Candidate | null = asked && rescored(board, search, asked, next, null);
    let leader: Candidate | null =
      askedNow?.move === best.move ? askedNow : rescored(board, search, best, next, null);
    if (leader === null || search.isOutOfTime) break;
    for (const [index, rival] of order.entries()) {
      if (rival.move === best.move || rival.move === asked?.move || search.isOutOfTime) continue;
      leader = rescored(board, search, rival, next, leader, index) ?? leader;
    }
    asked = askedNow;
    const winner: Candidate = asked !== null && asked.score >= leader.score ? asked : leader;
    best = winner;
    order = [winner, ...order.filter(({ move }) => move !== winner.move)];
    if (search.isOutOfTime) break;
    depth = next;
    const isSettled = [best, asked ?? best].every(
      ({ score }) => isMateScore(score) && pliesToMate(score) <= depth,
    );
    if (isSettled || budget.usedShare() >= LAST_START_SHARE) break;
  }
  return { best, asked: asked ?? best, depth, nodes: search.nodes };
}
