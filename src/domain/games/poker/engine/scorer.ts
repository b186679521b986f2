// Ranks many holdings on one board, quickly. Cards are codes here, as `codeOf` gives them.
import { combinations, strengthOfCodes } from '../hands.js';

export type Codes = readonly number[];

export interface Scorer {
  /** Three to five cards. */
  setBoard(board: Codes): void;
  /** The same as `bestHand` gives. */
  strength(hole: Codes): number;
}

const RANK_COUNT = 13;
export const rankOfCode = (code: number): number => code >> 2;
export const suitOfCode = (code: number): number => code & 3;

const oneOfSuit = (code: number): number => 1 << (4 * suitOfCode(code));

/** Binomials. Summed over sorted ranks and their places, they give each bag of ranks its own number. */
const SKIPS = new Int32Array(RANK_COUNT * 8);
for (let rank = 1; rank < RANK_COUNT; rank += 1)
  for (let place = 0; place < 8; place += 1)
    SKIPS[rank * 8 + place] =
      (SKIPS[(rank - 1) * 8 + place] ?? 0) + (place === 0 ? 1 : (SKIPS[rank * 8 + place - 1] ?? 0));

const skips = (rank: number, place: number): number => SKIPS[rank * 8 + place] ?? 0;

/** The ways to have seven ranks, in any order and with repeats. */
const BAG_COUNT = 50_388;

/** Short of a flush only the ranks of seven cards count, so we keep what phe says of them. */
const strengthByBag = new Uint16Array(BAG_COUNT);

class HoldemScorer implements Scorer {
  /** Two places for the hole cards, then the board. */
  private cards: number[] = [];
  private readonly sortedRanks = new Int32Array(5);
  /** Four bits for each suit. */
  private suitCounts = 0;

  setBoard(board: Codes): void {
    if (this.cards.length !== board.length + 2) this.cards = [0, 0, ...board];
    const { sortedRanks } = this;
    this.suitCounts = 0;
    for (let index = 0; index < board.length; index += 1) {
      const code = board[index] ?? 0;
      this.cards[index + 2] = code;
      this.suitCounts += oneOfSuit(code);
      let place = index;
      for (; place > 0 && (sortedRanks[place - 1] ?? 0) > rankOfCode(code); place -= 1)
        sortedRanks[place] = sortedRanks[place - 1] ?? 0;
      sortedRanks[place] = rankOfCode(code);
    }
  }

  strength(hole: Codes): number {
    const { cards } = this;
    const a = (cards[0] = hole[0] ?? 0);
    const b = (cards[1] = hole[1] ?? 0);
    // Three more carry a count of five into its top bit.
    const isFlush = ((this.suitCounts + oneOfSuit(a) + oneOfSuit(b) + 0x3333) & 0x8888) !== 0;
    if (isFlush || cards.length < 7) return strengthOfCodes(cards);
    const bag = this.bagWith(rankOfCode(Math.min(a, b)), rankOfCode(Math.max(a, b)));
    return (strengthByBag[bag] ||= strengthOfCodes(cards));
  }

  private bagWith(low: number, high: number): number {
    let bag = 0;
    let belowLow = 0;
    let belowHigh = 1;
    for (let index = 0; index < 5; index += 1) {
      const rank = this.sortedRanks[index] ?? 0;
      // 1 or 0 from the sign bit, as a branch here is mispredicted half the time.
      const isBelowLow = (rank - low) >>> 31;
      const isBelowHigh = (rank - high) >>> 31;
      belowLow += isBelowLow;
      belowHigh += isBelowHigh;
      bag += skips(rank, index + 2 - isBelowLow - isBelowHigh);
    }
    return bag + skips(low, belowLow) + skips(high, belowHigh);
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
