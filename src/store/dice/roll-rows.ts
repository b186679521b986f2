// The rolls of many games at once, for an export.
import type { BulkReader } from '../core/bulk-reader.js';
import { seatNameOf } from '../core/game-rows.js';

export type RollRow = readonly [
  gameId: string,
  round: number,
  seat: number,
  die1: number,
  die2: number,
  score: number,
  at: number,
];

/** `names` is by game and seat. */
export type RollRows = Readonly<{
  rolls: readonly RollRow[];
  names: ReadonlyMap<string, readonly string[]>;
}>;

type NameRow = readonly [
  gameId: string,
  seat: number,
  kind: string,
  name: string,
  playerName: string,
  erasedAt: number | null,
];

export const GAMES_AT_ONCE = 400;

const ROLLS_AT_ONCE = 2_500;

const IDS = Array.from({ length: GAMES_AT_ONCE }, () => '?').join(', ');

// The last condition passes over the rolls of one game that have been read already.
const ROLLS = `SELECT "gameId", "round", "seat", "die1", "die2", "score", "at" FROM "Roll"
  WHERE "gameId" IN (${IDS}) AND ("gameId" <> ? OR ("round", "seat") > (?, ?))
  ORDER BY "gameId" DESC, "round", "seat" LIMIT ${ROLLS_AT_ONCE}`;

const NAMES = `SELECT "gameId", "seat", "Seat"."kind", "Seat"."name", "Player"."name", "erasedAt"
  FROM "Seat" JOIN "Player" ON "Player"."id" = "playerId" WHERE "gameId" IN (${IDS})`;

const padded = (ids: readonly string[]): (string | null)[] =>
  Array.from({ length: GAMES_AT_ONCE }, (_, index) => ids[index] ?? null);

function namesIn(rows: readonly NameRow[]): RollRows['names'] {
  const names = new Map<string, string[]>();
  for (const [gameId, seat, kind, name, playerName, erasedAt] of rows) {
    const ofGame = names.get(gameId) ?? [];
    ofGame[seat] = seatNameOf({ kind, name }, { name: playerName, erasedAt });
    names.set(gameId, ofGame);
  }
  return names;
}

export class RollRowReads {
  readonly #reader: BulkReader;

  constructor(reader: BulkReader) {
    this.#reader = reader;
  }

  /** Of up to GAMES_AT_ONCE games: the newest game first, and its rolls in the order of play. */
  async *of(gameIds: readonly string[]): AsyncGenerator<RollRows, void> {
    let ids = gameIds;
    let after: readonly [gameId: string, round: number, seat: number] = ['', 0, 0];
    for (;;) {
      const rolls: RollRow[] = await this.#reader.rows<RollRow>(ROLLS, [...padded(ids), ...after]);
      const last = rolls.at(-1);
      if (last === undefined) return;
      const [lastId, round, seat] = last;
      // Read second, because the seats are settled by the time that a game has rolls.
      const seats = await this.#reader.rows<NameRow>(
        NAMES,
        padded(ids.filter((id) => id >= lastId)),
      );
      yield { rolls, names: namesIn(seats) };
      if (rolls.length < ROLLS_AT_ONCE) return;
      ids = ids.filter((id) => id <= lastId);
      after = [lastId, round, seat];
    }
  }
}
