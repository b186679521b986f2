// Chance for imagined games, which can be wound back so that two moves meet the same luck.
import type { Random } from '../../../core/random.js';

const WORD_COUNT = 2 ** 32;
const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finishing step: neighbouring words give unrelated ones. */
function scrambled(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export class Stream implements Random {
  /** How often it was drawn from, which tells a step with chance from one without. */
  draws = 0;
  readonly #seed: number;
  #word = 0;

  constructor(random: Random) {
    this.#seed = random.below(WORD_COUNT) | 0;
  }

  /** The same two numbers give the same draws again. */
  windTo(trial: number, turn: number): void {
    this.#word = scrambled(scrambled(this.#seed ^ trial) + turn);
  }

  below(bound: number): number {
    this.draws += 1;
    this.#word = (this.#word + GOLDEN_RATIO) | 0;
    return Math.floor(((scrambled(this.#word) >>> 0) / WORD_COUNT) * bound);
  }
}
