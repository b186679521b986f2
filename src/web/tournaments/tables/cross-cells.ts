// A cross-table has a column for each opponent in a round robin, and for each round in a Swiss.
import type { Standing, Tournament, TournamentRound } from '../../../client/index.js';
import { byeWords, hasResult, isForfeited, pointsWords } from '../words.js';

type Cell = Readonly<{ score: string; note: string }>;

/** By entrant, and then by column. Columns and rows count from 1, and a note names a row. */
export function crossCells(
  tournament: Tournament,
  standings: readonly Standing[],
  rounds: readonly TournamentRound[],
): ReadonlyMap<number, ReadonlyMap<number, Cell>> {
  const rowOf = new Map(standings.map(({ entrant }, index) => [entrant, index + 1]));
  const cells = new Map(standings.map(({ entrant }) => [entrant, new Map<number, Cell>()]));
  for (const { round, pairings } of rounds) {
    for (const pairing of pairings) {
      for (const [side, entrant] of pairing.entrants.entries()) {
        const opponent = rowOf.get(pairing.entrants[1 - side] ?? 0);
        const isScored = opponent === undefined || hasResult(pairing);
        const mark = isForfeited(pairing) ? 'F' : '';
        const score = isScored ? pointsWords(pairing.scores[side] ?? 0) + mark : '…';
        const own = cells.get(entrant);
        if (tournament.format === 'swiss')
          own?.set(round, { score, note: opponent ? `v ${opponent}` : byeWords(tournament) });
        else if (opponent) own?.set(opponent, { score, note: '' });
      }
    }
  }
  return cells;
}
