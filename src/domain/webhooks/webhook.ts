// Where a webhook stands in its account's feed, and what each attempt does to that.
import type { EventType } from '../events/account-events.js';

export const OFF_REASONS = ['gone', 'failing'] as const;
export type OffReason = (typeof OFF_REASONS)[number];

export const DELIVERY_ERRORS = [
  'bad-status',
  'redirect',
  'timeout',
  'answer-too-long',
  'address-refused',
  'name-not-found',
  'connection-failed',
  'tls-failed',
] as const;
export type DeliveryError = (typeof DELIVERY_ERRORS)[number];

/** What came of one request. `error` is null for a delivery. */
export type Reply = Readonly<{ status: number | null; error: DeliveryError | null }>;

export type Progress = Readonly<{
  /** The id of the latest event that was delivered or passed over. */
  cursor: number;
  /** Of the event after `cursor`. */
  failures: number;
  retryAt: number | null;
  offReason: OffReason | null;
}>;

export type Webhook = Progress &
  Readonly<{
    id: string;
    accountId: string;
    url: string;
    /** Null stands for all. */
    types: readonly EventType[] | null;
    secret: string;
    createdAt: number;
  }>;

export type Attempt = Reply &
  Readonly<{
    id: string;
    eventId: number;
    type: string;
    /** From 1 for each event. */
    attempt: number;
    at: number;
    durationMs: number;
  }>;

const GONE = 410;

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 3_600_000;

// Their pauses come to just over a day. A count, so that the server's own downtime uses none of it.
const MAX_RETRIES = 36;

export const wants = ({ types }: Webhook, type: EventType): boolean =>
  types === null || types.includes(type);

export const progressPast = (eventId: number): Progress => ({
  cursor: eventId,
  failures: 0,
  retryAt: null,
  offReason: null,
});

export function progressAfter(before: Progress, attempt: Attempt, now: number): Progress {
  if (attempt.error === null) return progressPast(attempt.eventId);
  const failed = { cursor: before.cursor, failures: before.failures + 1 };
  if (attempt.status === GONE) return { ...failed, retryAt: null, offReason: 'gone' };
  if (before.failures >= MAX_RETRIES) return { ...failed, retryAt: null, offReason: 'failing' };
  const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** before.failures, LONGEST_PAUSE_MS);
  return { ...failed, retryAt: now + pauseMs, offReason: null };
}

/** A pause beyond the longest is from before the clock was set back, and is over. */
export function pauseLeftMs(retryAt: number | null, now: number): number {
  const leftMs = (retryAt ?? now) - now;
  return leftMs > 0 && leftMs <= LONGEST_PAUSE_MS ? leftMs : 0;
}
