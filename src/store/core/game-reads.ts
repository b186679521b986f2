import type { Catalog } from '../../domain/core/catalog.js';
import type { Departure, Entry, EntryFacts, Game } from '../../domain/core/game.js';
import type * as Model from '../generated/client.js';
import type { Database } from './database.js';
import { entriesFollowing, entryOf, factsOf, runStartOf } from './entry-rows.js';
import {
  gameOf,
  invitedIdsOf,
  occupantOf,
  positionOf,
  type GameRow,
  type Players,
  type SeatRow,
} from './game-rows.js';
import type { Reader } from './reader.js';
import type { Uptime } from './uptime.js';

/** Both ends are included. */
export type Range = Readonly<{ first: number; last: number }>;

export type GameCount = Readonly<{ type: string; status: string; count: number }>;

/** Rises with every change to a game. */
export const revisionOf = (
  game: Pick<Model.Game, 'version' | 'chatLines' | 'chatRemovals'>,
): number => game.version + game.chatLines + (game.chatRemovals ?? 0);

/** The rows that hold a range of entries. The first of them may lie before it. */
async function rowsFor<Row extends Pick<Model.Entry, 'number'>>(
  gameId: string,
  { first, last }: Range,
  read: (where: Model.Prisma.EntryWhereInput) => Promise<Row[]>,
): Promise<Row[]> {
  const rows = await read({ gameId, number: { gte: first, lte: last } });
  const start = runStartOf(first);
  if (first > last || start === first || rows[0]?.number === first) return rows;
  return [...(await read({ gameId, number: start })), ...rows];
}

const within = <Item extends EntryFacts>({ first, last }: Range, entries: Item[]): Item[] =>
  entries.filter(({ number }) => number >= first && number <= last);

export type OnFault = (error: unknown, gameId: string) => void;

export class GameReads {
  readonly #reader: Reader;
  readonly #gameRows: Database['gameRows'];
  readonly #uptime: Uptime;
  readonly #catalog: Catalog;
  readonly #onFault: OnFault;

  constructor(
    { reader, gameRows }: Pick<Database, 'reader' | 'gameRows'>,
    uptime: Uptime,
    catalog: Catalog,
    onFault: OnFault,
  ) {
    this.#reader = reader;
    this.#gameRows = gameRows;
    this.#uptime = uptime;
    this.#catalog = catalog;
    this.#onFault = onFault;
  }

  /** Newest first. Unknown ids are left out. */
  async byIds(ids: readonly string[]): Promise<Game[]> {
    return this.#gamesOf(await this.#withSeats(ids));
  }

  /** The same in any order, for the games that requests name. Lists would hold these up. */
  async forCache(ids: readonly string[]): Promise<Game[]> {
    return this.#gamesOf(await (this.#gameRows?.(ids) ?? this.#withSeats(ids)));
  }

  async #gamesOf(rows: readonly GameRow[]): Promise<Game[]> {
    const known = await this.#playersIn(
      rows.flatMap(({ seats }) => seats),
      rows.flatMap((row) => invitedIdsOf(row) ?? []).filter((id) => id !== null),
    );
    return rows.map((row) => {
      const timing = this.#uptime.timingFrom(row.timing);
      const state = this.#upgraded(row, JSON.parse(row.state));
      return gameOf(row, known, positionOf(row, state, timing));
    });
  }

  /** By id. Unknown ids are left out. */
  async revisions(ids: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.#reader.game.findMany({
      select: { id: true, version: true, chatLines: true, chatRemovals: true },
      where: { id: { in: [...ids] } },
    });
    return new Map(rows.map((row) => [row.id, revisionOf(row)]));
  }

  /** Those who sat in a game at some time within a range of its entries, and have left. */
  async departures({ id: gameId, players }: Game, { first, last }: Range): Promise<Departure[]> {
    if (players.every((player) => player?.joinedAt === 0)) return [];
    const rows = await this.#reader.departure.findMany({
      where: { gameId, leftAt: { gte: first }, joinedAt: { lte: last } },
    });
    const known = await this.#playersIn(rows);
    return rows.map((row) => ({ ...occupantOf(row, known), seat: row.seat, leftAt: row.leftAt }));
  }

  counts(): Promise<GameCount[]> {
    return this.#reader.gameCount.findMany();
  }

  async entries(game: Game, range: Range): Promise<Entry[]> {
    const rows = await rowsFor(game.id, range, (where) =>
      this.#reader.entry.findMany({ where, orderBy: { number: 'asc' } }),
    );
    const stored = rows.flatMap((row) => [entryOf(row), ...entriesFollowing(row)]);
    return within(range, stored).map(({ position, ...facts }) => ({
      ...facts,
      position: { ...position, state: this.#upgraded(game, position.state) },
    }));
  }

  async history(gameId: string, range: Range): Promise<EntryFacts[]> {
    const omit = { state: true, status: true, outcome: true, timing: true, undo: true } as const;
    const rows = await rowsFor(gameId, range, (where) =>
      this.#reader.entry.findMany({ omit, where, orderBy: { number: 'asc' } }),
    );
    const stored = rows.flatMap((row) => [
      factsOf(row),
      ...entriesFollowing(row).map(({ position: _position, ...facts }) => facts),
    ]);
    return within(range, stored);
  }

  /** Every state that is loaded, a past one too, comes through here. */
  #upgraded({ id, type }: Pick<Game, 'id' | 'type'>, state: unknown): unknown {
    try {
      return this.#catalog.upgraded(type, state);
    } catch (error) {
      // In its old format the game cannot be played, but those that are read with it still can.
      this.#onFault(error, id);
      return state;
    }
  }

  /** Seats are a second query, and between the two a waiting game's can change, and any game can be removed. */
  async #withSeats(ids: readonly string[]): Promise<GameRow[]> {
    const rows = await this.#reader.game.findMany({
      where: { id: { in: [...ids] } },
      include: { seats: true },
      orderBy: { id: 'desc' },
    });
    const inDoubt = rows.filter(({ status, seats }) => status === 'waiting' || seats.length === 0);
    if (inDoubt.length === 0) return rows;
    const latest = await this.revisions(inDoubt.map(({ id }) => id));
    const changed = inDoubt.filter((row) => latest.get(row.id) !== revisionOf(row));
    if (changed.length === 0) return rows;
    const again = await this.#withSeats(changed.map(({ id }) => id));
    return rows.flatMap((row) =>
      changed.includes(row) ? again.filter(({ id }) => id === row.id) : [row],
    );
  }

  async #playersIn(
    seats: readonly SeatRow[],
    invitedIds: readonly string[] = [],
  ): Promise<Players> {
    const ids = new Set(
      seats
        .filter((seat) => seat.kind === 'account' || !('ownerId' in seat) || seat.ownerId !== null)
        .map(({ playerId }) => playerId)
        .concat(invitedIds),
    );
    if (ids.size === 0) return new Map();
    const rows = await this.#reader.player.findMany({
      select: {
        id: true,
        name: true,
        ownerId: true,
        externalId: true,
        erasedAt: true,
        program: true,
      },
      where: { id: { in: [...ids] } },
    });
    return new Map(rows.map((row) => [row.id, row]));
  }
}
