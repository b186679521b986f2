// A receipt is reworded and never deleted: without it, a retry would be played a second time.
import type { Kept } from '../core/idempotency.js';

const PLAIN_REFUSAL = 'This request was refused when it was first sent. Fetch the game.';

/** A kept refusal without the user's names. Null where it has none of them. */
export function answerWithout(answer: string, names: readonly string[]): string | null {
  const kept = JSON.parse(answer) as Kept<unknown>;
  if (!('refusal' in kept && names.some((name) => kept.refusal.detail.includes(name)))) return null;
  return JSON.stringify({ refusal: { ...kept.refusal, detail: PLAIN_REFUSAL } });
}
