import { watch, type Ref } from 'vue';

/** When the control that has the focus is taken out of `area`, the area itself gets it. */
export function useKeptFocus(area: Readonly<Ref<HTMLElement | null>>): void {
  watch(area, (element, _earlier, onCleanup) => {
    if (element === null) return;
    let focused: Node | null = null;
    element.addEventListener('focusin', () => {
      const control = document.activeElement;
      // Of two such areas, the inner one is nearer to where the person was.
      focused = control?.parentElement?.closest('[tabindex="-1"]') === element ? control : null;
    });
    const observer = new MutationObserver(() => {
      if (focused === null || focused.isConnected) return;
      focused = null;
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
    });
    observer.observe(element, { childList: true, subtree: true });
    onCleanup(() => observer.disconnect());
  });
}
