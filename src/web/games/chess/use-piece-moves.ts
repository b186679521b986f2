import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue';
import type { Controls, GameOf } from '../board.js';
import { stepOf, type Step } from './moves.js';

type PieceMoves = Readonly<{
  /** What can be played now. */
  steps: ComputedRef<Step[]>;
  /** The moves to choose from, while a pawn waits on the last rank. */
  promotions: ShallowRef<Step[]>;
  /** Whether the board is ahead of the server, with a piece where the player put it. */
  isPending: ComputedRef<boolean>;
  drop: (from: string, to: string) => void;
  send: (step: Step) => Promise<void>;
}>;

export function usePieceMoves(
  game: () => GameOf<'chess'>,
  controls: () => Controls | null,
): PieceMoves {
  const promotions = shallowRef<Step[]>([]);
  const isSending = shallowRef(false);
  const isPending = computed(() => isSending.value || promotions.value.length > 0);
  watch(
    () => game().version,
    () => (promotions.value = []),
  );

  const steps = computed(() => {
    const legal = controls() === null || isPending.value ? [] : (game().you?.legal ?? []);
    return legal.flatMap((move) => (move.type === 'move' ? (stepOf(move.notation) ?? []) : []));
  });

  async function send({ notation }: Step): Promise<void> {
    isSending.value = true;
    promotions.value = [];
    await controls()?.play({ type: 'move', notation });
    isSending.value = false;
  }

  function drop(from: string, to: string): void {
    const fitting = steps.value.filter((step) => step.from === from && step.to === to);
    if (fitting.length > 1) promotions.value = fitting;
    else if (fitting[0]) void send(fitting[0]);
  }

  return { steps, promotions, isPending, drop, send };
}
