import type { BlockReads } from '../../store/blocks/blocks.js';
import { accountIdOf, type Caller } from '../core/caller.js';
import { Problem } from '../core/problem.js';

/** Refuses a challenge, a rematch or a tournament's invitation to anybody who blocks the caller. */
export async function requireWelcome(
  blockReads: BlockReads,
  caller: Caller,
  inviteeIds: readonly string[],
): Promise<void> {
  const accountId = accountIdOf(caller);
  const blocker = accountId === null ? null : await blockReads.blockerAmong(inviteeIds, accountId);
  if (blocker === null) return;
  throw new Problem({
    code: 'forbidden',
    reason: 'blocked',
    detail: `${blocker.name} takes no challenges from you.`,
  });
}
