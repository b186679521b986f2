import { MAX_PLAY_OFF_GAMES } from './limits.js';
import {
  bySeed,
  type Entrant,
  type GameResult,
  type Pairing,
  type Plan,
  type Side,
} from './tournament.js';

type Match = Pick<Pairing, 'entrants' | 'results'>;
type MatchRules = Pick<Plan, 'format' | 'gamesPerPairing'>;

type PairingGame = Readonly<{
  /** From 1. */
  number: number;
  /** Who has seat 0. */
  first: Side;
  isPlayOff: boolean;
  result: GameResult | null;
}>;

export const isBye = ({ entrants }: Match): boolean => entrants.length === 1;

export const firstSideOf = (gameNumber: number): Side => (gameNumber % 2 === 1 ? 0 : 1);

/** The result of a game that these sides did not turn up for. */
export const forfeitBy = (absent: readonly Side[]): GameResult => ({
  scores: [absent.includes(0) ? 0 : 1, absent.includes(1) ? 0 : 1],
  how: 'forfeit',
});

const isDoubleForfeit = (result: GameResult | null): boolean =>
  result?.how === 'forfeit' && result.scores.every((score) => score === 0);

/** Neither side turned up for any game, so there is nothing to play off. */
const isDeserted = ({ results }: Match): boolean => results.every(isDoubleForfeit);

/** The pairing's games so far. A play-off game is listed once all before it have left a tie. */
export function gamesOf(rules: MatchRules, pairing: Match): PairingGame[] {
  if (isBye(pairing)) return [];
  const { format, gamesPerPairing } = rules;
  const gameAt = (index: number): PairingGame => ({
    number: index + 1,
    first: firstSideOf(index + 1),
    isPlayOff: index >= gamesPerPairing,
    result: pairing.results[index] ?? null,
  });
  const games: PairingGame[] = [];
  while (games.length < gamesPerPairing) games.push(gameAt(games.length));
  if (format !== 'knockout' || isDeserted(pairing)) return games;
  while (games.length < gamesPerPairing + MAX_PLAY_OFF_GAMES && leadAfter(games) === 0) {
    games.push(gameAt(games.length));
  }
  return games;
}

/** How far side 0 is ahead, or null while one of the games has no result. */
function leadAfter(games: readonly PairingGame[]): number | null {
  let lead = 0;
  for (const { result } of games) {
    if (result === null) return null;
    lead += result.scores[0] - result.scores[1];
  }
  return lead;
}

/** Each entrant's points from the pairing so far. */
export function scoresOf(rules: MatchRules, pairing: Match): number[] {
  if (isBye(pairing)) return [rules.format === 'swiss' ? rules.gamesPerPairing : 0];
  const games = gamesOf(rules, pairing);
  const total = (side: Side): number =>
    games.reduce((sum, { result }) => sum + (result?.scores[side] ?? 0), 0);
  return [total(0), total(1)];
}

export const isDecided = (rules: MatchRules, pairing: Match): boolean =>
  leadAfter(gamesOf(rules, pairing)) !== null;

/**
 * Who goes on from a knockout's pairing: null in other formats, until it is decided, and if neither
 * turned up. `entrants` must include the pairing's own.
 */
export function winnerOf(
  rules: MatchRules,
  pairing: Match,
  entrants: readonly Entrant[],
): number | null {
  if (rules.format !== 'knockout') return null;
  const [first = null, second = null] = pairing.entrants;
  if (isBye(pairing)) return first;
  const lead = leadAfter(gamesOf(rules, pairing));
  if (lead === null || isDeserted(pairing)) return null;
  if (lead !== 0) return lead > 0 ? first : second;
  const tied = entrants.filter(({ number }) => pairing.entrants.includes(number));
  return tied.toSorted(bySeed)[0]?.number ?? null;
}
