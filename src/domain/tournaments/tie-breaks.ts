import {
  Results,
  Tiebreaker,
  TournamentType,
  UnplayedRoundsAdjustment,
  type RoundResults,
} from 'tiebreak';
import { gamesOf, isBye } from './pairing.js';
import type { GameResult, TournamentState } from './tournament.js';

export type TieBreaks = Readonly<{ buchholz: number; sonnebornBerger: number }>;

/** A game that is still on counts as this. Left out, it would look like a withdrawal. */
const SO_FAR: GameResult = { scores: [0, 0], how: 'played' };

/** The library knows one game a round, so each game of a pairing is a round of its own to it. */
function gameRounds(state: TournamentState): RoundResults[] {
  const { gamesPerPairing } = state;
  const rounds = Array.from(
    { length: state.round * gamesPerPairing },
    (): Required<RoundResults> => ({ pairings: [], pairingAllocatedByes: [], halfPointByes: [] }),
  );
  for (const pairing of state.pairings) {
    const [white = 0, black = 0] = pairing.entrants;
    for (let game = 0; game < gamesPerPairing; game++) {
      const round = rounds[(pairing.round - 1) * gamesPerPairing + game];
      const { scores, how } = pairing.results[game] ?? SO_FAR;
      const [scoreWhite, scoreBlack] = scores;
      const forfeited = how === 'forfeit';
      if (isBye(pairing)) round?.pairingAllocatedByes.push(white);
      else round?.pairings.push({ white, black, scoreWhite, scoreBlack, forfeited });
    }
  }
  return rounds;
}

/** What each entrant of a Swiss is worth to their opponents: rounds after they left count as draws. */
function adjustedScores(state: TournamentState): Map<number, number> {
  const rounds = gameRounds(state);
  const results = new Results(TournamentType.SWISS, rounds);
  const tiebreaker = new Tiebreaker(results, UnplayedRoundsAdjustment.FIDE_2023);
  return new Map(
    state.entrants.map(({ number }) => [number, tiebreaker.adjustedScore(number, rounds.length)]),
  );
}

const NO_GAMES = { games: 0, points: 0, buchholz: 0, sonnebornBerger: 0 };

/**
 * Each entrant's tie-breaks, by FIDE's regulations of 2023, which treat unplayed games apart only in
 * a Swiss. The sums are made here since the library's build has no Sonneborn-Berger, and its
 * Buchholz is quadratic in games.
 */
export function tieBreaksOf(
  state: TournamentState,
  points: ReadonlyMap<number, number>,
): (entrant: number) => TieBreaks {
  const isSwiss = state.format === 'swiss';
  const worth = isSwiss ? adjustedScores(state) : points;
  const sums = new Map(state.entrants.map(({ number }) => [number, { ...NO_GAMES }]));
  const count = (entrant: number, opponent: number, score: number): void => {
    const sum = sums.get(entrant);
    if (!sum) return;
    const opponentScore = worth.get(opponent) ?? 0;
    sum.games++;
    sum.points += score;
    sum.buchholz += opponentScore;
    sum.sonnebornBerger += opponentScore * score;
  };
  for (const pairing of state.pairings) {
    const [first = 0, second = 0] = pairing.entrants;
    for (const { result } of gamesOf(state, pairing)) {
      const { scores, how } = result ?? SO_FAR;
      if (isSwiss && how === 'forfeit') continue;
      count(first, second, scores[0]);
      count(second, first, scores[1]);
    }
  }
  return (entrant) => {
    const counted = sums.get(entrant) ?? NO_GAMES;
    // Each unplayed game of a Swiss is one against a dummy, who ends on the entrant's own score.
    const dummy = isSwiss ? (points.get(entrant) ?? 0) : 0;
    return {
      buchholz: counted.buchholz + dummy * (state.round * state.gamesPerPairing - counted.games),
      sonnebornBerger: counted.sonnebornBerger + dummy * (dummy - counted.points),
    };
  };
}
