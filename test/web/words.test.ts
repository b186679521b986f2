import { expect, it } from 'vitest';
import { stepName } from '../../src/web/archive/replay/step-name.js';
import { clockWords } from '../../src/web/duration-words.js';
import { logLines } from '../../src/web/games/cards/words.js';
import { resultOf } from '../../src/web/sitting/results.js';

const NAMES = ['Ann', 'Bob', 'Cy'];

function ended(type, reason, result, places, more = {}) {
  const players = places.map((_place, seat) => ({ name: NAMES[seat] }));
  return { type, status: 'finished', players, outcome: { result, reason, places }, ...more };
}

const TABLE = { wallet: false };
const ABANDONED = { status: 'abandoned' };
// Ann has resigned, and Cy has gone out.
const RACKS = { state: { rackSizes: [0, 2, 0], resigned: [0] } };

it.each([
  ['Ann resigned. Bob wins', ended('chess', 'resigned', 'win', [2, 1])],
  ['Ann and Cy resigned. Bob wins', ended('dice', 'resigned', 'win', [3, 1, 2])],
  ['Bob ran out of time. Ann wins', ended('connect-four', 'timeout', 'win', [1, 2])],
  [
    "It's a draw: one side ran out of time, the other could not mate",
    ended('chess', 'timeout', 'draw', [1, 1]),
  ],
  ["It's a draw by stalemate", ended('chess', 'stalemate', 'draw', [1, 1])],
  ['Ann and Cy draw', ended('dice', 'target-reached', 'draw', [1, 3, 1])],
  [
    'Cy played the last tile. Bob wins on points',
    ended('scrabble', 'went-out', 'win', [3, 1, 2], RACKS),
  ],
  [
    'That was the last hand. Bob wins with the most chips',
    ended('omaha', 'hands-played', 'win', [2, 1], TABLE),
  ],
  ['The table has closed. Game over', ended('slots', 'quit', 'none', [1], TABLE)],
  ['The game was ended without a result', ended('chess', 'quit', 'none', [1, 1], ABANDONED)],
  ['The invitation was declined', ended('chess', 'declined', 'none', [1, 1], ABANDONED)],
  ['Took the last stone. Ann wins', ended('nim', 'took-the-last-stone', 'win', [1, 2])],
  ['Constructor. Ann wins', ended('nim', 'constructor', 'win', [1, 2])],
  ['Cy resigned. Ann and Bob draw', ended('nim', 'resigned', 'draw', [1, 1, 3])],
])('tells a result as "%s"', (words, game) => {
  expect(resultOf(game)).toBe(words);
});

it.each([
  ['15 minutes a move', { moveSeconds: 900 }],
  ['1 day a move', { moveSeconds: 86_400 }],
  ['1 hour 30 minutes each', { initialSeconds: 5_400, incrementSeconds: 0 }],
  ['1 minute 30 seconds, plus 1 second a move', { initialSeconds: 90, incrementSeconds: 1 }],
])('tells a clock as "%s"', (words, clock) => {
  expect(clockWords(clock)).toBe(words);
});

it.each([
  ['join', 1, null, 'Before the first move'],
  ['timeout', 1, null, 'Bob ran out of time'],
  ['quit', null, { reason: 'quit' }, 'The end'],
])("names a replay's step for a %s that the log has no line for", (kind, seat, outcome, name) => {
  const shown = { version: 1, players: [{ name: 'Ann' }, { name: 'Bob' }], outcome };
  expect(stepName(shown, [{ kind: 'create' }, { kind, seat, lines: [] }], {})).toBe(name);
});

it.each([
  ['Ann is dealt 10♥ 2♣', 'Ann is dealt Th 2c'],
  ['The flop: A♠ K♦ 9♥ (pot 20)', 'The flop: As Kd 9h (pot 20)'],
  ['Ah Lam shows Q♠ J♠', 'Ah Lam shows Qs Js'],
])('logs cards as "%s"', (words, line) => {
  expect(logLines({ lines: [line] }, ['Ann', 'Ah Lam'])).toEqual([words]);
});
