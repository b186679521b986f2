import { createHash } from 'node:crypto';
import { guest } from '../../src/domain/core/player.js';
import { isRefusal } from '../../src/domain/core/rules.js';
import { create } from '../../src/domain/core/seating.js';

export const ENTRY_CONTEXT = { at: 0, entropy: null };

const NAMES = ['John', 'Tom', 'Ann', 'Bea', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];

export const seedFrom = (label) => createHash('sha256').update(String(label)).digest('hex');

export function newGame(
  rules,
  { options = {}, seats = rules.seats.min, seed = seedFrom(0), clock = null } = {},
) {
  const setup = {
    id: 'game',
    options: rules.schemas.options.parse(options),
    visibility: 'public',
    clock,
    rated: false,
    wallet: false,
    seed,
    players: NAMES.slice(0, seats).map((name) => guest(name)),
  };
  return create(rules, setup, ENTRY_CONTEXT).game;
}

export function accepted(result) {
  if (isRefusal(result)) throw new Error(`Refused: ${result.detail}`);
  return result;
}
