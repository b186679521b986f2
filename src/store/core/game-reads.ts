import type { Catalog } from '../../domain/core/catalog.js';
import type { Clock, Timing } from '../../domain/core/clock.js';
import type {
  Departure,
  Entry,
  EntryFacts,
  EntryKind,
  Game,
  Metadata,
  Occupant,
  Participant,
  Position,
  Status,
  Undo,
  Visibility,
} from '../../domain/core/game.js';
import type { Outcome } from '../../domain/core/outcome.js';
import type { PlayerKind } from '../../domain/core/player.js';
import type { Tagged } from '../../domain/core/rules.js';
import type * as Model from '../generated/client.js';
import type { Reader } from './reader.js';
import type { Uptime } from './uptime.js';

/** Both ends are included. */
export type Range = Readonly<{ first: number; last: number }>;

export type GameCount = Readonly<{ type: string; status: string; count: number }>;

/** Rises with every change to a game. */
export const revisionOf = (
  game: Pick<Model.Game, 'version' | 'chatLines' | 'chatRemovals'>,
): number => game.version + game.chatLines + (game.chatRemovals ?? 0);

const parseOrNull = <Value>(json: string | null): Value | null =>
  json === null ? null : (JSON.parse(json) as Value);

const positionOf = (
  row: Model.Game | Model.Entry,
  state: unknown,
  timing: Timing | null,
): Position => ({
  state,
  status: row.status as Status,
  outcome: parseOrNull<Outcome>(row.outcome),
  timing,
  undo: parseOrNull<Undo>(row.undo),
});

type GameRow = Model.Game & { seats: Model.Seat[] };
type SeatRow = Model.Departure | Model.Seat;

/** By id: what only its own row says of an account, or of a back end's user. */
type Players = ReadonlyMap<
  string,
  Pick<Model.Player, 'name' | 'ownerId' | 'externalId' | 'erasedAt' | 'program'>
>;

/** The name that a seat is shown under. An erasure reaches a user's seats some commits after it has begun. */
export const seatNameOf = (
  seat: Pick<SeatRow, 'kind' | 'name'>,
  player: Readonly<{ name: string; erasedAt: Date | number | null }> | undefined,
): string => (player && (seat.kind === 'account' || player.erasedAt) ? player.name : seat.name);

function occupantOf(row: SeatRow, known: Players): Occupant {
  const player = known.get(row.playerId);
  const occupant = {
    id: row.playerId,
    name: seatNameOf(row, player),
    kind: row.kind as PlayerKind,
    program: player?.program || undefined,
    ownerId: 'ownerId' in row ? row.ownerId : (player?.ownerId ?? null),
    externalId: player?.externalId ?? undefined,
    joinedAt: row.joinedAt,
    holder: ('holder' in row ? row.holder : null) ?? row.joinedAt,
  };
  return player?.erasedAt ? { ...occupant, externalId: undefined, isErased: true } : occupant;
}

const invitedIdsOf = (row: Model.Game): (string | null)[] | null => parseOrNull(row.invited);

function inviteeOf(id: string | null, known: Players): Participant | null {
  const player = id === null ? undefined : known.get(id);
  if (id === null || player === undefined) return null;
  const { name, ownerId } = player;
  const externalId = player.erasedAt ? undefined : (player.externalId ?? undefined);
  const kind = ownerId === null ? 'account' : 'guest';
  return { id, name, kind, program: player.program || undefined, ownerId, externalId };
}

const gameOf = (row: GameRow, known: Players, position: Position): Game => ({
  id: row.id,
  type: row.type,
  options: JSON.parse(row.options) as unknown,
  visibility: row.visibility as Visibility,
  clock: parseOrNull<Clock>(row.clock),
  rated: row.rated,
  unratedReason: row.unratedReason,
  metadata: parseOrNull<Metadata>(row.metadata),
  wallet: row.wallet,
  hints: row.hints ?? !row.rated,
  takebacks: row.takebacks ?? false,
  practice: row.practice,
  seed: row.seed,
  players: Array.from({ length: row.seatCount ?? row.seats.length }, (_, seat) => {
    const found = row.seats.find((taken) => taken.seat === seat);
    return found ? occupantOf(found, known) : null;
  }),
  invited: invitedIdsOf(row)?.map((id) => inviteeOf(id, known)) ?? null,
  hostId: row.hostId,
  rematchOf: row.rematchOf,
  rematchId: row.rematchId,
  tournamentId: row.tournamentId,
  selfResigned: row.selfResigned ?? false,
  chatLines: row.chatLines,
  chatRemovals: row.chatRemovals ?? 0,
  version: row.version,
  position,
  createdAt: row.createdAt.getTime(),
  updatedAt: row.updatedAt.getTime(),
});

const factsOf = (row: Omit<Model.Entry, keyof Position>): EntryFacts => ({
  number: row.number,
  kind: row.kind as EntryKind,
  seat: row.seat,
  move: parseOrNull<Tagged>(row.move),
  entropy: row.entropy,
  events: JSON.parse(row.events) as Tagged[],
  backTo: row.backTo ?? undefined,
  at: row.at.getTime(),
});

export type OnFault = (error: unknown, gameId: string) => void;

export class GameReads {
  readonly #reader: Reader;
  readonly #uptime: Uptime;
  readonly #catalog: Catalog;
  readonly #onFault: OnFault;

  constructor(reader: Reader, uptime: Uptime, catalog: Catalog, onFault: OnFault) {
    this.#reader = reader;
    this.#uptime = uptime;
    this.#catalog = catalog;
    this.#onFault = onFault;
  }

  /** Newest first. Unknown ids are left out. */
  async byIds(ids: readonly string[]): Promise<Game[]> {
    const rows = await this.#withSeats(ids);
    const known = await this.#playersIn(
      rows.flatMap(({ seats }) => seats),
      rows.flatMap((row) => invitedIdsOf(row) ?? []).filter((id) => id !== null),
    );
    return rows.map((row) => {
      const timing = this.#uptime.timingFrom(row.timing);
      return gameOf(row, known, positionOf(row, this.#stateOf(row, row.state), timing));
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

  async entries(game: Game, { first, last }: Range): Promise<Entry[]> {
    const gameId = game.id;
    const rows = await this.#reader.entry.findMany({
      where: { gameId, number: { gte: first, lte: last } },
      orderBy: { number: 'asc' },
    });
    return rows.map((row) => ({
      ...factsOf(row),
      position: positionOf(row, this.#stateOf(game, row.state), parseOrNull<Timing>(row.timing)),
    }));
  }

  async history(gameId: string, { first, last }: Range): Promise<EntryFacts[]> {
    const rows = await this.#reader.entry.findMany({
      omit: { state: true, status: true, outcome: true, timing: true, undo: true },
      where: { gameId, number: { gte: first, lte: last } },
      orderBy: { number: 'asc' },
    });
    return rows.map(factsOf);
  }

  /** Every state that is loaded, a past one too, comes through here. */
  #stateOf({ id, type }: Pick<Game, 'id' | 'type'>, json: string): unknown {
    const state: unknown = JSON.parse(json);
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
