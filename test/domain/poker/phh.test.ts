import { parse } from 'smol-toml';
import { expect, it } from 'vitest';
import { texasHoldem } from '../../../src/domain/games/poker/rules.js';
import { sitDown } from './table.js';

const BIG_BLIND_ANTE = { ante: 10, anteBy: 'big-blind' };
const CHECKED_DOWN = 'call, call, check, check, check, check, check, check';

function exported(stacks, stakes, script) {
  const table = sitDown(texasHoldem, stacks.length, { ...stakes, hands: 1, preset: { stacks } });
  const { options, events } = table.play(script);
  return texasHoldem.fileFormat.write({ id: 'game', names: stacks.map(String), options, events });
}

it.each([
  [[10, 100], 'call', [0, 0]],
  [[14, 100], 'call', [0, 4]],
  [[20, 100], 'call', [0, 10]],
  [[100, 14, 100], CHECKED_DOWN, [0, 4, 0]],
])("writes the big blind's ante as it was posted from the stacks %j", (stacks, script, antes) => {
  const file = exported(stacks, BIG_BLIND_ANTE, script);
  expect(parse(file)[1].antes).toEqual(antes);
  expect(file).not.toContain('cannot say');
});

it.each([
  [{}, 7],
  [BIG_BLIND_ANTE, 7],
  [{ ante: 3 }, 4],
  [{ ante: 7 }, 0],
])('says in a comment that a short big blind left the price at 10, with %j', (stakes, paid) => {
  expect(exported([100, 7, 100], stakes, CHECKED_DOWN)).toContain(
    `[1]\n# The big blind is all-in for ${paid}, but the bet to match is 10, which PHH cannot say.\n`,
  );
});

it('needs no comment where only one seat could bet against a short big blind', () => {
  expect(exported([7, 100], {}, 'call')).not.toContain('cannot say');
});
