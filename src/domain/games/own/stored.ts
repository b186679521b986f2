// How a game of one's own is stored: each part beside what a spectator saw of it, so that it can
// still be shown on a server that does not have its rules.
import type { Seat, Tagged, Turn } from '../../core/rules.js';

export type StoredState = Readonly<{
  format: number;
  own: unknown;
  /** In the order in which they left, unless the game keeps its own leavers. */
  left: readonly Seat[];
  seatCount: number;
  turn: Turn;
  spectated: unknown;
  /** Only where the options have secrets. */
  spectatedOptions?: unknown;
}>;

export type StoredMove = Tagged &
  Readonly<{
    /** As history keeps it. */
    own: Tagged;
    /** Where `apply` gave history another form. */
    sent?: Tagged;
    spectated: Tagged;
  }>;

export const sentMoveOf = ({ own, sent = own }: StoredMove): Tagged => sent;

export type StoredEvent = Tagged &
  Readonly<{
    own: Tagged;
    spectated: Tagged | null;
    /** For `spectated`, with `nameMarks` for the names, which change when an account is deleted. */
    line: string | readonly string[] | null;
  }>;

export const SEAT_LEFT = 'seat-left';

// Characters for private use, which no text has by chance.
export const nameMarks = (seatCount: number): string[] =>
  Array.from({ length: seatCount }, (_, seat) => `\u{E000}${seat}\u{E001}`);

const withNames = (line: string, names: readonly string[]): string =>
  line.replace(/\u{E000}(\d+)\u{E001}/gu, (_mark, seat: string) => names[Number(seat)] ?? '');

// Beside the events that are shown, not in them, so that they look as they always did.
const linesOfShown = new WeakMap<Tagged, readonly string[]>();

/** For an event that the rules cannot show. */
export function spectatedEvent({ spectated, line }: Partial<StoredEvent>): Tagged | null {
  if (spectated) linesOfShown.set(spectated, [line ?? []].flat());
  return spectated ?? null;
}

/** Undefined for an event that did not come from `spectatedEvent`. */
export const spectatedLines = (shown: Tagged, names: readonly string[]): string[] | undefined =>
  linesOfShown.get(shown)?.map((line) => withNames(line, names));
