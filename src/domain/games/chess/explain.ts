// An engine's findings in words for a beginner. Each claim is checked on the board.
import type { Board } from './board/board.js';
import { hasLegalMove, isCheckmate, legalMovesOn } from './board/generate.js';
import { attacks } from './board/lines.js';
import {
  BISHOP,
  CASTLES,
  EMPTY,
  fileOf,
  fromOf,
  kindName,
  kindOf,
  KNIGHT,
  NO_MOVE,
  PAWN,
  promotionOf,
  rankFor,
  ROOK,
  squareName,
  toOf,
} from './board/pieces.js';
import { CLAIM_AT } from './draws.js';
import type { Finding } from './engine/analyse.js';
import { exchangeGain } from './engine/exchange.js';
import { isMateScore, movesToMate } from './engine/scores.js';
import { centrality, valueOf } from './engine/measures.js';
import { sanOf } from './write-move.js';

const A_PAWN = 90;
/** The far end of an expected line is too much of a guess to promise anything by. */
const SURE_PLIES = 4;

function after<Result>(board: Board, move: number, look: () => Result): Result {
  if (move === NO_MOVE) board.makePass();
  else board.make(move);
  const result = look();
  board.unmake();
  return result;
}

const kindOn = (board: Board, square: number): number => kindOf(board.at(square));
const named = (board: Board, square: number): string =>
  `${kindName(kindOn(board, square))} on ${squareName(square)}`;
const inMoves = (score: number): string =>
  movesToMate(score) === 1 ? 'one move' : `${movesToMate(score)} moves`;

const mateInOne = (board: Board): number | undefined =>
  legalMovesOn(board).find((move) => after(board, move, () => isCheckmate(board)));

/** The captures that pay for the side to move, the best first. */
const winningCaptures = (board: Board): number[] =>
  legalMovesOn(board)
    .filter((move) => board.at(toOf(move)) !== EMPTY && exchangeGain(board, move) >= A_PAWN)
    .sort((one, other) => exchangeGain(board, other) - exchangeGain(board, one));

/** What the side to move nets along a line, if the exchange that it ends in is played out. */
function materialAlong(board: Board, [move, ...rest]: readonly number[]): number {
  if (move === undefined) return 0;
  const promotion = promotionOf(move) === EMPTY ? 0 : valueOf(promotionOf(move)) - valueOf(PAWN);
  const prize = valueOf(kindOf(board.victimOf(move)));
  if (rest.length === 0) return promotion + (prize === 0 ? 0 : exchangeGain(board, move));
  return promotion + prize - after(board, move, () => materialAlong(board, rest));
}

/** The enemy pieces that the piece just moved to `from` attacks to some purpose. */
const targetsOf = (board: Board, from: number): number[] =>
  board
    .squaresOf(board.turn)
    .filter((square) => kindOn(board, square) !== PAWN && attacks(board.squares, from, square))
    .filter(
      (square) =>
        valueOf(kindOn(board, square)) > valueOf(kindOn(board, from)) + A_PAWN ||
        !board.isAttacked(square, board.turn),
    );

function endingReason(board: Board, { move, score }: Finding): string | null {
  if (after(board, move, () => isCheckmate(board))) return 'is checkmate';
  if (isMateScore(score) && score > 0) return `forces checkmate in ${inMoves(score)}`;
  if (legalMovesOn(board).length === 1) return 'is your only legal move';
  if (isMateScore(score)) return 'holds out longest, though your opponent can force checkmate';
  return after(board, move, () => {
    if (!hasLegalMove(board)) return 'draws by stalemate';
    return board.occurrences() >= CLAIM_AT.repetitions ? 'repeats the position for a draw' : null;
  });
}

function gainReason(board: Board, { move }: Finding): string | null {
  if (promotionOf(move) !== EMPTY) return `turns your pawn into a ${kindName(promotionOf(move))}`;
  const victim = kindOf(board.victimOf(move));
  const gain = exchangeGain(board, move);
  if (victim !== EMPTY && gain === valueOf(victim)) return `safely takes a ${kindName(victim)}`;
  if (gain >= A_PAWN)
    return `takes a ${kindName(victim)}, and you come out ahead even if your opponent takes back`;
  return null;
}

function combinationReason(board: Board, { move, sequel }: Finding): string | null {
  if (materialAlong(board, [move, ...sequel.slice(0, SURE_PLIES)]) < A_PAWN) return null;
  const targets = after(board, move, () =>
    targetsOf(board, toOf(move)).map((square) => named(board, square)),
  );
  if (targets.length > 1) return `is a fork: it attacks the ${targets.join(' and the ')} at once`;
  if (exchangeGain(board, move) <= -A_PAWN) return 'gives up material to win back more';
  return defenceReason(board, move) ?? 'should win material in the next few moves';
}

function defenceReason(board: Board, move: number): string | null {
  if (board.isInCheck) return 'is the best way out of check';
  if (after(board, NO_MOVE, () => mateInOne(board)) !== undefined)
    return "stops your opponent's threat of checkmate";
  const [threat] = after(board, NO_MOVE, () => winningCaptures(board));
  if (
    threat === undefined ||
    after(board, move, () => board.isInCheck || winningCaptures(board).length > 0)
  )
    return null;
  return `saves your ${named(board, toOf(threat))}, which your opponent threatens to take`;
}

function pressureReason(board: Board, { move }: Finding): string | null {
  const victim = kindOf(board.victimOf(move));
  if (victim !== EMPTY) {
    const trade = `your ${kindName(kindOn(board, fromOf(move)))} for a ${kindName(victim)}`;
    return exchangeGain(board, move) > -A_PAWN
      ? `trades ${trade}`
      : `gives up ${trade}, for a better position`;
  }
  return after(board, move, () => {
    if (board.isInCheck) return 'gives check, so your opponent must answer it';
    if (after(board, NO_MOVE, () => mateInOne(board)) !== undefined) return 'threatens checkmate';
    const [target] = targetsOf(board, toOf(move));
    return target === undefined ? null : `attacks the ${named(board, target)}`;
  });
}

function quietReason(board: Board, { move }: Finding): string {
  const [from, to] = [fromOf(move), toOf(move)];
  const kind = kindOn(board, from);
  if (move & CASTLES) return 'castles, which shelters your king and brings a rook into play';
  if ((kind === KNIGHT || kind === BISHOP) && rankFor(board.turn, from) === 0)
    return `brings your ${kindName(kind)} into play`;
  if (kind === PAWN) {
    if (rankFor(board.turn, to) >= 5 || board.sizeOf(board.turn) <= 8)
      return 'brings a pawn closer to becoming a queen';
    return centrality(to) >= 5 ? 'takes space in the centre' : 'gives your pieces more room';
  }
  if (kind === ROOK && fileOf(from) !== fileOf(to))
    return `puts your rook to work on the ${squareName(to).charAt(0)}-file`;
  if (centrality(to) > centrality(from)) return `brings your ${kindName(kind)} nearer the centre`;
  return `finds your ${kindName(kind)} a better square`;
}

/** Why a move is good, as a sentence. */
export function reasonFor(board: Board, finding: Finding): string {
  const reason =
    endingReason(board, finding) ??
    gainReason(board, finding) ??
    combinationReason(board, finding) ??
    defenceReason(board, finding.move) ??
    pressureReason(board, finding) ??
    quietReason(board, finding);
  return `${sanOf(board, finding.move)} ${reason}.`;
}

function faultOf(board: Board, { move, score, sequel }: Finding, best: Finding): string {
  if (isMateScore(score) && score < 0)
    return `lets your opponent force checkmate in ${inMoves(score)}`;
  const losesMaterial = materialAlong(board, [move, ...sequel]) <= -A_PAWN;
  return after(board, move, () => {
    if (!hasLegalMove(board)) return 'is stalemate, which is only a draw';
    if (board.occurrences() >= CLAIM_AT.repetitions)
      return 'lets your opponent claim a draw by repetition';
    const [reply] = sequel;
    if (reply !== undefined && losesMaterial) {
      const isTaken = winningCaptures(board).includes(reply);
      return `${isTaken ? `loses your ${named(board, toOf(reply))} to` : 'loses material after'} ${sanOf(board, reply)}`;
    }
    if (isMateScore(best.score)) return 'misses a checkmate';
    return score > -A_PAWN ? 'misses a chance' : 'leaves you worse off';
  });
}

/** What is wrong with a move, and what was better. */
export const commentOn = (board: Board, played: Finding, best: Finding): string =>
  `${sanOf(board, played.move)} ${faultOf(board, played, best)}. Instead, ${reasonFor(board, best)}`;
