import { z } from 'zod';
import type { Seat } from './vocabulary.js';

/** So long for each move, or a bank of time that grows with each. */
export type Clock =
  | Readonly<{ moveSeconds: number }>
  | Readonly<{ initialSeconds: number; incrementSeconds: number }>;

/** Everything is by seat. Times are milliseconds. */
export type Timing = Readonly<{
  /** Null while a seat's clock is not running. */
  deadlines: readonly (number | null)[];
  /** What each seat had when its clock last started or stopped. */
  banksMs: readonly number[] | null;
  timeoutsRunning: readonly number[];
}>;

/** What an entry does to the clocks. */
export type Tick = Readonly<{
  at: number;
  /** The seats whose clocks run after it. */
  running: readonly Seat[];
  /** The seat whose turn it ended, and how. A lapse is a timeout that the rules forgive. */
  ended: Readonly<{ seat: Seat; by: 'move' | 'timeout' | 'lapse' | 'takeback' }> | null;
}>;

export const TIMEOUTS_TO_LEAVE = 3;

const MAX_SECONDS = 30 * 24 * 60 * 60;

const seconds = (min: number): z.ZodNumber =>
  z
    .int(`Expected a whole number of seconds, from ${min} to ${MAX_SECONDS}.`)
    .min(min)
    .max(MAX_SECONDS);

export const clockSchema: z.ZodType<Clock> = z.union(
  [
    z.strictObject({ moveSeconds: seconds(1) }),
    z.strictObject({ initialSeconds: seconds(1), incrementSeconds: seconds(0).default(0) }),
  ],
  'A clock is {"moveSeconds": 30}, or {"initialSeconds": 300, "incrementSeconds": 2}.',
);

export const hasBank = (clock: Clock): clock is Extract<Clock, { initialSeconds: number }> =>
  'initialSeconds' in clock;

export function stoppedTiming(clock: Clock, seatCount: number): Timing {
  const each = <Value>(value: Value): Value[] => Array.from({ length: seatCount }, () => value);
  return {
    deadlines: each(null),
    banksMs: hasBank(clock) ? each(clock.initialSeconds * 1000) : null,
    timeoutsRunning: each(0),
  };
}

export function timingAfter(clock: Clock, before: Timing, { at, running, ended }: Tick): Timing {
  const keepsRunning = (seat: Seat): boolean => running.includes(seat) && seat !== ended?.seat;
  const incrementMs = hasBank(clock) && ended?.by === 'move' ? clock.incrementSeconds * 1000 : 0;

  const banksMs =
    before.banksMs?.map((bankMs, seat) => {
      const deadline = before.deadlines[seat] ?? null;
      if (deadline === null || keepsRunning(seat)) return bankMs;
      return Math.max(0, deadline - at) + (seat === ended?.seat ? incrementMs : 0);
    }) ?? null;

  const deadlines = before.deadlines.map((deadline, seat) => {
    if (!running.includes(seat)) return null;
    if (deadline !== null && keepsRunning(seat)) return deadline;
    return at + (hasBank(clock) ? (banksMs?.[seat] ?? 0) : clock.moveSeconds * 1000);
  });

  const timeoutsRunning = before.timeoutsRunning.map((count, seat) => {
    if (seat !== ended?.seat || ended.by === 'lapse') return count;
    return ended.by === 'timeout' ? count + 1 : 0;
  });
  return { deadlines, banksMs, timeoutsRunning };
}

export function nextDeadline(timing: Timing | null): number | null {
  const deadlines = timing?.deadlines.filter((deadline) => deadline !== null) ?? [];
  return deadlines.length === 0 ? null : Math.min(...deadlines);
}

export const postponed = (timing: Timing, ms: number): Timing => ({
  ...timing,
  deadlines: timing.deadlines.map((deadline) => (deadline === null ? null : deadline + ms)),
});
