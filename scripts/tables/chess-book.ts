// Searches the likeliest opening positions for longer than a bot can, and keeps every move that is nearly the best.
import { bookKeyOf } from '../../src/domain/games/chess/book.js';
import type { Board } from '../../src/domain/games/chess/board/board.js';
import { analyse } from '../../src/domain/games/chess/engine/analyse.js';
import { boardFrom, fenOf, START_FEN } from '../../src/domain/games/chess/fen.js';
import { uciOf } from '../../src/domain/games/chess/write-move.js';
import { checkpoint, writeTable } from './checkpoint.js';

const POSITIONS = 160;
const DEPTH = 11;
/** In centipawns behind the best move: those that a bot plays, and those that it is ready for. */
const SOUND = 14;
const PLAUSIBLE = 40;
/** By move number. The last holds from there on. */
const MOST_MOVES = [6, 4, 3];
const BARRED = -10_000;

type Choice = Readonly<{ notation: string; behind: number; fen: string }>;

const { progress, save } = checkpoint('chess-book', () => new Map<string, readonly Choice[]>());

/** The best move, then the best without it, and so on. */
function choicesOn(board: Board): Choice[] {
  const scores = new Map<number, number>();
  const most = MOST_MOVES[board.moveNumber - 1] ?? MOST_MOVES.at(-1);
  while (scores.size !== most) {
    const liking = (move: number): number => (scores.has(move) ? BARRED : 0);
    const brief = { maxDepth: DEPTH, liking, remembers: scores.size > 0 };
    const { move, score } = analyse(board, { usedShare: () => 0 }, brief).best;
    if (scores.has(move) || score < Math.max(...scores.values()) - PLAUSIBLE) break;
    scores.set(move, score);
  }
  return [...scores].map(([move, score]) => {
    board.make(move);
    const fen = fenOf(board);
    board.unmake();
    return { notation: uciOf(move), behind: Math.max(...scores.values()) - score, fen };
  });
}

const book: Record<string, string[]> = {};
const open = [{ fen: START_FEN, chance: 1 }];
while (Object.keys(book).length < POSITIONS) {
  const { fen, chance } = open.sort((one, other) => one.chance - other.chance).pop() ?? {
    fen: START_FEN,
    chance: 0,
  };
  const board = boardFrom(fen);
  const key = bookKeyOf(board);
  if (key in book) continue;
  const choices = progress.get(key) ?? choicesOn(board);
  progress.set(key, choices);
  save();
  book[key] = choices.filter(({ behind }) => behind <= SOUND).map(({ notation }) => notation);
  const likingFor = ({ behind }: Choice): number => Math.exp(-behind / PLAUSIBLE);
  const total = choices.reduce((sum, choice) => sum + likingFor(choice), 0);
  open.push(
    ...choices.map((choice) => ({ fen: choice.fen, chance: (chance * likingFor(choice)) / total })),
  );
}
writeTable('chess/tables/book.json', book);
