// The second half of a double tap presses nothing: neither the same control after a quick answer,
// nor another that has come under the finger. Nor does a key that is held down.
//
// An element with `data-quick-taps` takes every tap that follows another inside it, as a stepper
// must. With `data-quick-taps="distinct"` it does so only for a different control, as a grid must.
// All within `data-takes-taps` is guarded, as a board on a canvas must be.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;

const CONTROLS =
  'a, button, input, select, textarea, label, summary, [role="button"], [role="gridcell"]';
const FIELDS = 'input:not([type="checkbox"], [type="radio"], [type="file"]), select, textarea';

type Tap = Readonly<{ at: number; x: number; y: number; control?: Element; area?: Element }>;

/** Unlike `closest`, this also sees into a shadow tree, such as the chess board's. */
const nearest = (event: Event, selector: string): Element | undefined =>
  event
    .composedPath()
    .filter((target) => target instanceof Element)
    .find((element) => element.matches(selector));

const tapOf = (event: PointerEvent): Tap => ({
  at: event.timeStamp,
  x: event.clientX,
  y: event.clientY,
  control: nearest(event, CONTROLS),
  area: nearest(event, '[data-quick-taps]'),
});

function isSlip(first: Tap, second: Tap): boolean {
  if (second.at - first.at >= DOUBLE_TAP_MS) return false;
  const isSameControl = second.control !== undefined && second.control === first.control;
  if (second.area !== undefined && second.area === first.area)
    return isSameControl && second.area.getAttribute('data-quick-taps') === 'distinct';
  // A double click in a field selects a word, or steps a number twice.
  if (isSameControl) return !second.control.matches(FIELDS);
  return Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_PIXELS;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function swallowHeldKey(event: KeyboardEvent): void {
  const presses =
    event.key === 'Enter'
      ? !nearest(event, 'textarea')
      : event.key === ' ' && nearest(event, CONTROLS)?.matches(FIELDS) === false;
  if (event.repeat && presses) swallow(event);
}

export function guardAgainstDoubleTaps(): void {
  let last: Tap | undefined;
  let isSlipping = false;

  function begin(event: PointerEvent): void {
    const tap = tapOf(event);
    isSlipping = last !== undefined && isSlip(last, tap);
    if (!isSlipping) last = tap;
  }

  // The wait counts from when the finger lifts, however long it was down.
  function end({ timeStamp }: PointerEvent): void {
    if (last && !isSlipping) last = { ...last, at: timeStamp };
  }

  function swallowSlip(event: MouseEvent): void {
    const isByKeyboard = event.type === 'click' && event.detail === 0;
    // Plain text is left alone, so that a double click still selects it.
    if (isSlipping && !isByKeyboard && nearest(event, `${CONTROLS}, [data-takes-taps]`))
      swallow(event);
  }

  addEventListener('pointerdown', begin, true);
  addEventListener('pointerup', end, true);
  // The browser took the touch for scrolling, so it was no tap.
  addEventListener('pointercancel', () => (last = undefined), true);
  for (const type of ['pointerdown', 'pointerup', 'mousedown', 'click'] as const)
    addEventListener(type, swallowSlip, true);
  addEventListener('keydown', swallowHeldKey, true);
}
