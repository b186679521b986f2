import type { Board } from '../board/board.js';
import * as pieces from '../board/pieces.js';
import { attackersOf, ownPawnsOn, theirPawnsOn, TWICE } from './survey.js';
import type { Tally } from './tally.js';
import { TERM } from './terms.js';

const { BISHOP, colourOf, EMPTY, fileOf, isOnBoard, KING, KNIGHT, QUEEN, rankFor, ROOK } = pieces;
const { stepsOf } = pieces;

const LONE_DEFENDERS = (1 << KING) | (1 << QUEEN);

/** The lowest rank in a set, or 0 if it is empty. */
const nearest = (ranks: number): number => (ranks === 0 ? 0 : 31 - Math.clz32(ranks & -ranks));

/** The pawns in front of `colour`'s own king. */
export function addShelter(tally: Tally, colour: number, king: number): void {
  const middle = Math.min(6, Math.max(1, fileOf(king)));
  const inFront = 0xff << rankFor(colour, king);
  for (let file = middle - 1; file <= middle + 1; file += 1) {
    const own = nearest(ownPawnsOn(colour, file) & inFront);
    const theirs = nearest(theirPawnsOn(colour, file) & inFront);
    tally.add(TERM.shelter + (file === fileOf(king) ? 0 : 8) + own, 1);
    tally.add((own > 0 && theirs === own + 1 ? TERM.stormBlocked : TERM.storm) + theirs, 1);
  }
}

/** Attacked by `colour`, and guarded by the enemy king or queen at most. */
function isWeak(colour: number, square: number): boolean {
  return (
    attackersOf(colour, square) !== 0 && (attackersOf(colour ^ 1, square) & ~LONE_DEFENDERS) === 0
  );
}

/** The kinds of `colour` that attack a square from which a piece of `kind` would check unharmed. */
function safeCheckers(board: Board, colour: number, kind: number): number {
  const king = board.kingOf(colour ^ 1);
  const steps = stepsOf(kind);
  let kinds = 0;
  for (let way = 0; way < steps.length; way += 1) {
    const step = steps[way] as number;
    for (let square = king + step; isOnBoard(square); square += step) {
      const piece = board.at(square);
      const attackers = attackersOf(colour, square);
      const isSafe =
        attackersOf(colour ^ 1, square) === 0 ||
        ((attackers & TWICE) !== 0 && isWeak(colour, square));
      if (isSafe && (piece === EMPTY || colourOf(piece) !== colour)) kinds |= attackers;
      if (piece !== EMPTY || kind === KNIGHT) break;
    }
  }
  return kinds & ((1 << kind) | (kind === KNIGHT ? 0 : 1 << QUEEN));
}

/** What `colour` can do to the enemy king next. */
export function addKingPressure(tally: Tally, board: Board, colour: number): void {
  const checkers =
    safeCheckers(board, colour, KNIGHT) |
    safeCheckers(board, colour, BISHOP) |
    safeCheckers(board, colour, ROOK);
  for (let kind = KNIGHT; kind <= QUEEN; kind += 1)
    if ((checkers & (1 << kind)) !== 0) tally.add(TERM.safeCheck + kind, 1);
  const steps = stepsOf(KING);
  for (let way = 0; way < steps.length; way += 1) {
    const square = board.kingOf(colour ^ 1) + (steps[way] as number);
    if (isOnBoard(square) && isWeak(colour, square)) tally.add(TERM.weakNearKing, 1);
  }
}
