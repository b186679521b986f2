import { describe, expect, it } from 'vitest';
import type { Random } from '../../../src/domain/core/random.js';
import { standingsOf, winnersOf } from '../../../src/domain/tournaments/standings.js';
import {
  FORMATS,
  type Pairing,
  type TournamentState,
} from '../../../src/domain/tournaments/tournament.js';
import { seededRandom } from '../../support/engines.js';
import {
  chanceResults,
  entrant,
  lowerNumberWins,
  playedToEnd,
  started,
  withdrawing,
} from './simulation.js';

const SIZES = Array.from({ length: 64 }, (_, index) => index + 2);
const BYE = 0;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const ascending = (values: readonly number[]) => values.toSorted((one, other) => one - other);
const keyOf = ([one, other = BYE]: readonly number[]) => ascending([one, other]).join();
const isBye = ({ entrants }: Pairing) => entrants.length === 1;

const meetingsIn = ({ pairings }: TournamentState) =>
  pairings.filter((one) => !isBye(one)).map(({ entrants }) => keyOf(entrants));
const repeatsIn = (state: TournamentState) =>
  meetingsIn(state).length - new Set(meetingsIn(state)).size;

const stillIn = ({ entrants }: TournamentState) =>
  entrants.filter(({ status }) => status !== 'withdrawn').map(({ number }) => number);

/** Between rounds somebody may withdraw, and in a Swiss somebody may enter. */
const comingAndGoing = (random: Random) => (state: TournamentState) => {
  const { format, entrants } = state;
  const late = format === 'swiss' && random.below(5) === 0 ? [entrant(entrants.length + 1)] : [];
  const leaving = random.below(3) === 0 ? [1 + random.below(entrants.length)] : [];
  return withdrawing({ ...state, entrants: [...entrants, ...late] }, ...leaving);
};

function pointsOf({ format, gamesPerPairing, pairings }: TournamentState, number: number) {
  const own = pairings.filter(({ entrants }) => entrants.includes(number));
  const byes = format === 'swiss' ? own.filter(isBye).length * gamesPerPairing : 0;
  const scores = own.flatMap(({ entrants, results }) =>
    results.map(({ scores }) => scores[entrants.indexOf(number)]),
  );
  return byes + sum(scores);
}

/** For each entrant, a letter a pairing: F if they began it in seat 0, and S if not. */
const seatHistories = ({ entrants, pairings }: TournamentState) =>
  entrants.map(({ number }) =>
    pairings
      .filter((pairing) => !isBye(pairing) && pairing.entrants.includes(number))
      .map((pairing) => (pairing.entrants[0] === number ? 'F' : 'S'))
      .join(''),
  );

const imbalance = (history: string) =>
  Math.abs(history.length - 2 * history.replaceAll('S', '').length);

/** Every way to split an even field into pairs. */
function* splits([first, ...rest]: readonly number[]): Generator<number[][]> {
  if (first === undefined) yield [];
  for (const other of rest) {
    for (const split of splits(rest.filter((number) => number !== other))) {
      yield [[first, other], ...split];
    }
  }
}

describe.each(FORMATS)('a %s of 2 to 65, with withdrawals', (format) => {
  it('pairs nobody twice in a round, plays nobody who has left, and adds up', () => {
    for (const size of SIZES) {
      const random = seededRandom(`${format} ${size}`);
      const entrants = Array.from({ length: size }, (_, index) =>
        entrant(index + 1, random.below(4) === 0 ? null : 900 + random.below(200)),
      );
      const start = started(format, size, { entrants, gamesPerPairing: 1 + random.below(2) });
      const check = (before: TournamentState, pairings: Pairing[]) => {
        const paired = pairings.flatMap((pairing) => pairing.entrants);
        const toPlay = pairings.filter((one) => !isBye(one) && one.results.length === 0);
        const present = stillIn(before);
        expect(new Set(paired).size).toBe(paired.length);
        expect(toPlay.flatMap((one) => one.entrants).every((n) => present.includes(n))).toBe(true);
        const leftOut = present.filter((number) => !paired.includes(number));
        expect(format === 'knockout' ? [] : leftOut).toEqual([]);
        expect(format === 'swiss' ? paired.length - present.length : 0).toBe(0);
      };
      const end = playedToEnd(start, chanceResults(random), comingAndGoing(random), check);

      const standings = standingsOf(end).sort((one, other) => one.entrant - other.entrant);
      expect(standings.map(({ points }) => points)).toEqual(
        end.entrants.map(({ number }) => pointsOf(end, number)),
      );
      const byes = end.pairings.filter(isBye).map((pairing) => pairing.entrants[0]);
      expect(new Set(byes).size === byes.length || format === 'knockout').toBe(true);
      expect(sum(standings.map(({ won, drawn, lost }) => won + drawn + lost))).toBe(
        2 * sum(end.pairings.map(({ results }) => results.length)) +
          (format === 'swiss' ? byes.length * end.gamesPerPairing : 0),
      );
      // So few rounds always leave a field of this size somebody new to meet.
      expect(size > 12 ? repeatsIn(end) : 0).toBe(0);
    }
  });
});

it('has all of a round robin meet once, with seats within one of even', () => {
  for (const size of SIZES) {
    const end = playedToEnd(started('round-robin', size), lowerNumberWins);
    expect([meetingsIn(end).length, repeatsIn(end)]).toEqual([(size * (size - 1)) / 2, 0]);
    expect(seatHistories(end).filter((one) => imbalance(one) > 1 || /FFF|SSS/.test(one))).toEqual(
      [],
    );
  }
});

it('gives the byes of a knockout to the top seeds, who meet as late as can be', () => {
  for (const size of SIZES) {
    const end = playedToEnd(started('knockout', size), lowerNumberWins);
    const lines = 2 ** end.round;
    const byes = end.pairings.filter(isBye).map(({ entrants }) => entrants[0]);
    expect(ascending(byes)).toEqual(Array.from({ length: lines - size }, (_, index) => index + 1));
    const games = end.pairings.filter((pairing) => !isBye(pairing));
    expect(games.map(({ entrants }) => sum(entrants))).toEqual(
      games.map(({ round }) => lines / 2 ** (round - 1) + 1),
    );
    expect(winnersOf(end)).toEqual([1]);
  }
});

describe('a Swiss', () => {
  it('begins nobody alike three times running, or three times more in one seat', () => {
    for (const size of SIZES.filter((count) => count >= 10)) {
      const random = seededRandom(`seats ${size}`);
      const start = started('swiss', size, { rounds: Math.min(9, Math.floor(size / 2)) });
      const histories = seatHistories(playedToEnd(start, chanceResults(random)));
      expect(histories.filter((one) => imbalance(one) > 2 || /FFF|SSS/.test(one))).toEqual([]);
    }
  });

  // With two games a pairing, seats have no say in who meets, so the gaps must be the least too.
  it.each([1, 2])('repeats as little as any pairing could, at %i games each', (gamesPerPairing) => {
    let forcedRepeats = 0;
    const check = (before: TournamentState, pairings: Pairing[]) => {
      const field = stillIn(before);
      if (field.length > 10) return;
      const points = new Map(field.map((number) => [number, pointsOf(before, number)]));
      points.set(BYE, Math.min(...points.values()) - 0.5);
      const met = new Map<string, number>();
      const meetings = (board: readonly number[]) => met.get(keyOf(board)) ?? 0;
      for (const { entrants } of before.pairings) met.set(keyOf(entrants), meetings(entrants) + 1);
      const costOf = (boards: (readonly number[])[]) => {
        if (boards.some((board) => !board[1] && meetings(board) > 0)) return Infinity;
        const gaps = boards.map(([one, other = BYE]) => (points.get(one) - points.get(other)) ** 2);
        return 1e6 * sum(boards.map(meetings)) + (gamesPerPairing === 2 ? sum(gaps) : 0);
      };
      const best = Math.min(...[...splits(field.length % 2 ? [...field, BYE] : field)].map(costOf));
      expect(costOf(pairings.map(({ entrants }) => entrants))).toBe(best);
      if (best >= 1e6) forcedRepeats++;
    };
    for (let run = 0; run < 48; run++) {
      const size = 2 + (run % 8);
      const random = seededRandom(`repeats ${run}`);
      const start = started('swiss', size, { rounds: size - 1 + (size % 2), gamesPerPairing });
      playedToEnd(start, chanceResults(random), comingAndGoing(random), check);
    }
    expect(forcedRepeats).toBeGreaterThan(10);
  });

  it('finds the one round without repeats, however far apart it has to pair', () => {
    const almost = playedToEnd(started('round-robin', 64), lowerNumberWins);
    const [history, last] = [true, false].map((isPast) =>
      almost.pairings.filter(({ round }) => round < 63 === isPast),
    );
    const state = { ...almost, format: 'swiss', round: 62, pairings: history } as const;
    const found = playedToEnd(state, lowerNumberWins).pairings.slice(history.length);
    const keys = (pairings: Pairing[]) => new Set(pairings.map(({ entrants }) => keyOf(entrants)));
    expect(keys(found)).toEqual(keys(last));
  });
});
