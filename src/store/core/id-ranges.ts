// Reading many games in steps, each of which is one short range of an index.

/** The ids of games: from `minId`, and before `belowId`. */
export type IdRange = Readonly<{ minId?: string; belowId?: string }>;

type IdFilter = Readonly<{ gte?: string; lt?: string; gt?: string }>;

/** One lower bound, because given two, SQLite may seek to the lower and test the rest row by row. */
export const idsIn = ({ minId, belowId }: IdRange, afterId?: string): IdFilter =>
  afterId === undefined ? { gte: minId, lt: belowId } : { gt: afterId, lt: belowId };

/** "Not unequal" is a test that no index serves, which keeps the planner on the range that we chose. */
export const unindexed = (
  values: Readonly<Record<string, string | boolean | undefined>>,
): object[] =>
  Object.entries(values).flatMap(([column, value]) =>
    value === undefined ? [] : [{ NOT: { [column]: { not: value } } }],
  );

/** For a game. No index serves this test either. */
export const NOT_PRIVATE = { NOT: { visibility: 'private' } } as const;
