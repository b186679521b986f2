// The option `deal`: whether a finished hand stays on the table until people have seen it.
import { z } from 'zod';
import type { Seat } from '../../core/rules.js';

const DEALS = ['at-once', 'when-ready'] as const;

/** Games that were stored before the option lack it, and deal at once. */
export type DealOption = Readonly<{ deal?: (typeof DEALS)[number] }>;

export const dealField: z.ZodType<DealOption['deal']> = z
  .enum(DEALS, 'The next hand is dealt "at-once" or "when-ready".')
  .default('at-once')
  .optional()
  .describe(
    'With `when-ready`, a finished hand stays until each person has sent `ready` or their clock has run out.',
  );

export type Pause = Readonly<{ awaited: readonly Seat[]; ready: readonly Seat[] }>;

/** `pause` is left out at a table that deals at once, and null while a hand is played. */
export type Pausable = Readonly<{ pause?: Pause | null; ended: string | null }>;

export const pauseFieldFor = ({ deal }: DealOption): Pick<Pausable, 'pause'> =>
  deal === 'when-ready' ? { pause: null } : {};

export const pauseOf = ({ pause = null, ended }: Pausable): Pause | null =>
  ended === null ? pause : null;

/** After a hand: waits for `seats`, if the table is one that waits. */
export const pausedFor = <State extends Pausable>(state: State, seats: readonly Seat[]): State =>
  state.pause === undefined ? state : { ...state, pause: { awaited: seats, ready: [] } };

export type Ready = Readonly<{ type: 'ready' }>;

export const readySchema: z.ZodObject<{ type: z.ZodLiteral<'ready'> }, z.core.$strict> = z
  .strictObject({ type: z.literal('ready') })
  .describe('Goes on from a finished hand, at a table that deals `when-ready`.');

export type Readied = Readonly<{ type: 'readied'; seat: Seat }>;

export const readiedSchema: z.ZodObject<{ type: z.ZodLiteral<'readied'>; seat: z.ZodInt }> =
  z.object({ type: z.literal('readied'), seat: z.int() });

export type PauseView = Readonly<{ paused?: true }>;

export const pausedField: z.ZodType<PauseView['paused']> = z
  .literal(true)
  .optional()
  .describe('While `lastHand` stays on the table, until the seats in `toAct` are ready.');
