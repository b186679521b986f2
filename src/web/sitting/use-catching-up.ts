import { onScopeDispose, watch, type Ref } from 'vue';
import type { Game } from '../../client/index.js';
import { measureServerTime, serverNow } from '../api/server-time.js';

const TICK_MS = 1000;
const JUMP_MS = 2000;
const WHILE_RUNNING_MS = 30_000;
const WHILE_OVERDUE_MS = 3000;

/**
 * Measures the server's time and calls `refresh` whenever the page may have fallen behind unawares.
 * A server gives back the time that it was down or frozen, and no entry tells of that.
 */
export function useCatchingUp(
  game: Readonly<Ref<Game>>,
  isConnected: Readonly<Ref<boolean>>,
  refresh: () => Promise<void>,
): void {
  let tickedAt = Date.now();
  let caughtUpAt = tickedAt;

  function catchUp(): void {
    if (game.value.outcome !== null || !isConnected.value || document.hidden) return;
    caughtUpAt = Date.now();
    if (game.value.clock) void measureServerTime();
    // The stream is what reports a failure.
    refresh().catch(() => {});
  }

  function isDue(): boolean {
    const { deadline } = game.value;
    if (!deadline) return false;
    const isOverdue = serverNow() > Date.parse(deadline) + TICK_MS;
    return Date.now() - caughtUpAt >= (isOverdue ? WHILE_OVERDUE_MS : WHILE_RUNNING_MS);
  }

  const ticker = setInterval(() => {
    // The device has slept, or its clock was set.
    const hasJumped = Math.abs(Date.now() - tickedAt - TICK_MS) > JUMP_MS;
    tickedAt = Date.now();
    if (hasJumped || isDue()) catchUp();
  }, TICK_MS);
  watch(isConnected, catchUp);
  document.addEventListener('visibilitychange', catchUp);

  onScopeDispose(() => {
    clearInterval(ticker);
    document.removeEventListener('visibilitychange', catchUp);
  });
}
