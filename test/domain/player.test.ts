import { expect, it } from 'vitest';
import { guest, nameKey } from '../../src/domain/core/player.js';

// Stored ids depend on these, so they can never change. The keys are Python's str.casefold.
it.each([
  ['John', 'john'],
  ['Straße', 'strasse'],
  ['STRAẞE', 'strasse'],
  ['Sıla', 'sıla'],
  ['SILA', 'sila'],
  ['ΟΔΟΣ', 'οδοσ'],
  ['οδος', 'οδοσ'],
  ['Ｔｏｍ', 'tom'],
  ['ZOË', 'zoë'],
])('folds %s to %s', (name, key) => {
  expect(nameKey(name)).toBe(key);
});

it("derives a guest's id from the SHA-256 of the key", () => {
  expect(guest('JOHN').id).toBe('2cd574ef-0d42-8a1f-8af3-111199b2512f');
});
