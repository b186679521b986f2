// From what a person or a program wrote to one legal move, or to the reason that there is none.
import { isRefusal, refuse, type IllegalMove } from '../../core/rules.js';
import type { Board } from './board/board.js';
import { candidateMoves, castlingObstacle, type CastlingObstacle } from './board/generate.js';
import {
  CASTLES,
  CASTLINGS,
  colourName,
  colourOf,
  EMPTY,
  fileOf,
  fromOf,
  KING,
  kindName,
  kindOf,
  moveOf,
  PAWN,
  pieceFromLetter,
  pieceOf,
  promotionOf,
  ROOK,
  squareName,
  squareNamed,
  toOf,
  type Castling,
} from './board/pieces.js';
import { recased } from './letter-case.js';
import { sanOf } from './write-move.js';

type Reading = Readonly<{ move: number }> | IllegalMove;

/** What the text says of a move. The kind is null where only squares are given. */
type Wish = Readonly<{
  kind: number | null;
  file: string;
  rank: string;
  to: number;
  takes: boolean;
  promotion: number;
}>;

const MOVE = /^([KQRBNP])?([a-h])?([1-8])?([-x:])?([a-h][1-8])(?:[=/]?\(?([KQRBNPkqrbnp])\)?)?$/;
const UCI_IN_CAPITALS = /^[A-H][1-8]-?[A-H][1-8][QRBN]?$/;
const CASTLING = /^[O0]-?[O0](-?[O0])?$/i;
const PASS = /^(--|0000|null|pass|Z0|@@@@)$/i;
const ANNOTATIONS = /[+#!?]*(\s*e\.?p\.?)?[+#!?]*$/i;

const OBSTACLES: Readonly<Record<CastlingObstacle, string>> = {
  'no-right': 'the king or that rook has moved, or the rook is gone',
  blocked: 'a piece stands between the king and the rook',
  'in-check': 'the king is in check',
  'through-check': 'the king would cross or land on an attacked square',
};

function castle(board: Board, castling: Castling): Reading {
  const move = moveOf(castling.king, castling.king + 2 * castling.step) | CASTLES;
  const obstacle =
    castlingObstacle(board, castling) ?? (board.isLegal(move) ? null : 'through-check');
  if (obstacle === null) return { move };
  const side = castling.step > 0 ? 'kingside' : 'queenside';
  return refuse(
    'cannot-castle',
    `${colourName(board.turn)} cannot castle ${side}: ${OBSTACLES[obstacle]}.`,
  );
}

function wishIn(text: string): Wish | null {
  const match = MOVE.exec(text) ?? MOVE.exec(UCI_IN_CAPITALS.test(text) ? text.toLowerCase() : '');
  if (match === null) return null;
  const [, letter, file = '', rank = '', link = '-', to = '', promotion = '.'] = match;
  const unnamedKind = file !== '' && rank !== '' ? null : PAWN;
  return {
    kind: letter === undefined ? unnamedKind : pieceFromLetter(letter),
    file,
    rank,
    to: squareNamed(to),
    takes: link !== '-',
    promotion: kindOf(pieceFromLetter(promotion)),
  };
}

/** The king goes two squares, as in e1g1, or onto its own rook, as Chess960 programs write it. */
function isCastlingBySquares(board: Board, wish: Wish, castling: Castling): boolean {
  const { colour, king, rook, step } = castling;
  const origin = wish.file + wish.rank;
  if (board.kingOf(colour) !== king || (wish.kind ?? KING) !== KING || wish.promotion !== EMPTY)
    return false;
  if (wish.to === king + 2 * step) return origin === squareName(king) && !wish.takes;
  return (
    wish.to === rook &&
    board.at(rook) === pieceOf(colour, ROOK) &&
    (origin === squareName(king) || (origin === '' && wish.takes))
  );
}

function castlingMeant(board: Board, text: string, wish: Wish | null): Castling | undefined {
  const written = CASTLING.exec(text);
  return CASTLINGS.find((castling) => {
    if (castling.colour !== board.turn) return false;
    if (written !== null) return castling.step === (written[1] === undefined ? 1 : -1);
    return wish !== null && isCastlingBySquares(board, wish, castling);
  });
}

function fits(board: Board, { kind, file, rank, to }: Wish, move: number): boolean {
  if (toOf(move) !== to || move & CASTLES) return false;
  const from = fromOf(move);
  if (kind !== null && kindOf(board.at(from)) !== kind) return false;
  // "d5" is a step forward, never a capture.
  if (kind === PAWN && file === '' && fileOf(from) !== fileOf(to)) return false;
  return squareName(from).startsWith(file) && squareName(from).endsWith(rank);
}

function unreachable(board: Board, { kind, file, rank, to }: Wish): IllegalMove {
  const mover = colourName(board.turn);
  const target = squareName(to);
  if (kind !== null) {
    const where = file + rank === '' ? '' : ` from ${file}${rank}`;
    return refuse(
      'no-such-move',
      `${mover} has no ${kindName(kind)} that can move${where} to ${target}.`,
    );
  }
  const piece = board.at(squareNamed(file + rank));
  return refuse(
    'no-such-move',
    piece === EMPTY || colourOf(piece) !== board.turn
      ? `${mover} has no piece on ${file}${rank}.`
      : `The ${kindName(kindOf(piece))} on ${file}${rank} cannot move to ${target}.`,
  );
}

function choose(board: Board, wish: Wish, text: string): Reading {
  const candidates = candidateMoves(board).filter((move) => fits(board, wish, move));
  if (candidates.length === 0) return unreachable(board, wish);
  const legal = candidates.filter((move) => board.isLegal(move));
  if (legal.length === 0) {
    const verb = board.isInCheck ? 'leave' : 'put';
    return refuse(
      'king-in-check',
      `${text} would ${verb} ${colourName(board.turn)}'s king in check.`,
    );
  }
  const [move, ...others] = legal.filter((each) => promotionOf(each) === wish.promotion);
  if (move === undefined) {
    return wish.promotion === EMPTY
      ? refuse(
          'promotion-required',
          `Name the piece that the pawn becomes: ${listed(board, legal)}.`,
        )
      : refuse(
          'bad-promotion',
          'Only a pawn that reaches the last rank is promoted, and only to a queen, rook, bishop or knight.',
        );
  }
  if (others.length > 0) return ambiguous(board, text, [move, ...others]);
  if (wish.takes && board.victimOf(move) === EMPTY)
    return refuse('no-such-move', `There is nothing to take on ${squareName(wish.to)}.`);
  return { move };
}

const listed = (board: Board, moves: readonly number[]): string =>
  moves.map((move) => sanOf(board, move)).join(' or ');

const ambiguous = (board: Board, text: string, moves: readonly number[]): IllegalMove =>
  refuse('ambiguous-move', `${text} could be ${listed(board, moves)}. Say which.`);

/** Null for a text that has not the form of a move. */
function readAsWritten(board: Board, text: string): Reading | null {
  const wish = wishIn(text);
  const castling = castlingMeant(board, text, wish);
  if (castling !== undefined) return castle(board, castling);
  return wish && choose(board, wish, text);
}

/** Whether some piece fits the text, even if its move is refused. */
const findsPiece = (reading: Reading | null): reading is Reading =>
  reading !== null && !(isRefusal(reading) && reading.reason === 'no-such-move');

function readInAnyCase(board: Board, text: string): Reading | null {
  const asWritten = readAsWritten(board, text);
  if (findsPiece(asWritten)) return asWritten;
  const readings = recased(text).map((spelling) => readAsWritten(board, spelling));
  const moves = readings.flatMap((reading) => (reading && 'move' in reading ? [reading.move] : []));
  if (moves.length > 1) return ambiguous(board, text, moves);
  if (moves[0] !== undefined) return { move: moves[0] };
  return readings.find(findsPiece) ?? asWritten ?? readings.at(-1) ?? null;
}

export const isPass = (notation: string): boolean => PASS.test(notation);

/** Reads SAN, UCI or long algebraic notation. Signs for check and quality are not checked. */
export function readMove(board: Board, notation: string): Reading {
  const text = notation.trim().replace(ANNOTATIONS, '');
  if (isPass(text)) return refuse('cannot-pass', 'There is no passing in chess. Make a move.');
  return (
    readInAnyCase(board, text) ??
    refuse(
      'bad-notation',
      `${JSON.stringify(notation)} is not a move. Write one as Nf3, exd5, O-O or e8=Q, or by its two squares, as g1f3.`,
    )
  );
}
