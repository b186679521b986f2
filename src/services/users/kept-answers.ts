// A receipt is reworded and never deleted: without it, a retry would be played a second time.
import { ERASED_TEXT, type Sitting } from '../../store/users/erasure.js';
import type { Kept } from '../core/idempotency.js';

type ChatMemo = Readonly<{ seat?: number; playerId?: string; text?: string }>;

const PLAIN_REFUSAL = 'This request was refused when it was first sent. Fetch the game.';

/** A receipt's `answer` without the user's words and names. Null where it has none of them. */
export function answerWithout(
  answer: string,
  playerId: string,
  { seat }: Sitting,
  names: readonly string[],
): string | null {
  const kept = JSON.parse(answer) as Kept<ChatMemo>;
  if ('refusal' in kept) {
    const { refusal } = kept;
    return names.some((name) => refusal.detail.includes(name))
      ? JSON.stringify({ refusal: { ...refusal, detail: PLAIN_REFUSAL } })
      : null;
  }
  const { memo } = kept;
  const isTheirs = memo.playerId === undefined ? memo.seat === seat : memo.playerId === playerId;
  return isTheirs && memo.text !== undefined
    ? JSON.stringify({ memo: { ...memo, text: ERASED_TEXT } })
    : null;
}
