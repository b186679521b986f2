import { hash } from 'node:crypto';
import type { RateWindow, RateWindows } from '../cluster/cluster.js';
import { millisecondsOf, timeFrom } from './dialect.js';
import type { Session } from './session.js';

const IS_OPEN = `stored."endsAt" > ${timeFrom('$3')} AND stored."endsAt" <= ${timeFrom('$5')}`;

const ADD = `INSERT INTO "RateWindow" AS stored ("id", "count", "endsAt")
  VALUES ($1, $2, ${timeFrom('$4')})
  ON CONFLICT ("id") DO UPDATE SET
    "count" = excluded."count" + CASE WHEN ${IS_OPEN} THEN stored."count" ELSE 0 END,
    "endsAt" = CASE WHEN ${IS_OPEN} THEN stored."endsAt" ELSE excluded."endsAt" END
  RETURNING "count", ${millisecondsOf('"endsAt"')} AS "endsAt"`;

const TAKE_BACK = `UPDATE "RateWindow" SET "count" = "count" - 1
  WHERE "id" = $1 AND "endsAt" = ${timeFrom('$2')}`;

const DELETE_ENDED = `DELETE FROM "RateWindow" WHERE "endsAt" <= ${timeFrom('$1')}`;

// A key may be a password that was typed in the name's place.
const idOf = (key: string): string => hash('sha256', key, 'base64url');

/** Counts for all nodes together. */
export class SharedRateWindows implements RateWindows {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  async add(key: string, amount: number, now: number, windowMs: number): Promise<RateWindow> {
    const [window] = await this.#session.query<RateWindow>(ADD, [
      idOf(key),
      amount,
      now,
      now + windowMs,
      now + 2 * windowMs,
    ]);
    return window as RateWindow;
  }

  async takeBack(key: string, { endsAt }: RateWindow): Promise<void> {
    await this.#session.query(TAKE_BACK, [idOf(key), endsAt]);
  }

  async deleteEnded(now: number): Promise<void> {
    await this.#session.query(DELETE_ENDED, [now]);
  }
}
