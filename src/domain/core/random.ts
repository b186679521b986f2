import { hash } from 'node:crypto';
import { hmacSha256 } from './hmac.js';

export interface Random {
  /** A whole number from 0 to `bound` − 1, each equally likely. */
  below(bound: number): number;
}

/** A game's only source of chance. Its draws can be checked against the game's seed. */
export interface Chance extends Random {
  /** A copy of `items` in a random order. */
  shuffled<Item>(items: readonly Item[]): Item[];
}

const WORD_DIGITS = 8;
const WORD_COUNT = 2 ** 32;

/** What a game publishes at creation, so that its seed cannot be swapped later. Both are hex. */
export const commitmentOf = (seed: string): string => hash('sha256', Buffer.from(seed, 'hex'));

/** The draws of one entry, as docs/fairness.md specifies them. */
export function randomFor(seed: string, entryNumber: number, entropy: string | null): Random {
  let blockNumber = 0;
  let block = '';
  let offset = 0;

  function nextWord(): number {
    if (offset === block.length) {
      block = hmacSha256(seed, `${entryNumber}:${entropy ?? ''}:${blockNumber}`, 'hex');
      blockNumber += 1;
      offset = 0;
    }
    offset += WORD_DIGITS;
    return Number.parseInt(block.slice(offset - WORD_DIGITS, offset), 16);
  }

  return {
    below(bound) {
      // Words from here up would favour the small numbers.
      const limit = WORD_COUNT - (WORD_COUNT % bound);
      let word = nextWord();
      while (word >= limit) word = nextWord();
      return word % bound;
    },
  };
}

/** From the last item down, swaps each with one at or before it, as docs/fairness.md specifies. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last -= 1) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [result[other] as Item, result[last] as Item];
  }
  return result;
}

export const chanceOf = (random: Random): Chance => ({
  below: (bound) => random.below(bound),
  shuffled: (items) => shuffled(items, random),
});

export function pick<Item>(items: readonly Item[], random: Random): Item {
  if (items.length === 0) throw new Error('There is nothing to pick from.');
  return items[random.below(items.length)] as Item;
}

/** A quick source for bots, which draw much and prove nothing. `seed` is 32 hex digits or more. */
export function quickRandom(seed: string): Random {
  const word = (index: number): number => Number.parseInt(seed.slice(index * 8, index * 8 + 8), 16);
  let [a, b, c, counter] = [word(0), word(1), word(2), word(3)];
  return {
    // Doty-Humphrey's sfc32.
    below(bound) {
      const sum = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + sum) | 0;
      return Math.floor(((sum >>> 0) / WORD_COUNT) * bound);
    },
  };
}
