// From the all-in equities that scripts/tables/holdem-equities.ts has worked out.
import equities from '../tables/equities.json' with { type: 'json' };
import { HOLDINGS, KIND_COUNT, KINDS } from './holdings.js';
import {
  groupsBy,
  massesOf,
  tableOf,
  type Grouping,
  type Matchups,
  type Range,
} from './matchups.js';

const COARSE_GROUPS = 48;
/** Holdings are ordered by how they do against good ones, which are those that put chips in. */
const BIAS_TO_GOOD = 6;

export const ANY_HOLDING: Range = new Float64Array(HOLDINGS.length).fill(1);

const BY_KIND: Grouping = { groups: KINDS, size: KIND_COUNT };

function equityOf(kind: number, other: number): number {
  if (kind === other) return 0.5;
  return kind < other ? 1 - equityOf(other, kind) : (equities[kind]?.[other] as number) / 1000;
}

const EQUITIES = tableOf(KIND_COUNT, equityOf);

function matchupsOf(grouping: Grouping): Matchups {
  const { groups, size } = grouping;
  const [pairings, pots] = [new Float64Array(size * size), new Float64Array(size * size)];
  for (const [holding, [high, low]] of HOLDINGS.entries()) {
    for (let other = 0; other < HOLDINGS.length; other += 1) {
      const theirs = HOLDINGS[other] as readonly number[];
      if (theirs.includes(high) || theirs.includes(low)) continue;
      const at = (groups[holding] as number) * size + (groups[other] as number);
      const equity = EQUITIES[(KINDS[holding] as number) * KIND_COUNT + (KINDS[other] as number)];
      pairings[at] = (pairings[at] as number) + 1;
      pots[at] = (pots[at] as number) + (equity as number);
    }
  }
  const masses = massesOf(ANY_HOLDING, grouping);
  const perPairing = (sums: Float64Array): Float64Array =>
    tableOf(size, (row, column) => {
      const count = (masses[row] as number) * (masses[column] as number);
      return count === 0 ? 0 : (sums[row * size + column] as number) / count;
    });
  const shares = perPairing(pots);
  return { ...grouping, shares: [shares, shares], overlaps: perPairing(pairings) };
}

/** By holding: its equity against a range, as if no two holdings had a card in common. */
function strengthsAgainst(range: Range): Float64Array {
  const masses = massesOf(range, BY_KIND);
  const byKind = masses.map((_, kind) =>
    masses.reduce((sum, mass, other) => sum + mass * equityOf(kind, other), 0),
  );
  return Float64Array.from(KINDS, (kind) => byKind[kind] as number);
}

let exact: Matchups | undefined;
let coarse: Matchups | undefined;

/** With a group for each kind of holding. */
export const exactPreflop = (): Matchups => (exact ??= matchupsOf(BY_KIND));

export function coarsePreflop(): Matchups {
  if (coarse !== undefined) return coarse;
  const good = strengthsAgainst(ANY_HOLDING).map((strength) => strength ** BIAS_TO_GOOD);
  return (coarse = matchupsOf(groupsBy(strengthsAgainst(good), ANY_HOLDING, COARSE_GROUPS)));
}
