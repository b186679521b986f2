// Time in which no server ran is charged to no player. Deadlines are stored less the downtime so
// far, and a start adds the latest downtime to that one number.
import { nextDeadline, postponed, type Timing } from '../domain/clock.js';
import type { Game } from '../domain/game.js';
import type * as Model from './generated/client.js';
import type { Reader } from './reader.js';
import { inserter, type Statement, type Write } from './statement.js';
import type { Writer } from './writer.js';

export type Deadline = Readonly<{ gameId: string; at: number }>;

const ONLY_ROW = 1;

const setUptime = inserter<Model.Uptime>(
  'Uptime',
  'ON CONFLICT ("id") DO UPDATE SET "aliveAt" = excluded."aliveAt", "downMs" = excluded."downMs"',
);
const setDeadline = inserter<Model.Deadline>(
  'Deadline',
  'ON CONFLICT ("gameId") DO UPDATE SET "at" = excluded."at"',
);
const CLEAR_DEADLINE = 'DELETE FROM "Deadline" WHERE "gameId" = ?';

export class Uptime {
  readonly #reader: Reader;
  readonly #downMs: number;

  private constructor(reader: Reader, downMs: number) {
    this.#reader = reader;
    this.#downMs = downMs;
  }

  static async resume(reader: Reader, writer: Writer, now: number): Promise<Uptime> {
    const last = await reader.uptime.findUnique({ where: { id: ONLY_ROW } });
    if (last === null) return new Uptime(reader, 0);
    const uptime = new Uptime(reader, last.downMs + Math.max(0, now - last.aliveAt.getTime()));
    await writer.write([uptime.aliveAt(now)]);
    return uptime;
  }

  aliveAt(time: number): Statement {
    return setUptime({ id: ONLY_ROW, aliveAt: time, downMs: this.#downMs });
  }

  timingJson(timing: Timing | null): string | null {
    return timing && JSON.stringify(postponed(timing, -this.#downMs));
  }

  timingFrom(json: string | null): Timing | null {
    return json === null ? null : postponed(JSON.parse(json) as Timing, this.#downMs);
  }

  deadlineWrite({ id: gameId, clock, position, updatedAt }: Game): Write {
    if (clock === null) return [];
    const at = nextDeadline(position.timing);
    if (at === null) return [{ sql: CLEAR_DEADLINE, values: [gameId] }];
    return [setDeadline({ gameId, at: at - this.#downMs }), this.aliveAt(updatedAt)];
  }

  async hasDeadlines(): Promise<boolean> {
    return (await this.#reader.deadline.findFirst()) !== null;
  }

  async deadlinesBefore(time: number): Promise<Deadline[]> {
    const where = { at: { lt: new Date(time - this.#downMs) } };
    const rows = await this.#reader.deadline.findMany({ where });
    return rows.map(({ gameId, at }) => ({ gameId, at: at.getTime() + this.#downMs }));
  }
}
