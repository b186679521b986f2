import type { Clock, Timing } from '../../domain/core/clock.js';
import type { Pair } from '../../domain/games/dice/die.js';
import { diceStateOf, type TimedRound } from '../../domain/games/dice/rolls.js';
import type {
  Departure,
  Entry,
  EntryFacts,
  EntryKind,
  Game,
  Occupant,
  Position,
  Status,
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
export const revisionOf = ({ version, chatLines }: Pick<Game, 'version' | 'chatLines'>): number =>
  version + chatLines;

const parseOrNull = <Value>(json: string | null): Value | null =>
  json === null ? null : (JSON.parse(json) as Value);

const positionOf = (row: Model.Game | Model.Entry, timing: Timing | null): Position => ({
  state: JSON.parse(row.state) as unknown,
  status: row.status as Status,
  outcome: parseOrNull<Outcome>(row.outcome),
  timing,
});

type GameRow = Model.Game & { seats: Model.Seat[] };
type SeatRow = Model.Departure | Model.Seat;

/** Accounts' names, by id. */
type Names = ReadonlyMap<string, string>;

const occupantOf = (row: SeatRow, names: Names): Occupant => ({
  id: row.playerId,
  name: names.get(row.playerId) ?? row.name,
  kind: row.kind as PlayerKind,
  ownerId: 'ownerId' in row ? row.ownerId : null,
  joinedAt: row.joinedAt,
  holder: ('holder' in row ? row.holder : null) ?? row.joinedAt,
});

const gameOf = (row: GameRow, names: Names, timing: Timing | null): Game => ({
  id: row.id,
  type: row.type,
  options: JSON.parse(row.options) as unknown,
  visibility: row.visibility as Visibility,
  clock: parseOrNull<Clock>(row.clock),
  rated: row.rated,
  unratedReason: row.unratedReason,
  wallet: row.wallet,
  practice: row.practice,
  seed: row.seed,
  players: Array.from({ length: row.seatCount ?? row.seats.length }, (_, seat) => {
    const found = row.seats.find((taken) => taken.seat === seat);
    return found ? occupantOf(found, names) : null;
  }),
  hostId: row.hostId,
  rematchOf: row.rematchOf,
  rematchId: row.rematchId,
  chatLines: row.chatLines,
  version: row.version,
  position: positionOf(row, timing),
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
  at: row.at.getTime(),
});

const entryOf = (row: Model.Entry): Entry => ({
  ...factsOf(row),
  position: positionOf(row, parseOrNull<Timing>(row.timing)),
});

export class GameReads {
  readonly #reader: Reader;
  readonly #uptime: Uptime;

  constructor(reader: Reader, uptime: Uptime) {
    this.#reader = reader;
    this.#uptime = uptime;
  }

  /** Newest first. Unknown ids are left out. */
  async byIds(ids: readonly string[]): Promise<Game[]> {
    const rows = await this.#withSeats(ids);
    const names = await this.#accountNames(rows.flatMap(({ seats }) => seats));
    return rows.map((row) => gameOf(row, names, this.#uptime.timingFrom(row.timing)));
  }

  /** By id. Unknown ids are left out. */
  async revisions(ids: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.#reader.game.findMany({
      select: { id: true, version: true, chatLines: true },
      where: { id: { in: [...ids] } },
    });
    return new Map(rows.map((row) => [row.id, revisionOf(row)]));
  }

  /** The wallet games that a player sits in and that are not over, listed or not. */
  async openTablesOf(playerId: string, tableTypes: readonly string[]): Promise<Game[]> {
    const seats = await this.#reader.seat.findMany({
      select: { gameId: true },
      where: { playerId, type: { in: [...tableTypes] }, game: { wallet: true, outcome: null } },
    });
    return seats.length === 0 ? [] : this.byIds(seats.map(({ gameId }) => gameId));
  }

  /** Those who sat in a game at some time within a range of its entries, and have left. */
  async departures({ id: gameId, players }: Game, { first, last }: Range): Promise<Departure[]> {
    if (players.every((player) => player?.joinedAt === 0)) return [];
    const rows = await this.#reader.departure.findMany({
      where: { gameId, leftAt: { gte: first }, joinedAt: { lte: last } },
    });
    const names = await this.#accountNames(rows);
    return rows.map((row) => ({ ...occupantOf(row, names), seat: row.seat, leftAt: row.leftAt }));
  }

  counts(): Promise<GameCount[]> {
    return this.#reader.gameCount.findMany();
  }

  async entries(gameId: string, { first, last }: Range): Promise<Entry[]> {
    const rows = await this.#reader.entry.findMany({
      where: { gameId, number: { gte: first, lte: last } },
      orderBy: { number: 'asc' },
    });
    return rows.map(entryOf);
  }

  async history(gameId: string, { first, last }: Range): Promise<EntryFacts[]> {
    const rows = await this.#reader.entry.findMany({
      omit: { state: true, status: true, outcome: true, timing: true },
      where: { gameId, number: { gte: first, lte: last } },
      orderBy: { number: 'asc' },
    });
    return rows.map(factsOf);
  }

  async rounds(game: Game, { first, last }: Range): Promise<TimedRound[]> {
    const rolls = await this.#reader.roll.findMany({
      where: { gameId: game.id, round: { gte: first, lte: last } },
      orderBy: { round: 'asc' },
    });
    // A seat with no roll in a round had resigned, so its score then is its score now.
    const { scores } = diceStateOf(game);
    const rounds = new Map<number, TimedRound & { dice: (Pair | null)[]; scores: number[] }>();
    for (const { round, seat, die1, die2, score, at } of rolls) {
      const found = rounds.get(round) ?? {
        round,
        dice: scores.map(() => null),
        scores: [...scores],
        at: at.getTime(),
      };
      found.dice[seat] = [die1, die2];
      found.scores[seat] = score;
      rounds.set(round, found);
    }
    return [...rounds.values()];
  }

  /** Seats are a second query, and those of a waiting game can change between the two. */
  async #withSeats(ids: readonly string[]): Promise<GameRow[]> {
    const rows = await this.#reader.game.findMany({
      where: { id: { in: [...ids] } },
      include: { seats: true },
      orderBy: { id: 'desc' },
    });
    const waiting = rows.filter(({ status }) => status === 'waiting');
    if (waiting.length === 0) return rows;
    const latest = await this.revisions(waiting.map(({ id }) => id));
    const changed = waiting.filter((row) => latest.get(row.id) !== revisionOf(row));
    if (changed.length === 0) return rows;
    const again = await this.#withSeats(changed.map(({ id }) => id));
    return rows.map((row) => again.find(({ id }) => id === row.id) ?? row);
  }

  async #accountNames(seats: readonly SeatRow[]): Promise<Names> {
    const ids = new Set(
      seats.filter(({ kind }) => kind === 'account').map(({ playerId }) => playerId),
    );
    if (ids.size === 0) return new Map();
    const rows = await this.#reader.player.findMany({
      select: { id: true, name: true },
      where: { id: { in: [...ids] } },
    });
    return new Map(rows.map(({ id, name }) => [id, name]));
  }
}
