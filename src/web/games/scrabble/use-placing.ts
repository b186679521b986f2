import { shallowRef, watch, type ShallowRef } from 'vue';
import { BLANK, isSame, isTaken, markAt, stepped } from './squares.js';
import type { Direction, Square, Tile } from './squares.js';
import type { Draft } from './use-draft.js';

/** While it is aimed, it shows its direction and takes the next tile that is tapped. */
export type Cursor = Readonly<{ square: Square; direction: Direction; isAimed: boolean }>;

export type Placing = Readonly<{
  cursor: ShallowRef<Cursor>;
  /** The tile that was picked up, and waits for a square. */
  held: ShallowRef<Tile | null>;
  /** The blank that was put down, and waits for a letter. */
  blank: ShallowRef<Tile | null>;
  /** Why the last key did nothing. */
  slip: ShallowRef<string | null>;
  pressSquare: (square: Square) => void;
  pressTile: (tile: Tile) => void;
  /** A tile that was laid there goes back to the rack. A blank that is moved keeps its letter. */
  dropTile: (tile: Tile, square: Square) => void;
  nameBlank: (letter: string) => void;
  /** Tells whether the key means something on the board. */
  pressKey: (key: string) => boolean;
  reset: () => void;
}>;

const ARROWS: Readonly<Record<string, readonly [Direction, number]>> = {
  ArrowLeft: ['across', -1],
  ArrowRight: ['across', 1],
  ArrowUp: ['down', -1],
  ArrowDown: ['down', 1],
};

/** Turns taps, drops and keys into a draft: a tile and then its square, or a square and then tiles. */
export function usePlacing(draft: Draft): Placing {
  const middle = Math.floor(draft.rows.value.length / 2);
  const cursor = shallowRef<Cursor>({
    square: { row: middle, column: middle },
    direction: 'across',
    isAimed: false,
  });
  const held = shallowRef<Tile | null>(null);
  const blank = shallowRef<Tile | null>(null);
  const slip = shallowRef<string | null>(null);
  watch([cursor, draft.laid], () => (slip.value = null), { flush: 'sync' });
  watch(draft.rack, reset);

  function reset(): void {
    held.value = null;
    blank.value = null;
    moveTo(cursor.value.square, false);
  }

  function moveTo(square: Square, isAimed = true): void {
    if (markAt(draft.rows.value, square) !== undefined)
      cursor.value = { ...cursor.value, square, isAimed };
  }

  function nextFree(): Square {
    let { square } = cursor.value;
    while (isTaken(draft.rows.value, square)) square = stepped(square, cursor.value.direction);
    return square;
  }

  function layAtCursor(tile: Tile, letter?: string): void {
    held.value = null;
    blank.value = tile.letter === BLANK && letter === undefined ? tile : null;
    if (blank.value) return;
    if (!draft.lay(tile, nextFree(), letter)) slip.value = 'There is no free square that way.';
    else if (cursor.value.isAimed) moveTo(nextFree());
  }

  function pressSquare(square: Square): void {
    const { square: current, direction, isAimed } = cursor.value;
    const wasLaid = draft.laid.value.some((tile) => isSame(tile, square));
    blank.value = null;
    draft.takeBack(square);
    if (held.value && !isTaken(draft.rows.value, square)) {
      moveTo(square, false);
      layAtCursor(held.value);
    } else if (wasLaid) moveTo(square, isAimed);
    else if (isAimed && isSame(square, current)) {
      cursor.value = { square, isAimed, direction: direction === 'across' ? 'down' : 'across' };
    } else moveTo(square);
  }

  function pressTile(tile: Tile): void {
    const laid = draft.laid.value.find(({ id }) => id === tile.id);
    blank.value = null;
    if (laid) draft.takeBack(laid);
    else if (cursor.value.isAimed) layAtCursor(tile);
    else held.value = held.value === tile ? null : tile;
  }

  function dropTile(tile: Tile, square: Square): void {
    const from = draft.laid.value.find(({ id }) => id === tile.id);
    draft.takeBack(square);
    if (isTaken(draft.rows.value, square)) return;
    if (from) draft.takeBack(from);
    moveTo(square, false);
    layAtCursor(tile, from?.letter.toUpperCase());
  }

  function nameBlank(letter: string): void {
    if (blank.value) layAtCursor(blank.value, letter);
  }

  function typeLetter(letter: string): void {
    const { square, direction } = cursor.value;
    const tile = draft.spare(letter) ?? draft.spare(BLANK);
    moveTo(square);
    if (markAt(draft.rows.value, square)?.toUpperCase() === letter)
      moveTo(stepped(square, direction));
    else if (tile) layAtCursor(tile, letter === BLANK ? undefined : letter);
    else slip.value = `Your rack has no ${letter === BLANK ? 'blank' : letter}.`;
  }

  function undo(): void {
    const last = draft.laid.value.at(-1);
    if (last === undefined) return;
    draft.takeBack(last);
    moveTo({ row: last.row, column: last.column });
  }

  function pressKey(key: string): boolean {
    const arrow = ARROWS[key];
    if (arrow) moveTo(stepped(cursor.value.square, ...arrow));
    else if (/^[a-z?]$/i.test(key)) typeLetter(key.toUpperCase());
    else if (key === 'Backspace') undo();
    else if (key === 'Delete') draft.takeBack(cursor.value.square);
    else if (key === 'Escape') draft.recall();
    else if (key === ' ') {
      moveTo(cursor.value.square);
      pressSquare(cursor.value.square);
    } else return false;
    return true;
  }

  return {
    cursor,
    held,
    blank,
    slip,
    pressSquare,
    pressTile,
    dropTile,
    nameBlank,
    pressKey,
    reset,
  };
}
