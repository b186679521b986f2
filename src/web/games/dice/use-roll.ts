import { computed, reactive, type ComputedRef } from 'vue';
import type { Controls, GameOf } from '../board.js';

type TypedPair = [number | '', number | ''];

type Roll = Readonly<{
  /** This browser's seats that have yet to roll in this round. */
  rollers: ComputedRef<number[]>;
  isManual: ComputedRef<boolean>;
  /** Real dice as typed, by seat. */
  typed: TypedPair[];
  /** Tells whether the roll was accepted. */
  roll: () => Promise<boolean>;
}>;

export function useRoll(game: () => GameOf<'dice'>, controls: () => Controls): Roll {
  const rollers = computed(() => game().toAct.filter((seat) => game().you?.seats.includes(seat)));
  const isManual = computed(() => game().options.dice === 'manual');
  const typed = reactive(game().players.map((): TypedPair => ['', '']));

  async function roll(): Promise<boolean> {
    if (rollers.value.length === 0) return false;
    const pairs = rollers.value.map((seat) => typed[seat]?.map(Number) ?? []);
    const isAccepted = await controls().roll(isManual.value ? pairs : undefined);
    if (isAccepted) for (const pair of typed) pair.fill('');
    return isAccepted;
  }

  return { rollers, isManual, typed, roll };
}
