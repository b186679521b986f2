import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue';
import { isSame, squareNamed, type Square, type Tile } from './squares.js';
import type { Draft } from './use-draft.js';
import type { Placing } from './use-placing.js';
import type { Point } from './use-zoom.js';

/** A tile in the air, and the square under it. */
export type Drag = Point & Readonly<{ tile: Tile; over: Square | null }>;

type Dragging = Readonly<{
  drag: ShallowRef<Drag | null>;
  /** For `pointerdown` on a tile of the rack. */
  grabTile: (tile: Tile, event: PointerEvent) => void;
  /** For `pointerdown` on a square. */
  grabSquare: (square: Square, event: PointerEvent) => void;
}>;

/** Browsers take a touch that moves less than this for a tap. */
const TAP_PIXELS = 15;

const elementAt = ({ x, y }: Point, selector: string): HTMLElement | null =>
  document.elementFromPoint(x, y)?.closest(selector) ?? null;

function squareAt(point: Point): Square | null {
  const name = elementAt(point, '[data-square]')?.dataset.square;
  return name === undefined ? null : squareNamed(name);
}

/** The place in the rack that is nearest to `point`. Null off the rack. */
function rackPlaceAt(point: Point): number | null {
  const rack = elementAt(point, '[data-rack]');
  if (rack === null) return null;
  const passed = Array.from(rack.children).filter(
    (place) => place.getBoundingClientRect().left <= point.x,
  );
  return Math.max(passed.length - 1, 0);
}

/** Drags tiles, by finger or mouse: to the board, between its squares, back, and along the rack. */
export function useDragging(draft: Draft, placing: Placing): Dragging {
  const drag = shallowRef<Drag | null>(null);
  let listening: AbortController | undefined;

  function letGo(): void {
    listening?.abort();
    drag.value = null;
  }
  watch(draft.rack, letGo);
  onScopeDispose(letGo);

  function drop(): void {
    const dropped = drag.value;
    letGo();
    if (dropped === null) return;
    const place = rackPlaceAt(dropped);
    if (dropped.over) placing.dropTile(dropped.tile, dropped.over);
    else if (place !== null) draft.putInRack(dropped.tile, place);
  }

  function grab(tile: Tile, start: PointerEvent): void {
    letGo();
    // A second finger makes it a pinch.
    if (!start.isPrimary || start.button !== 0) return;

    function follow({ clientX: x, clientY: y, isPrimary }: PointerEvent): void {
      const hasMoved = Math.hypot(x - start.clientX, y - start.clientY) > TAP_PIXELS;
      if (!isPrimary) letGo();
      else if (drag.value || hasMoved) drag.value = { tile, x, y, over: squareAt({ x, y }) };
    }

    listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', drop, { signal });
    addEventListener('pointercancel', letGo, { signal });
  }

  function grabSquare(square: Square, event: PointerEvent): void {
    const laid = draft.laid.value.find((tile) => isSame(tile, square));
    const tile = draft.rack.value.find(({ id }) => id === laid?.id);
    if (tile) grab(tile, event);
  }

  return { drag, grabTile: grab, grabSquare };
}
