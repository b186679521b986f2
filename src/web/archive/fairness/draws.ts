// The draws of docs/fairness.md. They use a library, as `crypto.subtle` is missing over plain HTTP.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, createView, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const FACES = 6;
const WORD_BYTES = 4;
const WORD_LIMIT = 2 ** 32 - (2 ** 32 % FACES);

export const commitmentOf = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)));

/** The two dice that the seed gives an entry. */
export function pairOf(seed: string, entry: number, entropy: string | null): number[] {
  const dice: number[] = [];
  for (let block = 0; dice.length < 2; block += 1) {
    const message = utf8ToBytes(`${entry}:${entropy ?? ''}:${block}`);
    const words = createView(hmac(sha256, hexToBytes(seed), message));
    for (let offset = 0; offset < words.byteLength; offset += WORD_BYTES) {
      const word = words.getUint32(offset);
      if (word < WORD_LIMIT) dice.push((word % FACES) + 1);
    }
  }
  return dice.slice(0, 2);
}
