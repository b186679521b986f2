import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import { stored } from '../../api/stored.js';
import type { Controls, GameOf } from '../board.js';

type TableGame = GameOf<'texas-holdem' | 'omaha' | 'blackjack' | 'three-card-poker'>;

type Ended<Shown extends TableGame> = NonNullable<Shown['state']['lastHand']>;

type FinishedHand<Shown extends TableGame> = Readonly<{
  /** The hand to show in place of the one that is being played. */
  finished: ComputedRef<Ended<Shown> | null>;
  /** The last view of that hand in play, for one's own cards. Never at a shared screen. */
  before: ComputedRef<Shown['state'] | null>;
  /** Whether there is something to go on to. */
  hasNext: ComputedRef<boolean>;
  next: () => void;
}>;

const WATCHER_PAUSE_MS = 4000;
const MOST_REMEMBERED = 50;

// So that a reload neither skips a hand nor brings back one that was seen.
const seenHands = stored<readonly Readonly<{ id: string; hand: number }>[]>('seen-hands', []);

function rememberSeen(id: string, hand: number): void {
  const others = seenHands.value.filter((seen) => seen.id !== id);
  seenHands.value = [{ id, hand }, ...others].slice(0, MOST_REMEMBERED);
}

/**
 * The server deals on without waiting, so this keeps a finished hand until it has been seen.
 * `isFresh` tells whether nobody has moved since the last hand ended.
 */
export function useFinishedHand<Shown extends TableGame>(
  props: Readonly<{ game: Shown; controls: Controls | null; isReplay?: boolean }>,
  isFresh: (state: Shown['state']) => boolean,
): FinishedHand<Shown> {
  type Held = Readonly<{ ended: Ended<Shown>; before: Shown['state'] | null }>;

  const last = computed(() => props.game.state.lastHand as Ended<Shown> | null);
  const isOver = computed(() => props.game.status !== 'active');
  const held = shallowRef<Held | null>(null);
  // A covered shared screen has no controls either, but its players are no watchers.
  const hasPlayed = shallowRef(false);
  let seen =
    props.controls === null || isOver.value
      ? (last.value?.hand ?? 0)
      : (seenHands.value.find(({ id }) => id === props.game.id)?.hand ?? 0);

  function holdUnseen(earlier?: Shown): void {
    const ended = last.value;
    if (props.isReplay || held.value !== null || ended === null || ended.hand <= seen) return;
    const isOwnView = earlier?.you?.seats.length === 1 && earlier.state.hand === ended.hand;
    held.value = { ended, before: isOwnView ? earlier.state : null };
  }

  function next(): void {
    if (held.value === null) return;
    // A watcher of quick bots would otherwise never see a hand in play.
    seen = (hasPlayed.value ? held.value.ended : (last.value ?? held.value.ended)).hand;
    if (hasPlayed.value) rememberSeen(props.game.id, seen);
    held.value = null;
    holdUnseen();
  }

  watch(
    () => props.game,
    (_game, earlier) => {
      hasPlayed.value ||= props.controls !== null;
      holdUnseen(earlier);
    },
    { immediate: true },
  );

  watch([held, hasPlayed], (_now, _earlier, onCleanup) => {
    if (held.value === null || hasPlayed.value) return;
    const timer = setTimeout(next, WATCHER_PAUSE_MS);
    onCleanup(() => clearTimeout(timer));
  });

  const isLastShown = computed(
    () => isOver.value || (props.isReplay === true && isFresh(props.game.state)),
  );

  return {
    finished: computed(() => held.value?.ended ?? (isLastShown.value ? last.value : null)),
    before: computed(() => held.value?.before ?? null),
    hasNext: computed(
      () => held.value !== null && !(isOver.value && held.value.ended.hand === last.value?.hand),
    ),
    next,
  };
}
