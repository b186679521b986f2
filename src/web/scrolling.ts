import type { RouterScrollBehavior } from 'vue-router';

const MOST_WAIT_MS = 3_000;
const GIVING_UP = ['popstate', 'pointerdown', 'wheel', 'keydown'] as const;

/** Tells whether to scroll: not once the person has done something else. */
function whenPageReaches(top: number): Promise<boolean> {
  return new Promise((resolve) => {
    const done = new AbortController();
    const observer = new ResizeObserver(() => {
      if (document.documentElement.scrollHeight >= Math.floor(top) + innerHeight) settle(true);
    });
    function settle(isToScroll: boolean): void {
      done.abort();
      observer.disconnect();
      resolve(isToScroll);
    }
    observer.observe(document.body);
    for (const type of GIVING_UP)
      addEventListener(type, () => settle(false), { signal: done.signal, passive: true });
    setTimeout(() => settle(true), MOST_WAIT_MS);
  });
}

/** Back leads to where one was, as soon as the page has loaded enough to be that long. */
export const scrollBehavior: RouterScrollBehavior = async (to, from, saved) => {
  if (saved === null) return to.path === from.path ? false : { top: 0 };
  return (await whenPageReaches(saved.top)) && saved;
};
