// A receipt is reworded and never deleted: without it, a retry would be played a second time.
import { answerWrite, type Receipts } from '../../store/core/receipts.js';
import type { Write } from '../../store/core/statement.js';
import type { Kept } from '../core/idempotency.js';

const PLAIN_REFUSAL = 'This request was refused when it was first sent. Fetch the game.';

/** Takes the names out of the refusals that are kept for one game. */
export async function refusalsWithout(
  receipts: Receipts,
  gameId: string,
  names: readonly string[],
): Promise<Write> {
  return (await receipts.ofGameWith(gameId, 'refusal')).flatMap(({ id, answer }) => {
    const kept = JSON.parse(answer) as Kept<unknown>;
    if (!('refusal' in kept && names.some((name) => kept.refusal.detail.includes(name)))) return [];
    const refusal = { ...kept.refusal, detail: PLAIN_REFUSAL };
    return answerWrite({ id, answer: JSON.stringify({ refusal }) });
  });
}
