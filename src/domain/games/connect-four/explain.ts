// Moves in words for a beginner.
import { capitalised } from '../../core/text.js';
import { winsIn, type Standing } from '../in-a-row/verdict.js';
import { columnsInWords } from './board.js';
import { countBits, EVEN_ROWS, ODD_ROWS } from './engine/bits.js';
import { hasColumn, listColumns, type Position } from './engine/position.js';

const CENTRE = 3;
const IN_THE_CENTRE = 'is in the centre, where a disc is part of the most lines';

const named = (columns: number): string => columnsInWords(...listColumns(columns));

const subject = (column: number): string => capitalised(columnsInWords(column));

/** How the disc that led to `after` wins with the next one, whatever the answer, if it does. */
function trapIn(after: Position): string | null {
  if (after.winningColumns() !== 0 || after.safeColumns() !== 0) return null;
  const threatened = after.threatenedColumns();
  if (countBits(threatened) > 1)
    return `threatens four in ${named(threatened)} at once, and only one can be blocked`;
  if (threatened !== 0)
    return `threatens four in ${named(threatened)}, and again on top of the disc that blocks it`;
  return after.openColumns() === 0 ? null : 'leaves only moves right under a cell that makes four';
}

const trapColumn = (position: Position): number | undefined =>
  listColumns(position.safeColumns()).find((column) => trapIn(position.after(column)) !== null);

function purposeOf(position: Position, column: number, { result }: Standing): string {
  const after = position.after(column);
  if (hasColumn(position.threatenedColumns(), column))
    return 'blocks your opponent, who would make four there';
  if (position.safeColumns() === 1 << column && position.openColumns() !== 1 << column)
    return 'is the only move that does not let your opponent make four on top of your disc';
  if (after.threatenedColumns() !== 0)
    return `threatens four in ${named(after.threatenedColumns())}, so your opponent has to answer there`;

  const fresh =
    (after.theirThreatsLow & ~position.ownThreatsLow) |
    (after.theirThreatsHigh & ~position.ownThreatsHigh);
  if ((fresh & (position.discs % 2 === 0 ? ODD_ROWS : EVEN_ROWS)) !== 0)
    return 'makes three of a four whose last cell is in a row that tends to fall to you as the board fills';
  if (fresh !== 0)
    return 'makes three of a four, so your opponent must keep from playing under its last cell';

  const allowsTrap = (other: number): boolean => trapColumn(position.after(other)) !== undefined;
  if (!allowsTrap(column) && listColumns(position.safeColumns()).some(allowsTrap))
    return 'keeps your opponent from making two threats at once, which some other moves allow';
  if (column === CENTRE && position.discs === 0) return IN_THE_CENTRE;
  if (result === 'win')
    return 'is a quiet move that keeps a forced win, though the point shows only later';
  if (result === 'draw' || result === 'no-loss')
    return 'leaves your opponent no way to force a win';
  if (column === CENTRE) return IN_THE_CENTRE;
  return 'gives your opponent no quick win, and looks best some moves ahead';
}

function outlookOf({ result, moves }: Standing): string {
  if (result === 'win') return ` With best play you ${winsIn(moves)}.`;
  if (result === 'draw') return ' With best play the game is a draw.';
  return result === 'loss' ? ' Your opponent can force a win, but has to find it.' : '';
}

export function reasonFor(position: Position, column: number, standing: Standing): string {
  if (hasColumn(position.winningColumns(), column))
    return `${subject(column)} makes four in a row and wins.`;
  if (position.safeColumns() === 0)
    return `Your opponent can make four next turn whatever you do. Play ${columnsInWords(column)}, and hope that they miss it.`;
  const trap = trapIn(position.after(column));
  if (trap !== null) return `${subject(column)} ${trap}. You win next turn.`;
  return `${subject(column)} ${purposeOf(position, column, standing)}.${outlookOf(standing)}`;
}

/** What went wrong at once, if the move has such a fault. */
export function faultOf(position: Position, column: number): string | null {
  if (position.winningColumns() !== 0)
    return `You could have made four in ${named(position.winningColumns())}.`;
  const unblocked = position.threatenedColumns() & ~(1 << column);
  if (unblocked !== 0)
    return `Your opponent threatened four in ${named(unblocked)}, and this does not block it.`;
  if (hasColumn(position.poisonedColumns(), column))
    return `This lets your opponent make four on top of your disc in ${columnsInWords(column)}.`;
  const after = position.after(column);
  const reply = trapColumn(after);
  if (reply !== undefined)
    return `This allows ${columnsInWords(reply)}, which ${trapIn(after.after(reply))}.`;
  if (hasColumn(position.wastefulColumns(), column))
    return 'This lets your opponent block your threat on top of your disc.';
  return null;
}

export function meritOf(position: Position, column: number, standing: Standing): string | null {
  if (hasColumn(position.winningColumns(), column)) return null;
  return `${subject(column)} was better: it ${trapIn(position.after(column)) ?? purposeOf(position, column, standing)}.`;
}
