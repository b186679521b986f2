// Tells what a clock did for a seat from what the seat chose to do.
import { z } from 'zod';
import type { GameTurn } from '../../core/define-game.js';
import type { Seat, Step } from '../../core/rules.js';

export type MaybeTimedOut = Readonly<{ timedOut?: true }>;

export const timedOutField: z.ZodType<MaybeTimedOut['timedOut']> = z
  .literal(true)
  .optional()
  .describe("Where the seat's time ran out, and this was done for it.");

/** At a time-out, marks a step's first event, which is the seat's own. */
export const causedBy = <State, Event>(
  cause: GameTurn['cause'],
  step: Step<State, Event>,
): Step<State, Event> =>
  cause === undefined
    ? step
    : {
        state: step.state,
        events: step.events.map((event, index) =>
          index === 0 ? { ...event, timedOut: true } : event,
        ),
      };

/** Who does a deed, as the start of its line: "Ann", or "Ann runs out of time and". */
export function actorOf(
  event: MaybeTimedOut & Readonly<{ seat: Seat }>,
  names: readonly string[],
): string {
  return `${names[event.seat]}${event.timedOut ? ' runs out of time and' : ''}`;
}
