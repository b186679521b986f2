import { expect, it } from 'vitest';
import { CommandError } from '../../src/cli/command-error.js';
import { entryNews } from '../../src/cli/tournament/entries.js';
import { planOf } from '../../src/cli/tournament/plan.js';
import { Progress } from '../../src/cli/tournament/progress.js';
import { startTimeOf } from '../../src/cli/tournament/start-time.js';
import { tableLines } from '../../src/cli/tournament/table.js';

const standing = (rank, entrant, name, [won, drawn, lost], more = {}) => ({
  rank,
  entrant,
  player: { name },
  status: 'entered',
  points: won + drawn / 2,
  won,
  drawn,
  lost,
  buchholz: 3,
  sonnebornBerger: 0,
  ...more,
});

it('keeps its columns whatever the names, and prints no control character', () => {
  const items = [
    standing(1, 2, '山田 🎲', [10, 1, 0], { sonnebornBerger: 12.25 }),
    standing(2, 3, 'שרה', [1, 0, 10], { status: 'withdrawn' }),
    standing(3, 1, '\u001B[2J\u202Ex\n', [0, 1, 1]),
  ];
  expect(tableLines('swiss', { items, elo: null })).toEqual([
    'Rank  Points  Won  Drawn  Lost  Buchholz    S-B  Name',
    '   1    10.5   10      1     0         3  12.25  山田 🎲',
    '   2     1.0    1      0    10         3   0.00  שרה (withdrawn)',
    '   3     0.5    0      1     1         3   0.00  \uFFFD[2J\uFFFDx\uFFFD',
  ]);
});

it('gives the Elo difference of the one who is ahead', () => {
  const items = [standing(1, 2, 'New', [136, 111, 96]), standing(2, 1, 'Old', [96, 111, 136])];
  const elo = { difference: -40.7, margin: 30.43 };
  expect(tableLines('round-robin', { items, elo }).at(-1)).toBe(
    'Elo difference: 40.70 ± 30.43 (95%), New over Old',
  );
  expect(tableLines('round-robin', { items, elo: { ...elo, margin: null } }).at(-1)).toMatch(
    /^Elo difference: 40.70 \(too few/,
  );
});

it('rewrites one line on a terminal, and gives a pipe a line a round', () => {
  function written(isTTY) {
    let all = '';
    const progress = new Progress({ isTTY, columns: 20, write: (text) => (all += text) });
    progress.show({ round: 1, rounds: 2, progress: { decided: 0, games: 4 } });
    progress.show({ round: 1, rounds: 2, progress: { decided: 1, games: 4 } });
    progress.say('Ann\u0007');
    progress.show({ round: 2, rounds: 2, progress: { decided: 0, games: 4 } });
    progress.clear();
    return all;
  }
  expect(written(true).split('\r\u001B[K')).toEqual([
    '',
    'Round 1 of 2: 0 of ',
    'Round 1 of 2: 1 of ',
    'Ann\uFFFD\nRound 1 of 2: 1 of ',
    'Round 2 of 2: 0 of ',
    '',
  ]);
  expect(written(false)).toBe(
    'Round 1 of 2: 0 of 4 games over\nAnn\uFFFD\nRound 2 of 2: 0 of 4 games over\n',
  );
});

it('tells who came and went, and counts an invited account once it joins', () => {
  const entrant = (number, name, status) => ({ number, player: { id: name, name }, status });
  const before = [entrant(1, 'Ann', 'invited'), entrant(2, 'Bo', 'entered')];
  const after = [entrant(1, 'Ann', 'entered'), entrant(2, 'Cy', 'entered')];
  expect([...entryNews([], before), ...entryNews(before, after)]).toEqual([
    'Ann is invited.',
    'Bo has entered (1).',
    'Bo has withdrawn (0).',
    'Ann has entered (1).',
    'Cy has entered (2).',
  ]);
});

it.each([
  ['19:30', new Date(2030, 0, 31, 19, 30)],
  ['9:05', new Date(2030, 1, 1, 9, 5)],
  ['2030-02-03 08:00', new Date(2030, 1, 3, 8)],
  ['2030-02-03T08:00:00+02:00', new Date(Date.UTC(2030, 1, 3, 6))],
  ['2030-02-03T08:00+02:00', new Date(Date.UTC(2030, 1, 3, 6))],
])('reads --at %s at noon on 31 January', (typed, time) => {
  expect(startTimeOf(typed, new Date(2030, 0, 31, 12))).toEqual(time);
});

it.each([
  [{ games: '1e2' }, '--games'],
  [{ format: 'league' }, '--format'],
  [{ rounds: '3' }, '--format swiss'],
  [{ entrants: '1' }, '--entrants'],
  [{ entrants: '513' }, '512'],
  [{ entrants: '4', format: 'swiss', rounds: '5' }, 'after round 3'],
  [{ at: '2999-02-30T10:00' }, '--at takes'],
  [{ at: '2001-01-01T10:00' }, 'has passed'],
  [{ output: 'table.xlsx' }, '.csv'],
  [{ output: 'games.pgn' }, 'no PGN'],
  [{ output: 'no/such/folder/table.csv' }, 'Cannot write'],
  [{ cancel: true }, 'needs --id'],
  [{ token: 'two\nlines' }, '--token'],
])('refuses %j before anything is created', (flags, cause) => {
  expect(() => planOf(undefined, flags)).toThrow(CommandError);
  expect(() => planOf(undefined, flags)).toThrow(cause);
});
