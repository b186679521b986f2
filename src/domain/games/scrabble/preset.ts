import type { FieldError } from '../../core/rules.js';
import { EMPTY_BOARD, tilesOn, type Board } from './board.js';
import { ALL_TILES, BLANK, RACK_SIZE, TILE_COUNTS, without } from './tiles.js';

export type Preset = Readonly<{ board?: Board; racks?: readonly (string | null)[] }>;

const tilesIn = ({ board = EMPTY_BOARD, racks = [] }: Preset): string =>
  tilesOn(board) + racks.join('');

/** The tiles that a preset leaves, before any rack is drawn. */
export const bagAfter = (preset: Preset): string => without(ALL_TILES, tilesIn(preset));

/** Names a tile that a preset uses more often than the set has it, if there is one. */
export function surplusIn(preset: Preset): string | null {
  const used = tilesIn(preset);
  const [tile] = without(used, ALL_TILES);
  if (tile === undefined) return null;
  const count = used.split(tile).length - 1;
  const name = tile === BLANK ? 'blanks' : `of the tile ${tile}`;
  return `The board and racks hold ${count} ${name}, and the set has ${TILE_COUNTS[tile]}.`;
}

export function presetError(preset: Preset, seatCount: number): FieldError | null {
  const { racks = Array.from({ length: seatCount }, () => null) } = preset;
  if (racks.length !== seatCount) {
    return {
      path: 'preset.racks',
      message: `Give a rack, or null, for each of the ${seatCount} seats.`,
    };
  }
  const toDraw = racks.filter((rack) => rack === null).length;
  const left = bagAfter(preset).length;
  // The last rack to be drawn may be short, as it may be late in a game.
  return left > (toDraw - 1) * RACK_SIZE
    ? null
    : { path: 'preset', message: `With ${left} tiles left to draw, a seat would have none.` };
}
