import { expect, it } from 'vitest';
import { pauseLeftMs, progressAfter, progressPast } from '../../src/domain/webhooks/webhook.js';

const HOUR_MS = 3_600_000;

it('retries soon at first, then hourly, and gives up after a day', () => {
  const failure = { id: '', eventId: 8, type: '', attempt: 1, at: 0, durationMs: 0, status: 500 };
  const times = [];
  let progress = progressPast(7);
  while (progress.offReason === null) {
    times.push(progress.retryAt ?? 0);
    progress = progressAfter(progress, { ...failure, error: 'bad-status' }, times.at(-1));
  }
  expect(times.slice(0, 4)).toEqual([0, 500, 1_500, 3_500]);
  expect(times.at(-1) - times.at(-2)).toBe(HOUR_MS);
  expect(Math.floor(times.at(-1) / HOUR_MS)).toBe(24);
  expect(progress).toMatchObject({ cursor: 7, offReason: 'failing', retryAt: null });
});

it('does not wait for a clock that was set back', () => {
  expect(pauseLeftMs(10 * HOUR_MS, 9.5 * HOUR_MS)).toBe(HOUR_MS / 2);
  expect(pauseLeftMs(10 * HOUR_MS, 0)).toBe(0);
});
