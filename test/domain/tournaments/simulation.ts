import type { Random } from '../../../src/domain/core/random.js';
import { pairNextRound } from '../../../src/domain/tournaments/next-round.js';
import { forfeitBy, gamesOf } from '../../../src/domain/tournaments/pairing.js';
import { roundCount } from '../../../src/domain/tournaments/plan.js';
import type {
  Entrant,
  GameResult,
  Pairing,
  Plan,
  Score,
  TournamentState,
} from '../../../src/domain/tournaments/tournament.js';

export const played = (first: Score, second = (1 - first) as Score): GameResult => ({
  scores: [first, second],
  how: 'played',
});

export const entrant = (number: number, rating: number | null = null): Entrant => ({
  number,
  rating,
  status: 'entered',
});

/** Entrants 1 to `count`, who have no ratings and so are seeded in that order. */
export function started(
  format: Plan['format'],
  count: number,
  more: Partial<TournamentState> = {},
): TournamentState {
  const entrants = Array.from({ length: count }, (_, index) => entrant(index + 1));
  const state = { format, rounds: null, gamesPerPairing: 1, entrants, ...more };
  return { round: 0, pairings: [], ...state, rounds: roundCount(state, count) };
}

export const withdrawing = (state: TournamentState, ...numbers: number[]): TournamentState => ({
  ...state,
  entrants: state.entrants.map((one) =>
    numbers.includes(one.number) ? { ...one, status: 'withdrawn' } : one,
  ),
});

type Referee = (pairing: Pairing) => GameResult;

export const lowerNumberWins: Referee = ({ entrants }) => played(entrants[0] < entrants[1] ? 1 : 0);

/** Mostly wins and draws, and now and then each kind of unplayed game. */
export function chanceResults(random: Random): Referee {
  const usual = [played(1), played(0), played(0.5)];
  const rare = [forfeitBy([0]), forfeitBy([1]), forfeitBy([0, 1]), played(0, 0)];
  return () => (random.below(10) === 0 ? rare[random.below(4)] : usual[random.below(3)]);
}

function playedOut(plan: Plan, pairing: Pairing, referee: Referee): Pairing {
  const games = gamesOf(plan, pairing);
  if (games.every(({ result }) => result !== null)) return pairing;
  const results = games.map(({ result }) => result ?? referee(pairing));
  return playedOut(plan, { ...pairing, results }, referee);
}

export const afterRound = (
  state: TournamentState,
  referee: Referee,
  pairings = pairNextRound(state),
): TournamentState => ({
  ...state,
  round: state.round + 1,
  pairings: [...state.pairings, ...pairings.map((one) => playedOut(state, one, referee))],
});

/** `between` may change the entrants after each round. */
export function playedToEnd(
  state: TournamentState,
  referee: Referee,
  between = (same: TournamentState) => same,
  onPaired?: (before: TournamentState, pairings: Pairing[]) => void,
): TournamentState {
  const pairings = pairNextRound(state);
  if (pairings.length === 0) return state;
  onPaired?.(state, pairings);
  return playedToEnd(between(afterRound(state, referee, pairings)), referee, between, onPaired);
}
