import { hash, createHmac } from 'node:crypto';

export interface Random {
  /** A whole number from 0 to `bound` − 1, each equally likely. */
  below(bound: number): number;
}

const WORD_BYTES = 4;
const WORD_COUNT = 2 ** 32;

/** What a game publishes at creation, so that its seed cannot be swapped later. Both are hex. */
export const commitmentOf = (seed: string): string => hash('sha256', Buffer.from(seed, 'hex'));

/** The draws of one entry, as docs/fairness.md specifies them. */
export function randomFor(seed: string, entryNumber: number, entropy: string | null): Random {
  let blockNumber = 0;
  let block: Buffer | null = null;
  let offset = 0;

  function nextWord(): number {
    if (block === null || offset === block.length) {
      block = createHmac('sha256', Buffer.from(seed, 'hex'))
        .update(`${entryNumber}:${entropy ?? ''}:${blockNumber}`)
        .digest();
      blockNumber += 1;
      offset = 0;
    }
    offset += WORD_BYTES;
    return block.readUInt32BE(offset - WORD_BYTES);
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
