import { namesAt } from '../live/entry-lines.js';
import type { ConsoleGame, GameOf, Move } from './console-game.js';

const COLUMNS = 'ABCDEFGHIJKLMNO';

const MARKS: Readonly<Record<string, string>> = { d: "'", t: '"', D: '-', T: '=' };
const KEY = `   ' double letter  " triple letter  - double word  = triple word`;

// As players write it: the row first for a word across, and the column first for one down.
const PLAY = /^(?:(\d{1,2})([a-z])|([a-z])(\d{1,2}))\s+([a-z]+)$/i;
const EXCHANGE = /^(?:exchange|swap)\s+([a-z? ]+)$/i;

function readPlay(line: string): Move | null {
  const [, acrossRow, acrossColumn, downColumn, downRow, word] = PLAY.exec(line) ?? [];
  if (word === undefined) return null;
  // In a word of capitals, a small letter is a blank. "Zebra" is only how some people type.
  const marksBlanks = /[A-Z]/.test(word.slice(1));
  const blanks = word
    .split('')
    .flatMap((letter, index) => (marksBlanks && /[a-z]/.test(letter) ? [index] : []));
  return {
    type: 'play',
    row: Number(acrossRow ?? downRow) - 1,
    column: (acrossColumn ?? downColumn ?? '').toUpperCase().charCodeAt(0) - COLUMNS.charCodeAt(0),
    direction: acrossRow === undefined ? 'down' : 'across',
    word,
    blanks: blanks.length > 0 ? blanks : undefined,
  };
}

export const consoleScrabble: ConsoleGame<GameOf<'scrabble'>> = {
  position(game) {
    const { board, premiums, racks, scores, bagCount } = game.state;
    const rows = board.map((letters, row) => {
      const squares = letters
        .split('')
        .map((letter, column) =>
          letter === '.' ? (MARKS[premiums[row]?.[column] ?? ''] ?? '.') : letter,
        );
      return `${String(row + 1).padStart(2)} ${squares.join(' ')}`;
    });
    const totals = namesAt(game).map((name, seat) => `${name} ${scores[seat]}`);
    const rack = game.outcome === null && game.you ? [`Your rack: ${racks[game.you.seat]}`] : [];
    return [
      `   ${COLUMNS.split('').join(' ')}`,
      ...rows,
      KEY,
      `${totals.join(', ')}; ${bagCount} in the bag`,
      ...rack,
    ];
  },
  prompt: () => 'Your play (8H WORD across, H8 WORD down; exchange QV?; pass):',
  readMove(line) {
    if (/^pass$/i.test(line)) return { type: 'pass' };
    const tiles = EXCHANGE.exec(line)?.[1]?.replaceAll(' ', '');
    return tiles === undefined ? readPlay(line) : { type: 'exchange', tiles };
  },
  moveText(move) {
    if (move.type !== 'play') return move.type === 'pass' ? 'pass' : `exchange ${move.tiles}`;
    const { row = 0, column = 0, direction, word = '', blanks } = move;
    const square =
      direction === 'across' ? `${row + 1}${COLUMNS[column]}` : `${COLUMNS[column]}${row + 1}`;
    const letters = word
      .split('')
      .map((letter, index) =>
        blanks?.includes(index) ? letter.toLowerCase() : letter.toUpperCase(),
      );
    return `${square} ${letters.join('')}`;
  },
};
