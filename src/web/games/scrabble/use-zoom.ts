import { computed, nextTick, ref, type ComputedRef, type Ref } from 'vue';

export type Point = Readonly<{ x: number; y: number }>;

type Zoom = Readonly<{
  /** The content's width, as a multiple of its usual one. */
  scale: Ref<number>;
  isZoomed: ComputedRef<boolean>;
  /** What is at `point` of the screen stays there. */
  zoomIn: (point: Point) => Promise<void>;
  zoomOut: () => void;
  /** Pans just so far that `part` is in view, with `margin` pixels around it. */
  reveal: (part: DOMRect, margin: number) => void;
  /** For `touchstart` and `touchmove`. */
  pinch: (event: TouchEvent) => void;
}>;

const USUAL_ZOOM = 2;
const MOST_ZOOM = 3;

/** How far a span lies outside the frame: negative before it, and positive after it. */
const overhang = (start: number, end: number, frameStart: number, frameEnd: number): number =>
  Math.min(start - frameStart, 0) + Math.max(end - frameEnd, 0);

/** Zooms the child of `frame`. The frame scrolls, so the browser itself does the panning. */
export function useZoom(frame: Readonly<Ref<HTMLElement | null>>): Zoom {
  const scale = ref(1);
  const isZoomed = computed(() => scale.value > 1);

  const contentBox = (): DOMRect =>
    frame.value?.firstElementChild?.getBoundingClientRect() ?? new DOMRect();

  /** What was at `from` ends up at `to`. */
  async function zoomTo(wanted: number, from: Point, to: Point): Promise<void> {
    const before = contentBox();
    scale.value = Math.min(Math.max(wanted, 1), MOST_ZOOM);
    await nextTick();
    const after = contentBox();
    const growth = after.width / before.width;
    frame.value?.scrollBy(
      after.x + (from.x - before.x) * growth - to.x,
      after.y + (from.y - before.y) * growth - to.y,
    );
  }

  function reveal(part: DOMRect, margin: number): void {
    if (frame.value === null) return;
    const { left, top } = frame.value.getBoundingClientRect();
    const { clientWidth, clientHeight } = frame.value;
    frame.value.scrollBy(
      overhang(part.left - margin, part.right + margin, left, left + clientWidth),
      overhang(part.top - margin, part.bottom + margin, top, top + clientHeight),
    );
  }

  let last: Readonly<{ middle: Point; spread: number }> | undefined;

  function pinch(event: TouchEvent): void {
    const [one, other] = Array.from(event.touches);
    const before = event.type === 'touchstart' ? undefined : last;
    last = undefined;
    if (one === undefined || other === undefined) return;
    if (event.cancelable) event.preventDefault();
    last = {
      middle: { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 },
      spread: Math.max(Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY), 1),
    };
    if (before)
      void zoomTo((scale.value * last.spread) / before.spread, before.middle, last.middle);
  }

  return {
    scale,
    isZoomed,
    zoomIn: (point) => zoomTo(USUAL_ZOOM, point, point),
    zoomOut: () => (scale.value = 1),
    reveal,
    pinch,
  };
}
