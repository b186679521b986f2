// Time in which nobody could move is charged to no player. Deadlines are stored less the downtime so
// far, so adding to that one number postpones them all.
import { postponed, type Timing } from '../../domain/core/clock.js';
import type * as Model from '../generated/client.js';
import type { Writer } from './database.js';
import type { Reader } from './reader.js';
import { inserter, statement, TIME } from './statement.js';

/** Whether the time since any node's last beat is downtime. It is negative if the clock was set back. */
type IsDowntime = (gapMs: number) => boolean | Promise<boolean>;

const ONLY_ROW = 1;

// Of nodes that find the same gap, only the first counts it.
const ADD_DOWNTIME = `UPDATE "Uptime" SET "downMs" = "downMs" + ?, "aliveAt" = ${TIME}
  WHERE "aliveAt" = ${TIME}`;

const setAliveAt = inserter<Model.Uptime>('Uptime', { key: ['id'], replace: ['aliveAt'] });

export class Uptime {
  readonly #reader: Reader;
  readonly #writer: Writer;
  readonly #listeners: (() => void)[] = [];
  #downMs = 0;

  constructor(reader: Reader, writer: Writer) {
    this.#reader = reader;
    this.#writer = writer;
  }

  get downMs(): number {
    return this.#downMs;
  }

  /** `listener` hears that every deadline has moved, before any is read again. */
  onShift(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Where another node is up there has been no downtime, and its number must not change. */
  async resume(now: () => number, isAlone: boolean): Promise<void> {
    if ((await this.#read()) !== null && isAlone) await this.beat(now, () => true);
  }

  /** Records that moves can be stored now, and gives that time. */
  async beat(now: () => number, isDowntime: IsDowntime): Promise<number> {
    const lastAt = (await this.#read())?.aliveAt.getTime();
    const at = now();
    await this.#writer.write([
      lastAt !== undefined && (await isDowntime(at - lastAt))
        ? statement(ADD_DOWNTIME, at - lastAt, at, lastAt)
        : setAliveAt({ id: ONLY_ROW, aliveAt: at, downMs: 0 }),
    ]);
    await this.#read();
    return at;
  }

  timingJson(timing: Timing | null): string | null {
    return timing && JSON.stringify(postponed(timing, -this.#downMs));
  }

  timingFrom(json: string | null): Timing | null {
    return json === null ? null : postponed(JSON.parse(json) as Timing, this.#downMs);
  }

  async #read(): Promise<Model.Uptime | null> {
    const row = await this.#reader.uptime.findUnique({ where: { id: ONLY_ROW } });
    if (row !== null && row.downMs !== this.#downMs) {
      this.#downMs = row.downMs;
      for (const listener of this.#listeners) listener();
    }
    return row;
  }
}
