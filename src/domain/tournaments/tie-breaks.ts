import {
  isPaired,
  isPlayed,
  Results,
  Tiebreaker,
  TournamentType,
  UnplayedRoundsAdjustment,
  type PlayerId,
  type PlayerResult,
  type RoundResults,
} from 'tiebreak';
import { gamesOf, isBye } from './pairing.js';
import type { TournamentState } from './tournament.js';

export type TieBreaks = Readonly<{ buchholz: number; sonnebornBerger: number }>;

/** The library knows one game a round, so each game of a pairing is a round of its own to it. */
function gameRounds(state: TournamentState): RoundResults[] {
  const rounds: Required<RoundResults>[][] = [];
  const roundOf = (round: number, game: number): Required<RoundResults> =>
    ((rounds[round] ??= [])[game] ??= {
      pairings: [],
      pairingAllocatedByes: [],
      halfPointByes: [],
    });
  for (const pairing of state.pairings) {
    const [white = 0, black = 0] = pairing.entrants;
    if (isBye(pairing) && state.format === 'swiss') {
      for (let game = 1; game <= state.gamesPerPairing; game++) {
        roundOf(pairing.round, game).pairingAllocatedByes.push(white);
      }
    }
    for (const { number, result } of gamesOf(state, pairing)) {
      // A game that is still on stands at 0–0. Left out, it would count as a withdrawal.
      const [scoreWhite, scoreBlack] = result?.scores ?? [0, 0];
      const forfeited = result?.how === 'forfeit';
      const game = { white, black, scoreWhite, scoreBlack, forfeited };
      roundOf(pairing.round, number).pairings.push(game);
    }
  }
  return rounds.flat();
}

function pointsFrom(result: PlayerResult): number {
  if (isPaired(result)) return result.score;
  return result === 'allocated-bye' ? 1 : 0;
}

/**
 * Each entrant's tie-breaks, by FIDE's regulations of 2023. The library adjusts the scores, but the
 * sums are made here: its build has no Sonneborn-Berger, and its Buchholz is quadratic in games.
 */
export function tieBreaksOf(state: TournamentState): (entrant: number) => TieBreaks {
  const rounds = gameRounds(state);
  const results = new Results(TournamentType.SWISS, rounds);
  // FIDE adjusts for unplayed rounds only in a Swiss. Elsewhere a forfeit is a game like any other.
  const isSwiss = state.format === 'swiss';
  const { FIDE_2023, NONE } = UnplayedRoundsAdjustment;
  const tiebreaker = new Tiebreaker(results, isSwiss ? FIDE_2023 : NONE);
  const adjustedScores = new Map<PlayerId, number>(
    results.allPlayers().map((player) => [player, tiebreaker.adjustedScore(player, rounds.length)]),
  );
  return (entrant) => {
    const ownScore = tiebreaker.score(entrant, rounds.length);
    const opponentScoreIn = (result: PlayerResult): number => {
      // An unplayed round is a game against a dummy who ends on the entrant's own score.
      if (isSwiss && !isPlayed(result)) return ownScore;
      return isPaired(result) ? (adjustedScores.get(result.opponent) ?? 0) : 0;
    };
    const sums = { buchholz: 0, sonnebornBerger: 0 };
    for (const result of results.getAll(entrant, rounds.length)) {
      const opponentScore = opponentScoreIn(result);
      sums.buchholz += opponentScore;
      sums.sonnebornBerger += opponentScore * pointsFrom(result);
    }
    return sums;
  };
}
