import type { Pair } from '../domain/dice/die.js';
import { diceStateOf, type TimedRound } from '../domain/dice/rolls.js';
import type { Entry, EntryKind, Game, Position, Status, Visibility } from '../domain/game.js';
import type { Outcome } from '../domain/outcome.js';
import type { PlayerKind } from '../domain/player.js';
import type { Tagged } from '../domain/rules.js';
import type * as Model from './generated/client.js';
import type { Reader } from './reader.js';

/** Both ends are included. */
export type Range = Readonly<{ first: number; last: number }>;

export type GameCount = Readonly<{ type: string; status: string; count: number }>;

const parseOrNull = <Value>(json: string | null): Value | null =>
  json === null ? null : (JSON.parse(json) as Value);

const positionOf = (row: Model.Game | Model.Entry): Position => ({
  state: JSON.parse(row.state) as unknown,
  status: row.status as Status,
  outcome: parseOrNull<Outcome>(row.outcome),
});

const gameOf = (row: Model.Game & { seats: Model.Seat[] }): Game => ({
  id: row.id,
  type: row.type,
  options: JSON.parse(row.options) as unknown,
  visibility: row.visibility as Visibility,
  practice: row.practice,
  seed: row.seed,
  players: row.seats
    .toSorted((one, other) => one.seat - other.seat)
    .map(({ playerId, name, kind, joinedAt }) => ({
      id: playerId,
      name,
      kind: kind as PlayerKind,
      joinedAt,
    })),
  version: row.version,
  position: positionOf(row),
  createdAt: row.createdAt.getTime(),
  updatedAt: row.updatedAt.getTime(),
});

const entryOf = (row: Model.Entry): Entry => ({
  number: row.number,
  kind: row.kind as EntryKind,
  seat: row.seat,
  move: parseOrNull<Tagged>(row.move),
  entropy: row.entropy,
  events: JSON.parse(row.events) as Tagged[],
  position: positionOf(row),
  at: row.at.getTime(),
});

export class GameReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Newest first. Unknown ids are left out. */
  async byIds(ids: readonly string[]): Promise<Game[]> {
    const rows = await this.#reader.game.findMany({
      where: { id: { in: [...ids] } },
      include: { seats: true },
      orderBy: { id: 'desc' },
    });
    return rows.map(gameOf);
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
}
