import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue';
import type { GameOf } from '../board.js';
import { BLANK, EMPTY, isSame, isTaken, markAt, stepped, withLaid } from './squares.js';
import type { Laid, Play, Square, Tile } from './squares.js';

export type Draft = Readonly<{
  /** All of the seat's tiles, in the player's own order. */
  rack: ShallowRef<Tile[]>;
  /** In the order that they were put down. */
  laid: ShallowRef<Laid[]>;
  /** The board with the laid tiles on it. */
  rows: ComputedRef<string[]>;
  /** A tile with this letter that is still on the rack. */
  spare: (letter: string) => Tile | undefined;
  /** Tells whether the square was free. `letter` is what a blank stands for. */
  lay: (tile: Tile, square: Square, letter?: string) => boolean;
  layOut: (play: Play) => void;
  takeBack: (square: Square) => void;
  /** Moves a tile to this place in the rack, from the board or from another place. */
  putInRack: (tile: Tile, place: number) => void;
  recall: () => void;
  shuffle: () => void;
}>;

/** The tiles that a player has put down, but not played. They may do so while they wait. */
export function useDraft(game: () => GameOf<'scrabble'>): Draft {
  const rack = shallowRef<Tile[]>([]);
  const laid = shallowRef<Laid[]>([]);
  const rows = computed(() => withLaid(game().state.board, laid.value));

  const seat = (): number => game().you?.seat ?? -1;
  const letters = (): string => game().state.racks[seat()] ?? '';

  function recall(): void {
    laid.value = [];
  }

  watch(
    [letters, seat, () => game().status],
    () => {
      rack.value = Array.from(letters(), (letter, id) => ({ id, letter }));
      recall();
    },
    { immediate: true },
  );
  watch(
    () => game().state.board,
    (board) => (laid.value = laid.value.filter((tile) => !isTaken(board, tile))),
  );

  const spare = (letter: string): Tile | undefined =>
    rack.value.find(
      (tile) => tile.letter === letter && laid.value.every(({ id }) => id !== tile.id),
    );

  function lay(tile: Tile, { row, column }: Square, letter = tile.letter): boolean {
    if (markAt(rows.value, { row, column }) !== EMPTY) return false;
    const shown = tile.letter === BLANK ? letter.toLowerCase() : letter;
    laid.value = [...laid.value, { id: tile.id, letter: shown, row, column }];
    return true;
  }

  function layOut(play: Play): void {
    recall();
    for (const [place, letter] of Array.from(play.word.toUpperCase()).entries()) {
      const tile = (play.blanks?.includes(place) ? undefined : spare(letter)) ?? spare(BLANK);
      if (tile) lay(tile, stepped(play, play.direction, place), letter);
    }
  }

  function takeBack(square: Square): void {
    laid.value = laid.value.filter((tile) => !isSame(tile, square));
  }

  function putInRack(tile: Tile, place: number): void {
    laid.value = laid.value.filter(({ id }) => id !== tile.id);
    rack.value = rack.value.filter(({ id }) => id !== tile.id).toSpliced(place, 0, tile);
  }

  function shuffle(): void {
    rack.value = rack.value
      .map((tile) => ({ tile, order: Math.random() }))
      .toSorted((one, other) => one.order - other.order)
      .map(({ tile }) => tile);
  }

  return { rack, laid, rows, spare, lay, layOut, takeBack, putInRack, recall, shuffle };
}
