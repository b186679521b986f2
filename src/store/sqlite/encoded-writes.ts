// Writes on their way to the commit thread. Copying between threads is paid for by the object and
// by the byte, so a write is one flat list, and each SQL text is sent once and then numbered.
import type { Statement, Value, Write } from '../core/statement.js';

/** For each statement of each write: its SQL or that text's number, a count, and so many values. */
export type EncodedWrites = readonly (readonly Value[])[];

export class WriteEncoder {
  readonly #numbers = new Map<string, number>();

  encode(writes: readonly Write[]): EncodedWrites {
    return writes.map((write) => {
      const flat: Value[] = [];
      for (const { sql, values } of write) {
        const number = this.#numbers.get(sql);
        if (number === undefined) this.#numbers.set(sql, this.#numbers.size);
        flat.push(number ?? sql, values.length, ...values);
      }
      return flat;
    });
  }
}

export class WriteDecoder {
  readonly #texts: string[] = [];

  decode(encoded: EncodedWrites): Write[] {
    return encoded.map((flat) => {
      const write: Statement[] = [];
      for (let start = 0; start < flat.length;) {
        const head = flat[start];
        const end = start + 2 + Number(flat[start + 1]);
        if (typeof head === 'string') this.#texts.push(head);
        const sql = typeof head === 'string' ? head : (this.#texts[Number(head)] ?? '');
        write.push({ sql, values: flat.slice(start + 2, end) });
        start = end;
      }
      return write;
    });
  }
}
