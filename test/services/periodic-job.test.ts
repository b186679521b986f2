import { EventEmitter } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { PeriodicJob } from '../../src/services/core/periodic-job.js';

const HOUR_MS = 3_600_000;

function startCounting(firstAfterMs) {
  let rounds = 0;
  const job = new PeriodicJob(async () => void (rounds += 1), HOUR_MS, firstAfterMs);
  job.start(new EventEmitter());
  onTestFinished(() => job.stop());
  return { job, rounds: () => rounds };
}

it('does its first round at the start', () => {
  expect(startCounting().rounds()).toBe(1);
});

it('can put its first round off, by less than its interval', async () => {
  const { rounds } = startCounting(10);
  expect(rounds()).toBe(0);
  await expect.poll(rounds).toBe(1);
});

it('stops without a round while the first is still put off', async () => {
  const { job, rounds } = startCounting(HOUR_MS);
  await job.stop();
  expect(rounds()).toBe(0);
});
