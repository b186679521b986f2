import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { standingsOf } from '../../src/domain/tournaments/standings.js';
import type { Pairing, TournamentState } from '../../src/domain/tournaments/tournament.js';
import { dataPath } from '../support/public-data.js';

const SCORES = { '+': [1, 0], '=': [0.5, 0.5], '-': [0, 1] } as const;

/** Parlour has no half-point bye. To FIDE one is an unplayed draw, so it is given as that. */
const STAND_IN = 99;

/** A game is read from White's cell, and a forfeit from the winner's. */
function pairingIn(cell: string, player: number, round: number): Pairing[] {
  const against = (opponent: number, how: 'played' | 'forfeit'): Pairing[] => [
    { round, board: 0, entrants: [player, opponent], results: [{ scores: SCORES[cell[0]], how }] },
  ];
  if (cell === '+BYE') return [{ round, board: 0, entrants: [player], results: [] }];
  if (cell === '=BYE') return against(STAND_IN, 'forfeit');
  if (cell.startsWith('+F')) return against(Number(cell.slice(2)), 'forfeit');
  return cell[1] === 'W' ? against(Number(cell.slice(2)), 'played') : [];
}

function exercise(): TournamentState {
  const text = readFileSync(dataPath('tournaments', 'fide-exercise-2023.csv'), 'utf8');
  const [, ...rows] = text.trim().split(/\r?\n/);
  const table = rows.map((row) => row.split(','));
  return {
    format: 'swiss',
    rounds: 5,
    round: 5,
    gamesPerPairing: 1,
    entrants: table.map(([player]) => ({ number: +player, rating: null, status: 'entered' })),
    pairings: table.flatMap(([player, ...cells]) =>
      cells.flatMap((cell, index) => pairingIn(cell, Number(player), index + 1)),
    ),
  };
}

it.each([
  [1, 12.5, 8],
  [2, 13, 9.5],
  [3, 15.5, 10.5],
  [4, 15, 9.75],
  [5, 8.5, 4.25],
  [8, 13.5, 5.25],
  [11, 13.5, 5.75],
  [16, 12.5, 7.25],
])(
  "gives player %i of FIDE's exercise Buchholz %d and Sonneborn-Berger %d",
  (player, buchholz, sonnebornBerger) => {
    const standing = standingsOf(exercise()).find(({ entrant }) => entrant === player);
    expect(standing).toMatchObject({ buchholz, sonnebornBerger });
  },
);

it('ranks by points, then Buchholz, then Sonneborn-Berger', () => {
  const leaders = standingsOf(exercise()).slice(0, 5);
  expect(leaders.map(({ entrant }) => entrant)).toEqual([2, 3, 4, 1, 16]);
});
