import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { Game } from '../../client/index.js';
import { refOf } from '../api/seats.js';
import { patientClient } from '../api/session.js';
import { heldToAct, isPaused } from './status.js';

type SharedScreen = Readonly<{
  /** A watcher's view while the screen is covered, else that of the seat which is to act. */
  shown: ComputedRef<Game>;
  /** The seat whose player is yet to say that they are ready. */
  awaitedSeat: ComputedRef<number | undefined>;
  uncover: () => Promise<void>;
  /** Takes the answer to a move. It is the next seat's view, so it is dropped if that is another's. */
  show: (view: Game) => void;
}>;

const lastHandOf = ({ state }: Game): number | undefined =>
  'lastHand' in state ? state.lastHand?.hand : undefined;

/** The page holds nobody's cards until they ask for them, and drops them when their turn ends. */
export function useSharedScreen(watched: Ref<Game>, seats: readonly number[]): SharedScreen {
  const uncovered = shallowRef<Game | null>(null);
  // Between two hands the screen is nobody's, so that everybody sees the showdown.
  const seatToActIn = (game: Game): number | undefined =>
    isPaused(game) ? undefined : heldToAct(game, seats)[0];
  // The answer to a move can be ahead of the stream.
  const answeredVersion = shallowRef(0);

  const fetchFor = (seat: number | undefined): Promise<Game> =>
    patientClient.value.game(refOf(watched.value.id), { seat });

  /** Whether `view` goes on with the turn in which `earlier` was uncovered. */
  function isSameTurn(view: Game, earlier: Game): boolean {
    const seat = earlier.you?.seat;
    const latest = view.version >= watched.value.version ? view : watched.value;
    // Everybody looks at a finished hand, also where the same seat begins the next.
    return (
      view.you?.seat === seat &&
      seatToActIn(latest) === seat &&
      lastHandOf(latest) === lastHandOf(earlier)
    );
  }

  // Never uncovers: only the player's own word does that.
  function show(view: Game): void {
    answeredVersion.value = Math.max(answeredVersion.value, view.version);
    const earlier = uncovered.value;
    if (earlier !== null && view.version >= earlier.version)
      uncovered.value = isSameTurn(view, earlier) ? view : null;
  }

  async function uncover(): Promise<void> {
    const view = await fetchFor(awaitedSeat.value);
    if (isSameTurn(view, view)) uncovered.value = view;
  }

  watch(watched, (latest) => {
    const own = uncovered.value;
    if (own === null || own.version >= latest.version) return;
    if (isSameTurn(own, own)) fetchFor(own.you?.seat).then(show, () => (uncovered.value = null));
    else uncovered.value = null;
  });

  const awaitedSeat = computed(() =>
    uncovered.value === null && watched.value.version >= answeredVersion.value
      ? seatToActIn(watched.value)
      : undefined,
  );

  const shown = computed(() => {
    const [own, { version, deadline }] = [uncovered.value, watched.value];
    // Only the watched view hears of a deadline that has moved.
    return own?.version === version ? { ...own, deadline } : (own ?? watched.value);
  });

  return { shown, awaitedSeat, uncover, show };
}
