// Game ids are UUIDv7 (RFC 9562): the time, a counter within its millisecond, and 62 random bits.
// They sort in the order of creation, so a span of time is a range of ids. An id is all that guards
// an unlisted game, and the `uuid` package's ids of one millisecond differ by only 42 random bits.
import { randomUUID } from 'node:crypto';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const MAX_COUNTER = 0xfff;
const MAX_TIME = 2 ** 48 - 1;

export const isUuid = (text: string): boolean => UUID.test(text);

/** Sorts after the id of every earlier game, and before that of any game created from then on. */
export function idBoundary(time: number): string {
  const hex = Math.min(Math.max(time, 0), MAX_TIME).toString(16).padStart(12, '0');
  return `${hex.slice(0, 8)}-${hex.slice(8)}`;
}

export class GameIds {
  #time = 0;
  #counter = 0;

  /** Ids rise even if the clock is set back, so the time in one may be later than `now`. */
  next(now: number): Readonly<{ id: string; createdAt: number }> {
    if (now > this.#time || this.#counter === MAX_COUNTER) {
      this.#time = Math.max(now, this.#time + 1);
      this.#counter = 0;
    } else {
      this.#counter += 1;
    }
    const counter = this.#counter.toString(16).padStart(3, '0');
    return {
      id: `${idBoundary(this.#time)}-7${counter}-${randomUUID().slice(19)}`,
      createdAt: this.#time,
    };
  }
}
