// Finds the ids of games, newest first. SQLite's reads hold the thread, so a search walks an index
// in steps of a bounded length, however few games its filter keeps.
import { VISIBILITIES } from '../../domain/core/game.js';
import type { Reader } from '../core/reader.js';
import {
  fitsSeats,
  gameConditionsOf,
  indexedConditionsOf,
  keepsOnlyPublic,
  seatedIn,
  type GameFilter,
  type Sitter,
  type Who,
} from './game-filter.js';
import {
  accountIndex,
  columnIndex,
  playerIndex,
  tournamentIndex,
  turnIndex,
  type GameIndex,
} from './game-indexes.js';

/** Runs one step of a long read, when it is its turn. */
export type Pace = <Result>(step: () => Promise<Result>) => Promise<Result>;

/** `size` is how many ids make a batch. */
type Search = Readonly<{ filter: GameFilter; size: number; pace: Pace }>;

/** Indexes that between them have every game which a filter keeps. */
type Plan = readonly GameIndex[];

type Walk = AsyncGenerator<readonly string[], void>;

// A row whose game is not in the cache costs some 20 µs.
const ROWS_PER_STEP = 400;

// Each has an index to walk. The games of a commoner name are picked from all games.
const MAX_NAMESAKES = 200;

/** The id at which a step down from `belowId` ends, unless the index ends first. */
async function floorOf(
  index: GameIndex,
  minId?: string,
  belowId?: string,
): Promise<string | undefined> {
  return (await index({ minId, belowId, skip: ROWS_PER_STEP - 1, take: 1 }))[0];
}

/** The plan whose first step gets furthest. */
async function sparsest(plans: readonly Plan[], { filter, pace }: Search): Promise<Plan> {
  if (plans.length === 1) return plans.flat();
  let best: Readonly<{ plan: Plan; floor: string }> | undefined;
  for (const plan of plans) {
    let floor = '';
    for (const index of plan) {
      const reached = await pace(() => floorOf(index, filter.minId, filter.belowId));
      if (reached !== undefined && reached > floor) floor = reached;
    }
    if (floor === '') return plan;
    if (best === undefined || floor < best.floor) best = { plan, floor };
  }
  return best?.plan ?? [];
}

/** The ids of all walks, newest first and each once, in batches of `size`. */
async function* merged(walks: readonly Walk[], size: number): AsyncGenerator<string[], void> {
  // Each walk's next id is at the end of its list.
  let heads = walks.map((walk) => ({ walk, ids: [] as string[], isDone: false }));
  let batch: string[] = [];
  for (;;) {
    let newest = '';
    for (const head of heads) {
      while (head.ids.length === 0 && !head.isDone) {
        const { done = false, value } = await head.walk.next();
        head.ids = value?.toReversed() ?? [];
        head.isDone = done;
      }
      const id = head.ids.at(-1) ?? '';
      if (id > newest) newest = id;
    }
    if (newest === '') break;
    heads = heads.filter(({ isDone }) => !isDone);
    for (const { ids } of heads) if (ids.at(-1) === newest) ids.pop();
    if (batch.push(newest) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

export class GameSearch {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async *batches(search: Search): AsyncGenerator<string[], void> {
    const sitters = await Promise.all(seatedIn(search.filter).map((who) => this.#sitterOf(who)));
    const plan = await sparsest(this.#plansFor(search.filter, sitters), search);
    yield* merged(
      plan.map((index) => this.#walk(index, search, sitters)),
      search.size,
    );
  }

  #plansFor(filter: GameFilter, sitters: readonly Sitter[]): Plan[] {
    const reader = this.#reader;
    const { own, type, tournamentId } = filter;
    if (own?.hasTurn) return [[turnIndex(reader, own)]];

    const plans: Plan[] = own === undefined ? [] : [[accountIndex(reader, own)]];
    if (tournamentId !== undefined) plans.push([tournamentIndex(reader, tournamentId)]);
    for (const { ids } of sitters)
      if (ids) plans.push(ids.map((id) => playerIndex(reader, id, type)));
    const [leading] = indexedConditionsOf(filter);
    const visibilities = keepsOnlyPublic(filter) ? (['public'] as const) : VISIBILITIES;
    if (leading !== undefined || plans.length === 0)
      plans.push(visibilities.map((visibility) => columnIndex(reader, visibility, leading)));
    return plans;
  }

  async #sitterOf({ id, nameKey }: Who): Promise<Sitter> {
    if (id !== undefined) return { ids: [id], nameKey };
    const rows = await this.#reader.player.findMany({
      select: { id: true },
      where: { nameKey },
      take: MAX_NAMESAKES + 1,
    });
    // PostgreSQL knows how many games an id has. Given a name too, it expects few and reads them all.
    return rows.length > MAX_NAMESAKES ? { nameKey } : { ids: rows.map((row) => row.id) };
  }

  async *#walk(index: GameIndex, { filter, size, pace }: Search, sitters: readonly Sitter[]): Walk {
    const { minId } = filter;
    let { belowId } = filter;
    let floor: string | undefined;
    let isAtFloor = true;
    const step = async (): Promise<string[]> => {
      if (isAtFloor) floor = await floorOf(index, minId, belowId);
      const range = { minId: floor ?? minId, belowId };
      const game = { AND: gameConditionsOf(filter, sitters, range) };
      const ids = await index({ ...range, game, take: size });
      isAtFloor = ids.length < size || ids.at(-1) === floor;
      belowId = isAtFloor ? floor : ids.at(-1);
      // Two seats of one game can both be in an index.
      return this.#fittingSeats([...new Set(ids)], filter);
    };
    do yield await pace(step);
    while (belowId !== undefined);
  }

  async #fittingSeats(ids: string[], filter: GameFilter): Promise<string[]> {
    if (ids.length === 0 || (filter.winner ?? filter.opponent) === undefined) return ids;
    const seat = { seat: true, playerId: true, ownerId: true } as const;
    const rows = await this.#reader.game.findMany({
      select: {
        id: true,
        outcome: true,
        seats: { select: { ...seat, player: { select: { nameKey: true } } } },
      },
      where: { id: { in: ids } },
      orderBy: { id: 'desc' },
    });
    return rows.filter((row) => fitsSeats(filter, row)).map(({ id }) => id);
  }
}
