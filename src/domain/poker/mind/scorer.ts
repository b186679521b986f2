// Ranks many holdings on one board, quickly. Cards are codes here, as `codeOf` gives them.
import { combinations, strengthOfCodes } from '../hands.js';

export type Codes = readonly number[];

export interface Scorer {
  /** Three to five cards. */
  setBoard(board: Codes): void;
  /** The same as `bestHand` gives. */
  strength(hole: Codes): number;
}

export const RANK_COUNT = 13;
export const rankOfCode = (code: number): number => code >> 2;
export const suitOfCode = (code: number): number => code & 3;

class HoldemScorer implements Scorer {
  private cards: number[] = [];

  setBoard(board: Codes): void {
    if (this.cards.length !== board.length + 2) this.cards = [0, 0, ...board];
    for (let index = 0; index < board.length; index += 1) this.cards[index + 2] = board[index] ?? 0;
  }

  strength(hole: Codes): number {
    this.cards[0] = hole[0] ?? 0;
    this.cards[1] = hole[1] ?? 0;
    return strengthOfCodes(this.cards);
  }
}

const MIXED = -1;
const RANK_PAIRS = RANK_COUNT ** 2;
const TRIPLES_BY_BOARD_SIZE = [0, 1, 2, 3, 4, 5].map((size) =>
  combinations([0, 1, 2, 3, 4].slice(0, size), 3),
);

/** An Omaha hand is the best of 60 fives. Short of a flush only their ranks count, so we keep those. */
const strengthByRanks = new Uint16Array(RANK_COUNT ** 5);

class OmahaScorer implements Scorer {
  private count = 0;
  private readonly cards = new Int32Array(30);
  private readonly keys = new Int32Array(10);
  private readonly suits = new Int32Array(10);

  setBoard(board: Codes): void {
    this.count = 0;
    for (const places of TRIPLES_BY_BOARD_SIZE[board.length] ?? []) {
      let key = 0;
      let suit = suitOfCode(board[places[0] ?? 0] ?? 0);
      for (let index = 0; index < 3; index += 1) {
        const code = board[places[index] ?? 0] ?? 0;
        this.cards[this.count * 3 + index] = code;
        key = key * RANK_COUNT + rankOfCode(code);
        if (suitOfCode(code) !== suit) suit = MIXED;
      }
      this.keys[this.count] = key * RANK_PAIRS;
      this.suits[this.count] = suit;
      this.count += 1;
    }
  }

  strength(hole: Codes): number {
    let best = 0;
    for (let first = 0; first < 3; first += 1)
      for (let second = first + 1; second < 4; second += 1)
        best = Math.max(best, this.bestWith(hole[first] ?? 0, hole[second] ?? 0));
    return best;
  }

  private bestWith(a: number, b: number): number {
    const pairKey = rankOfCode(a) * RANK_COUNT + rankOfCode(b);
    const isSuited = suitOfCode(a) === suitOfCode(b);
    let best = 0;
    for (let triple = 0; triple < this.count; triple += 1) {
      const key = (this.keys[triple] ?? 0) + pairKey;
      const isFlush = isSuited && this.suits[triple] === suitOfCode(a);
      let strength = isFlush ? this.rank(a, b, triple) : (strengthByRanks[key] ?? 0);
      if (strength === 0) strength = strengthByRanks[key] = this.rank(a, b, triple);
      if (strength > best) best = strength;
    }
    return best;
  }

  private rank(a: number, b: number, triple: number): number {
    const { cards } = this;
    const at = triple * 3;
    return strengthOfCodes([a, b, cards[at] ?? 0, cards[at + 1] ?? 0, cards[at + 2] ?? 0]);
  }
}

export const scorerFor = (holeSize: number): Scorer =>
  holeSize === 4 ? new OmahaScorer() : new HoldemScorer();
