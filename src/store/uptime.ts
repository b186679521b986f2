// Time in which no server ran is charged to no player. Deadlines are stored less the downtime so
// far, and a start adds the latest downtime to that one number.
import { nextDeadline, postponed, type Timing } from '../domain/clock.js';
import type { Game } from '../domain/game.js';
import type { Writer } from './database.js';
import type * as Model from './generated/client.js';
import type { Reader } from './reader.js';
import { deleter, inserter, type Statement, type Write } from './statement.js';

type Deadline = Readonly<{ gameId: string; at: number }>;

const ONLY_ROW = 1;

const setUptime = inserter<Model.Uptime>('Uptime', { key: ['id'], replace: ['aliveAt', 'downMs'] });
const setAliveAt = inserter<Model.Uptime>('Uptime', { key: ['id'], replace: ['aliveAt'] });
const setDeadline = inserter<Model.Deadline>('Deadline', { key: ['gameId'], replace: ['at'] });
const clearDeadline = deleter<Pick<Model.Deadline, 'gameId'>>('Deadline');

export class Uptime {
  readonly #reader: Reader;
  readonly #writer: Writer;
  #downMs = 0;

  constructor(reader: Reader, writer: Writer) {
    this.#reader = reader;
    this.#writer = writer;
  }

  /** Where another node is up there has been no downtime, and its number must not change. */
  async resume(now: number, isAlone: boolean): Promise<void> {
    const last = await this.#reader.uptime.findUnique({ where: { id: ONLY_ROW } });
    if (last === null) return;
    const downMs = last.downMs + (isAlone ? Math.max(0, now - last.aliveAt.getTime()) : 0);
    if (isAlone) await this.#writer.write([setUptime({ id: ONLY_ROW, aliveAt: now, downMs })]);
    this.#downMs = downMs;
  }

  aliveAt(time: number): Statement {
    return setAliveAt({ id: ONLY_ROW, aliveAt: time, downMs: this.#downMs });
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
    if (at === null) return [clearDeadline({ gameId })];
    return [setDeadline({ gameId, at: at - this.#downMs }), this.aliveAt(updatedAt)];
  }

  async hasDeadlines(): Promise<boolean> {
    return (await this.#reader.deadline.findFirst()) !== null;
  }

  async deadlinesBefore(time: number, types: readonly string[]): Promise<Deadline[]> {
    const where = {
      at: { lt: new Date(time - this.#downMs) },
      // Said so that no index serves it, or the planner might walk all games of a type.
      game: { NOT: { type: { notIn: [...types] } } },
    };
    const rows = await this.#reader.deadline.findMany({ where });
    return rows.map(({ gameId, at }) => ({ gameId, at: at.getTime() + this.#downMs }));
  }
}
