import { hash } from 'node:crypto';
import type { RateWindow, RateWindows } from '../peers.js';
import { millisecondsOf, timeFrom } from './dialect.js';
import type { Session } from './session.js';

const ADD = `INSERT INTO "RateWindow" AS stored ("id", "count", "endsAt")
  VALUES ($1, 1, ${timeFrom('$3')})
  ON CONFLICT ("id") DO UPDATE SET
    "count" = CASE WHEN stored."endsAt" > ${timeFrom('$2')} THEN stored."count" + 1 ELSE 1 END,
    "endsAt" = CASE WHEN stored."endsAt" > ${timeFrom('$2')} THEN stored."endsAt" ELSE excluded."endsAt" END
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

  async add(key: string, now: number, windowMs: number): Promise<RateWindow> {
    const [window] = await this.#session.query<RateWindow>(ADD, [idOf(key), now, now + windowMs]);
    return window as RateWindow;
  }

  async takeBack(key: string, { endsAt }: RateWindow): Promise<void> {
    await this.#session.query(TAKE_BACK, [idOf(key), endsAt]);
  }

  async deleteEnded(now: number): Promise<void> {
    await this.#session.query(DELETE_ENDED, [now]);
  }
}
