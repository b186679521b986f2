// How long an engine may think, from a game's clock.
import type { ThinkingTime } from '../../bots/uci.js';
import type { Game } from '../../client/index.js';

type Timed = Pick<Game, 'clock' | 'deadline' | 'timeLeftMs' | 'toAct'>;

const DEFAULT_MOVE_MS = 1_000;
export const MAX_MOVE_MS = 600_000;

// A challenger chooses the clock, and one of days must not keep an engine busy for days.
const MAX_CLOCK_MOVE_MS = 30_000;
const MAX_BANK_MS = 30 * 60_000;

/** Kept back for the move's way to the server. */
const MARGIN_MS = 500;

/** `now` is by the server's clock. `moveMs` replaces the clock's time, as far as the clock allows. */
export function thinkingTime(game: Timed, now: number, moveMs: number | null): ThinkingTime {
  const { clock, deadline, timeLeftMs, toAct } = game;
  if (!clock || !deadline) return moveMs ?? DEFAULT_MOVE_MS;
  const leftMs = Date.parse(deadline) - now;
  const usableMs = Math.max(leftMs - MARGIN_MS, Math.floor(leftMs / 2), 1);
  if (!('incrementSeconds' in clock)) return Math.min(usableMs, moveMs ?? MAX_CLOCK_MOVE_MS);
  // A bank has to last for the later moves too.
  if (moveMs !== null) return Math.min(moveMs, Math.ceil(usableMs / 10));

  const bankOf = (seat: number): number =>
    Math.min(toAct.includes(seat) ? usableMs : (timeLeftMs?.[seat] ?? 0), MAX_BANK_MS);
  const increment = Math.min((clock.incrementSeconds ?? 0) * 1000, MAX_CLOCK_MOVE_MS);
  return { white: bankOf(0), black: bankOf(1), increment };
}
