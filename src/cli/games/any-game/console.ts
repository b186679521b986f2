// Plays a game whose rules this console lacks, from its view, its legal moves and its move's schema.
import type { Game, GameType } from '../../../client/index.js';
import type { Tagged } from '../../../domain/core/vocabulary.js';
import type { ConsoleGame, Move } from '../console-game.js';
import { formsOf } from './move-forms.js';
import { MoveWords } from './move-words.js';
import { viewLines } from './view-lines.js';

const LINE_WIDTH = 80;
const MOVES_SHOWN = 60;

const NUMBER = /^\d+$/;
const ONE_NUMBER = /^\S+ \d+$/;
const LIST_MOVES = /^\/moves(?:\s+|$)/i;

const legalIn = ({ you }: Game): readonly Tagged[] => you?.legal ?? [];

function inColumns(items: readonly string[]): string[] {
  const width = items.reduce((most, item) => Math.max(most, item.length), 0) + 2;
  const perLine = Math.max(Math.floor(LINE_WIDTH / width), 1);
  return Array.from({ length: Math.ceil(items.length / perLine) }, (_, line) =>
    items
      .slice(line * perLine, (line + 1) * perLine)
      .map((item) => item.padEnd(width))
      .join('')
      .trimEnd(),
  );
}

function seatsLine({ players, you }: Game): string {
  const seats = players.map(
    ({ seat, name }) => `${seat} ${name ?? 'open'}${seat === you?.seat ? ' (you)' : ''}`,
  );
  return `Seats: ${seats.join(', ')}`;
}

export function consoleAnyGame({
  moveSchema,
  rules,
}: Pick<GameType, 'moveSchema' | 'rules'>): ConsoleGame {
  const words = new MoveWords(formsOf(moveSchema));

  /** Where moves are such as `bid 3`, a bare 3 means that move, so the list has no numbers of its own. */
  const areNumbers = (game: Game): boolean =>
    legalIn(game).some((move) => ONE_NUMBER.test(words.textOf(move)));

  function moveByNumber(game: Game, line: string): Tagged | undefined {
    if (!areNumbers(game)) return legalIn(game)[Number(line) - 1];
    const named = legalIn(game).filter((move) => words.textOf(move) === `${move.type} ${line}`);
    return named.length === 1 ? named[0] : undefined;
  }

  /** The legal moves whose words begin with `start`, each with its number in the whole list. */
  function numbered(game: Game, start = ''): string[] {
    const legal = legalIn(game);
    const isBare = areNumbers(game);
    return legal.flatMap((move, index) => {
      const text = words.textOf(move);
      const number = String(index + 1).padStart(String(legal.length).length);
      if (!text.toLowerCase().startsWith(start.toLowerCase())) return [];
      return isBare ? text : `${number}) ${text}`;
    });
  }

  return {
    position(game) {
      const moves = numbered(game);
      const more = moves.length - MOVES_SHOWN;
      return [
        seatsLine(game),
        ...viewLines(game.state),
        ...inColumns(moves.slice(0, MOVES_SHOWN)),
        ...(more > 0
          ? [`And ${more} more. /moves lists all, and /moves TEXT those that begin so.`]
          : []),
      ];
    },
    prompt(game) {
      const legal = legalIn(game);
      const usages = [...new Set(legal.map(({ type }) => type))].flatMap((type) =>
        words.usages(type),
      );
      const numbers = legal.length === 1 ? '1' : `1 to ${legal.length}`;
      const forms = usages.join('; ');
      const typed = forms !== '' && forms.length <= LINE_WIDTH ? forms : 'its words';
      return `Your move (${areNumbers(game) ? typed : `${numbers}, or ${typed}`}):`;
    },
    readMove(line, game) {
      if (!NUMBER.test(line)) return words.read(line, legalIn(game)) as Move | null;
      const move = moveByNumber(game, line);
      return move !== undefined && words.isWhole(move) ? (move as Move) : null;
    },
    reply(line, game) {
      if (line === '') return null;
      if (/^\/rules$/i.test(line)) return [rules];
      if (LIST_MOVES.test(line)) {
        const moves = numbered(game, line.replace(LIST_MOVES, ''));
        return moves.length === 0 ? ['No listed move begins so.'] : inColumns(moves);
      }
      const type = NUMBER.test(line) ? moveByNumber(game, line)?.type : line.split(/\s/)[0];
      if (type === undefined) return [`There is no move ${line} in the list.`];
      if (words.hasType(type)) return [`Type it in full: ${words.usages(type).join(' or ')}`];
      return [
        `That is not a move. Type its number, its JSON, or one of: ${words.usages().join('; ')}`,
      ];
    },
    moveText: (move) => words.textOf(move),
    isMoveWord: (line) => words.hasType(line),
    entryLines({ kind, seat, move, lines }, names) {
      if (lines.length > 0 || kind !== 'move' || seat === null || move === null) return lines;
      // A game need not have events, and its moves must still be seen.
      const { type }: Tagged = move;
      return [
        words.hasType(type) ? `${names[seat]}: ${words.textOf(move)}` : `${names[seat]} moves`,
      ];
    },
  };
}
