import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { Game, Hint } from '../../../client/index.js';
import type { Controls } from '../board.js';

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

/** The chance to win in words. It is asked for once in each of the seat's turns. */
export function useOdds(
  props: Readonly<{ game: Game; controls: Controls }>,
): ComputedRef<string | null> {
  const odds = shallowRef<Hint['odds']>();

  watch(
    () => (props.game.you?.legal.length ? props.game.version : null),
    async (turn, _earlier, onCleanup) => {
      odds.value = undefined;
      if (turn === null) return;
      let isCurrent = true;
      onCleanup(() => (isCurrent = false));
      const advice = await props.controls.advice();
      if (isCurrent) odds.value = advice?.odds;
    },
    { immediate: true },
  );

  return computed(() => {
    if (odds.value === undefined) return null;
    const { win, tie } = odds.value;
    return `${percent(win)} to win${tie >= 0.005 ? `, ${percent(tie)} to tie` : ''}`;
  });
}
