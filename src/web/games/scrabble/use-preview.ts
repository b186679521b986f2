import { shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import type { Preview } from '../../../client/index.js';
import type { Controls } from '../board.js';
import type { Play } from './squares.js';

/** A word is asked about once the typing pauses, not at each of its letters. */
const PAUSE_MS = 250;

/** What the server makes of `play`: its score, or why it would be refused. Null until it answers. */
export function usePreview(
  play: Readonly<Ref<Play | null>>,
  board: () => readonly string[],
  controls: () => Controls | null,
): ShallowRef<Preview | string | null> {
  const preview = shallowRef<Preview | string | null>(null);

  watch(
    () => JSON.stringify([play.value, board()]),
    (_now, _before, onCleanup) => {
      const asked = play.value;
      preview.value = null;
      if (asked === null) return;
      let isCurrent = true;
      const timer = setTimeout(async () => {
        // The move is on its way, so a preview would be about the board after it.
        if (controls()?.isBusy) return;
        const answer = await controls()?.preview(asked);
        if (isCurrent) preview.value = answer ?? null;
      }, PAUSE_MS);
      onCleanup(() => {
        isCurrent = false;
        clearTimeout(timer);
      });
    },
  );

  return preview;
}
