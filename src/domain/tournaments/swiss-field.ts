import { scoresOf } from './pairing.js';
import { bySeed, isWithdrawn, type TournamentState } from './tournament.js';

/** The bye is matched like an entrant, under a number that no entrant has. */
export const BYE = 0;

export type Contender = Readonly<{
  number: number;
  points: number;
  /** Once for each meeting. */
  opponents: readonly number[];
}>;

/** Those who are still in, by points and then by seed. */
export function rankedField(state: TournamentState): Contender[] {
  const seeds = state.entrants.filter((entrant) => !isWithdrawn(entrant)).sort(bySeed);
  const field = new Map(
    seeds.map(({ number }) => [number, { number, points: 0, opponents: new Array<number>() }]),
  );
  for (const pairing of state.pairings) {
    const scores = scoresOf(state, pairing);
    for (const [side, number] of pairing.entrants.entries()) {
      const contender = field.get(number);
      if (!contender) continue;
      contender.points += scores[side] ?? 0;
      contender.opponents.push(pairing.entrants[1 - side] ?? BYE);
    }
  }
  return [...field.values()].sort((one, other) => other.points - one.points);
}

/**
 * Lines the field up so that ideal opponents are neighbours: the top half of each score group
 * meets its bottom half, and an odd one out meets the best of the next group.
 */
export function idealOrder(ranked: readonly Contender[]): Contender[] {
  const order: Contender[] = [];
  for (const points of new Set(ranked.map((contender) => contender.points))) {
    const group = ranked.filter((contender) => contender.points === points);
    order.push(...group.splice(0, order.length % 2));
    const top = group.splice(0, Math.floor(group.length / 2));
    for (const contender of top) order.push(contender, ...group.splice(0, 1));
    order.push(...group);
  }
  return order;
}
