// Real hands, replayed through the betting engine: every turn, and the stacks at the end.
import { readFileSync } from 'node:fs';
import { parse } from 'smol-toml';
import { expect, it } from 'vitest';
import { replay } from '../domain/poker/replay.js';
import { total } from '../domain/poker/table.js';
import { dataPath } from '../support/public-data.js';

const read = (name) => parse(readFileSync(dataPath('poker', name), 'utf8'));

it.each([
  ['pluribus.phhs', 300, ['28', '123', '161', '174', '214']],
  ['wsop-holdem.phhs', 7, []],
  ['wsop-omaha.phhs', 4, []],
])('replays %s to its finishing stacks', (name, count, withHalfChips) => {
  const hands = Object.entries(read(name));
  expect(hands).toHaveLength(count);
  for (const [number, hand] of hands) {
    const { stacks } = replay(hand);
    const errors = stacks.map((stack, seat) => Math.abs(stack - hand.finishing_stacks[seat]));
    // The record splits an odd chip into halves, and ours are whole.
    expect(Math.max(...errors), `hand ${number}`).toBe(withHalfChips.includes(number) ? 0.5 : 0);
    expect(total(stacks)).toBe(total(hand.starting_stacks));
  }
});

it('replays Antonius against Blom, in chips of a quarter dollar', () => {
  expect(replay(read('antonius-blom-2009.phh'), 4).stacks).toEqual([1_937_923.75 * 4, 0]);
});
