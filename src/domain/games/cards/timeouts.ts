// Tells what a clock did for a seat from what the seat chose to do.
import { z } from 'zod';
import type { Seat, Step } from '../../core/rules.js';

export type MaybeTimedOut = Readonly<{ timedOut?: true }>;

export const timedOutField: z.ZodType<MaybeTimedOut['timedOut']> = z
  .literal(true)
  .optional()
  .describe("Where the seat's time ran out, and this was done for it.");

/** Marks a step's first event, which is the seat's own. */
export const timedOut = <State, Event>({
  state,
  events,
}: Step<State, Event>): Step<State, Event> => ({
  state,
  events: events.map((event, index) => (index === 0 ? { ...event, timedOut: true } : event)),
});

export const leftBy = <State, Event>(
  cause: 'timeout' | undefined,
  step: Step<State, Event>,
): Step<State, Event> => (cause === 'timeout' ? timedOut(step) : step);

/** Who does a deed, as the start of its line: "Ann", or "Ann runs out of time and". */
export function actorOf(
  event: MaybeTimedOut & Readonly<{ seat: Seat }>,
  names: readonly string[],
): string {
  return `${names[event.seat]}${event.timedOut ? ' runs out of time and' : ''}`;
}
