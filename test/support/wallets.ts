import { expect } from 'vitest';

/** Checks a ledger, given newest first, line by line against the wallet that it should add up to. */
export function expectSoundLedger(lines, chips) {
  let balance = 0;
  lines.toReversed().forEach((line, index) => {
    balance += line.amount;
    expect(line).toMatchObject({ number: index + 1, balance });
    expect(balance).toBeGreaterThanOrEqual(0);
  });
  expect(chips).toBe(balance);
}
