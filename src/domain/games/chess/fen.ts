// Forsyth-Edwards Notation, and the positions that no game can reach.
import { Board } from './board/board.js';
import {
  BISHOP,
  BLACK,
  CASTLINGS,
  colourName,
  EMPTY,
  forwardFor,
  KING,
  KNIGHT,
  letterOf,
  NO_SQUARE,
  PAWN,
  pieceFromLetter,
  pieceOf,
  QUEEN,
  rankFor,
  ROOK,
  squareAt,
  squareName,
  squareNamed,
  WHITE,
} from './board/pieces.js';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

type Fields = Readonly<{
  /** From the eighth, each with a character a square. */
  ranks: readonly string[];
  turn: string;
  castling: string;
  passant: string;
  quietPlies: string;
  moveNumber: string;
}>;

/** The rows from the top, with `.` for an empty square. */
export const ranksOf = (fen: string): string[] =>
  (fen.split(' ', 1)[0] ?? '').replace(/[1-8]/g, (run) => '.'.repeat(Number(run))).split('/');

function fieldsOf(fen: string): Fields {
  const [
    placement = '',
    turn = '',
    castling = '',
    passant = '',
    quietPlies = '0',
    moveNumber = '1',
  ] = fen.trim().split(/\s+/);
  return { ranks: ranksOf(placement), turn, castling, passant, quietPlies, moveNumber };
}

/** For a FEN that has no `fenProblem`. */
export function boardFrom(fen: string): Board {
  const { ranks, turn, castling, passant, quietPlies, moveNumber } = fieldsOf(fen);
  const board = new Board();
  ranks.forEach((letters, row) => {
    for (let file = 0; file < 8; file += 1) {
      const letter = letters.charAt(file);
      if (letter !== '.') board.put(squareAt(file, 7 - row), pieceFromLetter(letter));
    }
  });
  board.quietPlies = Number(quietPlies);
  // Some programs count from 0.
  board.moveNumber = Math.max(1, Number(moveNumber));
  board.begin(
    turn === 'w' ? WHITE : BLACK,
    CASTLINGS.reduce(
      (rights, { letter, right }) => rights | (castling.includes(letter) ? right : 0),
      0,
    ),
    passant === '-' ? NO_SQUARE : squareNamed(passant),
  );
  return board;
}

function rankText(board: Board, rank: number): string {
  let text = '';
  let run = 0;
  for (let file = 0; file < 8; file += 1) {
    const piece = board.at(squareAt(file, rank));
    if (piece !== EMPTY) text += `${run || ''}${letterOf(piece)}`;
    run = piece === EMPTY ? run + 1 : 0;
  }
  return `${text}${run || ''}`;
}

export function fenOf(board: Board): string {
  const rights = CASTLINGS.filter(({ right }) => board.rights & right);
  return [
    [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => rankText(board, rank)).join('/'),
    board.turn === WHITE ? 'w' : 'b',
    rights.map(({ letter }) => letter).join('') || '-',
    board.passant === NO_SQUARE ? '-' : squareName(board.passant),
    board.quietPlies,
    board.moveNumber,
  ].join(' ');
}

function syntaxProblem(fen: string, fields: Fields): string | null {
  const words = fen.trim().split(/\s+/);
  if (words.length < 4 || words.length > 6)
    return `A FEN has six fields, of which the last two may be left out, such as "${START_FEN}".`;
  const stray = /[^1-8pnbrqkPNBRQK/]/u.exec(words[0] ?? '');
  if (stray) return `"${stray[0]}" is neither a piece (KQRBNP, kqrbnp) nor a number from 1 to 8.`;
  if (fields.ranks.length !== 8) return `A board has 8 ranks, and this has ${fields.ranks.length}.`;
  const row = fields.ranks.findIndex((letters) => letters.length !== 8);
  if (row >= 0) return `Rank ${8 - row} has ${fields.ranks[row]?.length} squares instead of 8.`;
  if (!/^[wb]$/.test(fields.turn)) return 'The side to move is "w" or "b".';
  if (!/^(-|K?Q?k?q?)$/.test(fields.castling))
    return 'The castling rights are "-", or some of "KQkq" in that order.';
  if (!/^(-|[a-h][36])$/.test(fields.passant))
    return 'The en passant square is "-", or a square on the third or sixth rank.';
  if (!/^\d{1,3}$/.test(fields.quietPlies) || Number(fields.quietPlies) > 150)
    return 'The count of half-moves since a capture or pawn move is from 0 to 150.';
  return /^\d{1,4}$/.test(fields.moveNumber) ? null : 'The move number is from 1 to 9999.';
}

function armyProblem({ ranks }: Fields, colour: number): string | null {
  const letters = ranks.join('');
  const count = (kind: number): number => letters.split(letterOf(pieceOf(colour, kind))).length - 1;
  const beyond = (kind: number, atStart: number): number => Math.max(0, count(kind) - atStart);
  const name = colourName(colour);
  if (count(KING) !== 1) return `${name} needs one king, and has ${count(KING)}.`;
  if (count(PAWN) > 8) return `${name} has more than 8 pawns.`;
  const promoted = beyond(QUEEN, 1) + beyond(ROOK, 2) + beyond(BISHOP, 2) + beyond(KNIGHT, 2);
  return promoted + count(PAWN) > 8
    ? `${name} has more pieces than its missing pawns could have become.`
    : null;
}

const pawnProblem = ({ ranks }: Fields): string | null =>
  /p/i.test(`${ranks[0]}${ranks[7]}`) ? 'A pawn cannot stand on the first or last rank.' : null;

function checkProblem(board: Board): string | null {
  const them = board.turn ^ 1;
  if (board.isAttacked(board.kingOf(them), board.turn))
    return `${colourName(them)} is in check, but it is ${colourName(board.turn)}'s move.`;
  return board.attackersOf(board.kingOf(board.turn), them).length > 2
    ? 'No move gives check with more than two pieces.'
    : null;
}

function castlingProblem(board: Board): string | null {
  const unfounded = CASTLINGS.find(
    ({ right, colour, king, rook }) =>
      board.rights & right &&
      (board.kingOf(colour) !== king || board.at(rook) !== pieceOf(colour, ROOK)),
  );
  if (unfounded === undefined) return null;
  const { letter, colour, king, rook } = unfounded;
  return `The castling right "${letter}" needs ${colourName(colour)}'s king on ${squareName(king)} and a rook on ${squareName(rook)}.`;
}

function passantProblem({ passant }: Fields, board: Board): string | null {
  if (passant === '-') return null;
  const square = squareNamed(passant);
  const forward = forwardFor(board.turn);
  const hasJustPassed =
    rankFor(board.turn, square) === 5 &&
    board.at(square - forward) === pieceOf(board.turn ^ 1, PAWN) &&
    board.at(square) === EMPTY &&
    board.at(square + forward) === EMPTY;
  return hasJustPassed
    ? null
    : `No pawn of ${colourName(board.turn ^ 1)}'s can just have passed the en passant square ${passant}.`;
}

/** Why this is not a FEN, or not a possible position, if so. */
export function fenProblem(fen: string): string | null {
  const fields = fieldsOf(fen);
  const problem =
    syntaxProblem(fen, fields) ??
    armyProblem(fields, WHITE) ??
    armyProblem(fields, BLACK) ??
    pawnProblem(fields);
  if (problem !== null) return problem;
  // Without its en passant square, which the board would try out.
  const board = boardFrom(`${fen.trim().split(/\s+/, 3).join(' ')} -`);
  return checkProblem(board) ?? castlingProblem(board) ?? passantProblem(fields, board);
}
