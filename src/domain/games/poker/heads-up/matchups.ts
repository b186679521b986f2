// Holdings of like strength are solved as one group. These are the groups' chances against each other.
import { HOLDINGS } from './holdings.js';

/** The button is player 0, and the big blind player 1. */
export type ByPlayer<Value> = readonly [Value, Value];

/** By holding: how likely a player is to have it, on any scale. */
export type Range = Float64Array;

export type Grouping = Readonly<{
  size: number;
  /** By holding. */
  groups: Int16Array;
  /** By holding: from 0 for the strongest of its group to 1. Not where all of a group are alike. */
  places?: Float64Array;
}>;

export type Matchups = Grouping &
  Readonly<{
    /** By own group and the other's: the part of the pot that comes back, times their `overlaps`. */
    shares: ByPlayer<Float64Array>;
    /** The part of two groups' pairings that have no card twice. Null where that is left out of account. */
    overlaps: Float64Array | null;
  }>;

/** Above 1, strong groups are smaller, since the largest pots are between them. */
const SKEW = 1.6;

/** `size` groups in the order of `strengths`. Equally strong holdings stay together. */
export function groupsBy(strengths: Float64Array, weights: Range, size: number): Grouping {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const [groups, places] = [new Int16Array(HOLDINGS.length), new Float64Array(HOLDINGS.length)];
  const strongestFirst = [...HOLDINGS.keys()].sort(
    (one, other) => (strengths[other] as number) - (strengths[one] as number),
  );
  let [above, place, last] = [0, 0, Infinity];
  for (const holding of strongestFirst) {
    if (strengths[holding] !== last) place = size * (above / total) ** (1 / SKEW);
    const group = (groups[holding] = Math.min(size - 1, Math.floor(place)));
    places[holding] = place - group;
    last = strengths[holding] as number;
    above += weights[holding] as number;
  }
  return { size, groups, places };
}

export function massesOf(range: Range, { groups, size }: Grouping): Float64Array {
  const masses = new Float64Array(size);
  groups.forEach((group, holding) => {
    masses[group] = (masses[group] as number) + (range[holding] as number);
  });
  return masses;
}

/** A square table from its cells. */
export const tableOf = (
  size: number,
  cell: (row: number, column: number) => number,
): Float64Array =>
  new Float64Array(size * size).map((_, at) => cell(Math.floor(at / size), at % size));
