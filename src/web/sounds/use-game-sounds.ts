import { onScopeDispose, watch, type Ref } from 'vue';
import type { ChatLine, Game } from '../../client/index.js';
import { allowSound, playSound, type Sound } from './sounds.js';

const GESTURES = ['click', 'keydown'] as const;

function soundOf(game: Game, before: Game, heldSeats: readonly number[]): Sound {
  if (game.outcome !== null) return 'over';
  const isToAct = ({ toAct }: Game): boolean => toAct.some((seat) => heldSeats.includes(seat));
  return isToAct(game) && !isToAct(before) ? 'turn' : 'move';
}

/** Sounds for what happens at a table while it is open, and for each line of `chatNews`. */
export function useGameSounds(
  game: Readonly<Ref<Game>>,
  heldSeats: readonly number[],
  chatNews?: Readonly<Ref<readonly ChatLine[]>>,
): void {
  const leaving = new AbortController();
  onScopeDispose(() => leaving.abort());
  for (const gesture of GESTURES)
    addEventListener(gesture, () => void allowSound(), { capture: true, signal: leaving.signal });
  // The click that led here is enough for most browsers. Older ones cannot tell of it.
  if ('userActivation' in navigator && navigator.userActivation.hasBeenActive) void allowSound();

  watch(game, (latest, before) => {
    if (latest.version > before.version) playSound(soundOf(latest, before, heldSeats));
  });

  watch(
    () => chatNews?.value.at(-1)?.number ?? 0,
    (latest, earlier) => latest > earlier && playSound('chat'),
  );
}
