import type { Position } from './position.js';

const VALUE_BITS = 9;
const VALUE_MASK = (1 << VALUE_BITS) - 1;

export const NOT_FOUND = 0;

// One side's discs and the cell above each column's discs identify a position, in 31 + 23 bits.
const keyLow = (position: Position): number => position.ownLow | position.nextLow;
const keyHigh = (position: Position): number => position.ownHigh | position.nextHigh;

/** A transposition table of values from 1 to 511. Keys are kept whole, so a hit is never false. */
export class Table {
  private readonly slots: Int32Array;
  private readonly shift: number;

  /** It holds 2 ** `sizeBits` positions, of 8 bytes each. */
  constructor(sizeBits: number) {
    this.slots = new Int32Array(2 << sizeBits);
    this.shift = 32 - sizeBits;
  }

  get(position: Position): number {
    const slot = this.slotOf(position);
    const rest = this.slots[slot + 1] ?? 0;
    const isHit =
      this.slots[slot] === keyLow(position) && rest >>> VALUE_BITS === keyHigh(position);
    return isHit ? rest & VALUE_MASK : NOT_FOUND;
  }

  set(position: Position, value: number): void {
    const slot = this.slotOf(position);
    this.slots[slot] = keyLow(position);
    this.slots[slot + 1] = (keyHigh(position) << VALUE_BITS) | value;
  }

  private slotOf(position: Position): number {
    const mixed =
      Math.imul(keyLow(position), 0x9e3779b1) ^ Math.imul(keyHigh(position), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> this.shift) << 1;
  }
}
