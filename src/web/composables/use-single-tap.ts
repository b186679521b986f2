const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/**
 * For `@click.capture` on an area. The second half of a double tap then presses nothing: neither the
 * same button after a quick answer, nor another that has moved under the finger.
 */
export function useSingleTap(): (click: MouseEvent) => void {
  let last: MouseEvent | undefined;

  return (click) => {
    const isByKeyboard = click.detail === 0;
    if (isByKeyboard || !(click.target as Element).closest('button, a')) return;
    const isSecond =
      last !== undefined &&
      click.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
    if (!isSecond) {
      last = click;
      return;
    }
    click.preventDefault();
    click.stopPropagation();
  };
}
