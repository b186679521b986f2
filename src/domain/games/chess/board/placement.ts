import { HIGH_KEYS, LOW_KEYS } from './keys.js';
import { attacks, reaches, stepBetween } from './lines.js';
import { colourOf, EMPTY, isOnBoard, KING, kindOf, packed } from './pieces.js';

/** Where the pieces stand, and what they attack. It holds 16 pieces of a colour at most. */
export class Placement {
  readonly squares: Int8Array = new Int8Array(128);
  keyLow = 0;
  keyHigh = 0;
  // None is over 64 bytes, above which V8 allocates a typed array slowly.
  private readonly occupied = new Int8Array(32);
  private readonly slots = new Int8Array(64);
  private readonly sizes = new Int8Array(2);
  private readonly kings = new Int8Array(2);
  private readonly counts = new Int8Array(16);

  at(square: number): number {
    return this.squares[square] ?? EMPTY;
  }

  /** How many pieces a colour has, pawns and king included. */
  sizeOf(colour: number): number {
    return this.sizes[colour] ?? 0;
  }

  /** The square of one of them. Their order changes with captures. */
  squareOf(colour: number, index: number): number {
    return this.occupied[colour * 16 + index] ?? 0;
  }

  squaresOf(colour: number): number[] {
    return Array.from(this.occupied.subarray(colour * 16, colour * 16 + this.sizeOf(colour)));
  }

  countOf(piece: number): number {
    return this.counts[piece] ?? 0;
  }

  kingOf(colour: number): number {
    return this.kings[colour] ?? 0;
  }

  isAttacked(square: number, by: number): boolean {
    for (let index = this.sizeOf(by) - 1; index >= 0; index -= 1) {
      if (attacks(this.squares, this.squareOf(by, index), square)) return true;
    }
    return false;
  }

  attackersOf(square: number, by: number): number[] {
    return this.squaresOf(by).filter((from) => attacks(this.squares, from, square));
  }

  put(square: number, piece: number): void {
    const colour = colourOf(piece);
    this.enter(square, piece, colour * 16 + this.sizeOf(colour));
    this.sizes[colour] = this.sizeOf(colour) + 1;
    this.counts[piece] = this.countOf(piece) + 1;
  }

  protected remove(square: number): void {
    const piece = this.at(square);
    const colour = colourOf(piece);
    const last = this.squareOf(colour, this.sizeOf(colour) - 1);
    const slot = this.vacate(square);
    this.occupied[slot] = last;
    this.slots[packed(last)] = slot;
    this.sizes[colour] = this.sizeOf(colour) - 1;
    this.counts[piece] = this.countOf(piece) - 1;
  }

  protected shift(from: number, to: number): void {
    const piece = this.at(from);
    this.enter(to, piece, this.vacate(from));
  }

  protected toggle(feature: number): void {
    this.keyLow ^= LOW_KEYS[feature] ?? 0;
    this.keyHigh ^= HIGH_KEYS[feature] ?? 0;
  }

  /** Whether `king` is attacked on the line that runs from it through `square`. */
  protected isAttackedThrough(king: number, square: number, by: number): boolean {
    const step = stepBetween(king, square);
    if (step === 0) return false;
    for (let from = king + step; isOnBoard(from); from += step) {
      const piece = this.at(from);
      if (piece !== EMPTY) return colourOf(piece) === by && reaches(piece, from, king);
    }
    return false;
  }

  private enter(square: number, piece: number, slot: number): void {
    this.squares[square] = piece;
    this.occupied[slot] = square;
    this.slots[packed(square)] = slot;
    if (kindOf(piece) === KING) this.kings[colourOf(piece)] = square;
    this.toggle(piece * 128 + square);
  }

  private vacate(square: number): number {
    this.toggle(this.at(square) * 128 + square);
    this.squares[square] = EMPTY;
    return this.slots[packed(square)] ?? 0;
  }
}
