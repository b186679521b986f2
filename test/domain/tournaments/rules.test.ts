import { describe, expect, it } from 'vitest';
import { crossTableOf } from '../../../src/domain/tournaments/cross-table.js';
import { eloOf } from '../../../src/domain/tournaments/elo.js';
import { pairNextRound } from '../../../src/domain/tournaments/next-round.js';
import {
  forfeitBy,
  gamesOf,
  isDecided,
  winnerOf,
} from '../../../src/domain/tournaments/pairing.js';
import { checkPlan, checkStart } from '../../../src/domain/tournaments/plan.js';
import { standingsOf, winnersOf } from '../../../src/domain/tournaments/standings.js';
import type { GameResult, TournamentState } from '../../../src/domain/tournaments/tournament.js';
import { PairingThread } from '../../../src/services/tournaments/pairing-thread.js';
import {
  afterRound,
  entrant,
  lowerNumberWins,
  played,
  playedToEnd,
  started,
  withdrawing,
} from './simulation.js';

const nextBoards = (state: TournamentState) =>
  pairNextRound(state)
    .map(({ entrants }) => entrants.join('-'))
    .join(' ');

const ranks = (state: TournamentState) =>
  standingsOf(state)
    .map(({ rank, entrant }) => `${rank}:${entrant}`)
    .join(' ');

it.each([
  ['swiss', null, 1, 1, 'too-few-entrants'],
  ['swiss', 3, 1, 4, undefined],
  ['swiss', 4, 1, 4, 'too-many-rounds'],
  ['swiss', 5, 1, 5, undefined],
  ['swiss', 50, 1, 512, undefined],
  ['swiss', 9, 1, 513, 'limit-reached'],
  ['swiss', 21, 1000, 0, 'limit-reached'],
  ['round-robin', null, 1, 200, undefined],
  ['round-robin', null, 1, 201, 'limit-reached'],
  ['round-robin', 3, 1, 4, 'invalid-request'],
  ['knockout', null, 996, 21, undefined],
  ['knockout', null, 997, 21, 'limit-reached'],
] as const)(
  'answers a %s of %s rounds, %i games a pairing and %i entrants with %s',
  (format, rounds, gamesPerPairing, count, code) => {
    const plan = { format, rounds, gamesPerPairing };
    expect((checkPlan(plan, count) ?? checkStart(plan, count))?.code).toBe(code);
  },
);

describe('a round robin', () => {
  it("follows Berger's table for six, without the earlier rounds", () => {
    expect(
      [0, 1, 2, 3, 4, 5].map((round) => nextBoards(started('round-robin', 6, { round }))),
    ).toEqual(['1-6 2-5 3-4', '6-4 5-3 1-2', '2-6 3-1 4-5', '6-5 1-4 2-3', '3-6 4-2 5-1', '']);
  });

  it("forfeits a leaver's games, which count like any other, and pays nothing for a rest", () => {
    const first = afterRound(started('round-robin', 3), () => played(0));
    const end = playedToEnd(withdrawing(first, 3), () => played(0.5));
    // 3 beat 2 and left; 1 drew with 2 and won by forfeit.
    expect(standingsOf(end)).toMatchObject([
      { entrant: 1, points: 1.5, won: 1, drawn: 1, lost: 0, sonnebornBerger: 1.25 },
      { entrant: 3, points: 1, sonnebornBerger: 0.5 },
      { entrant: 2, points: 0.5, sonnebornBerger: 0.75 },
    ]);
    expect(crossTableOf(end)[0].rounds).toMatchObject([
      { opponent: null, points: 0, isForfeit: false },
      { opponent: 2, isFirst: true, points: 0.5, isForfeit: false },
      { opponent: 3, isFirst: false, points: 1, opponentPoints: 0, isForfeit: true },
    ]);
  });

  it('is shared by those who are level, and won by nobody if nothing was played', () => {
    const start = started('round-robin', 3);
    expect(winnersOf(playedToEnd(start, () => played(0.5)))).toEqual([1, 2, 3]);
    expect(winnersOf({ ...start, round: 1, pairings: pairNextRound(start) })).toEqual([]);
  });
});

describe('a Swiss', () => {
  it('pairs the top half of a score group with its bottom half, and gives the last the bye', () => {
    expect(nextBoards(started('swiss', 9))).toBe('1-5 6-2 3-7 8-4 9');
    const second = afterRound(started('swiss', 8), lowerNumberWins);
    expect(nextBoards(second)).toBe('4-1 2-3 5-8 7-6');
  });

  it('counts every game of a pairing, and a bye as winning each', () => {
    const state = afterRound(started('swiss', 3, { gamesPerPairing: 2 }), () => played(0.5));
    expect(standingsOf(state)).toMatchObject([
      { rank: 1, entrant: 3, points: 2, won: 2, buchholz: 4, sonnebornBerger: 4 },
      { rank: 2, entrant: 1, points: 1, drawn: 2, buchholz: 2, sonnebornBerger: 1 },
      { rank: 2, entrant: 2 },
    ]);
  });

  it('does not take a game that is still on for a withdrawal', () => {
    const start = started('swiss', 4);
    const standings = standingsOf({ ...start, round: 1, pairings: pairNextRound(start) });
    expect(standings.map(({ buchholz }) => buchholz)).toEqual([0, 0, 0, 0]);
  });

  it('ends early when one is left, or when all of an odd field have had the bye', () => {
    let state = started('swiss', 5, { rounds: 5 });
    for (let round = 1; round <= 3; round++) state = afterRound(state, lowerNumberWins);
    const byes = state.pairings.flatMap(({ entrants }) => (entrants.length === 1 ? entrants : []));
    const others = [1, 2, 3, 4, 5].filter((number) => !byes.includes(number));
    expect(pairNextRound(withdrawing(state, ...others))).toEqual([]);
    expect(pairNextRound(withdrawing(state, 1, 2, 3, 4))).toEqual([]);
    expect(pairNextRound(withdrawing(state, others[0], byes[0]))).toHaveLength(2);
  });

  it('is paired the same on its thread', async () => {
    const thread = new PairingThread();
    const state = afterRound(started('swiss', 65), lowerNumberWins);
    expect(await thread.pair(state).finally(() => thread.close())).toEqual(pairNextRound(state));
  });
});

describe('a knockout', () => {
  it('seeds by rating, with the unrated last', () => {
    const entrants = [entrant(1), entrant(2, -5), entrant(4, 1200), entrant(7, 1100), entrant(9)];
    expect(nextBoards(started('knockout', 5, { entrants }))).toBe('4 9-1 7 2');
  });

  it('plays off a tie with seats alternating, four times at most, then prefers the seed', () => {
    const state = started('knockout', 2, { gamesPerPairing: 2 });
    const after = (...results: GameResult[]) => {
      const pairing = { entrants: [2, 1], results: [played(1), played(0), ...results] };
      const { number, first, isPlayOff } = gamesOf(state, pairing).at(-1);
      const winner = winnerOf(state, pairing, state.entrants);
      return [number, first, isPlayOff, isDecided(state, pairing), winner];
    };
    const draw = played(0.5);
    expect(after()).toEqual([3, 0, true, false, null]);
    expect(after(draw)).toEqual([4, 1, true, false, null]);
    expect(after(draw, played(1))).toEqual([4, 1, true, true, 2]);
    expect(after(draw, draw, draw, draw)).toEqual([6, 1, true, true, 1]);
  });

  it('ranks by how far one got, whatever the points', () => {
    const first = afterRound(started('knockout', 5), lowerNumberWins);
    expect(ranks(first)).toBe('1:1 1:2 1:3 1:4 5:5');
    expect(ranks(playedToEnd(first, lowerNumberWins))).toBe('1:1 2:2 3:3 3:4 5:5');
  });

  it('gives a walkover against a leaver, and a bye where nobody came through', () => {
    const first = afterRound(started('knockout', 8), lowerNumberWins);
    expect(winnersOf(playedToEnd(withdrawing(first, 1), lowerNumberWins))).toEqual([2]);
    const end = playedToEnd(withdrawing(first, 1, 4), lowerNumberWins);
    expect(end.pairings.slice(4)).toMatchObject([
      { round: 2, board: 2, entrants: [3, 2] },
      { round: 3, board: 1, entrants: [2] },
    ]);
    expect(ranks(end)).toMatch(/^1:2 2:3 3:1 3:4 5:/);
  });

  it('has no play-off and no winner if neither finalist turns up', () => {
    const semis = afterRound(started('knockout', 4), lowerNumberWins);
    const end = playedToEnd(semis, () => forfeitBy([0, 1]));
    expect(end.pairings.at(-1).results).toHaveLength(1);
    expect(winnersOf(end)).toEqual([]);
  });
});

it.each([
  // As fastchess reports it.
  [136, 96, 111, { difference: 40.7, margin: 30.43 }],
  [96, 136, 111, { difference: -40.7, margin: 30.43 }],
  [9, 1, 0, { difference: 381.7, margin: null }],
  [0, 0, 5, { difference: 0, margin: null }],
  [5, 0, 0, null],
  [0, 0, 0, null],
])('gives %i wins, %i losses and %i draws the Elo difference %j', (won, lost, drawn, elo) => {
  const times = (count: number, result: GameResult) => Array.from({ length: count }, () => result);
  const results = [
    ...[times(won, played(0)), times(lost, played(1)), times(drawn, played(0.5))].flat(),
    forfeitBy([0]),
    played(0, 0),
  ];
  const pairings = [{ round: 1, board: 1, entrants: [2, 1], results }];
  const state = started('round-robin', 2, { gamesPerPairing: 1000, round: 1, pairings });
  expect(eloOf(state)).toEqual(elo);
});
