// HMAC (RFC 2104) over Node's one-call SHA-256. A roll needs three, and `createHmac` takes twice as
// long, most of it for a native object that the collector then has to end.
import { hash } from 'node:crypto';

const BLOCK_BYTES = 64;
const DIGEST_BYTES = 32;
const MAX_BYTES_A_CHARACTER = 3;

let inner = Buffer.alloc(4 * BLOCK_BYTES);
const outer = Buffer.alloc(BLOCK_BYTES + DIGEST_BYTES);

/** `key` is hex, of at most 64 bytes. */
export function hmacSha256(key: string, text: string, encoding: 'hex' | 'base64url'): string {
  if (key.length > 2 * BLOCK_BYTES) throw new RangeError('The key is longer than a block.');
  const room = BLOCK_BYTES + text.length * MAX_BYTES_A_CHARACTER;
  if (inner.length < room) inner = Buffer.alloc(room);
  const keyBytes = inner.write(key, 0, BLOCK_BYTES, 'hex');
  for (let at = 0; at < BLOCK_BYTES; at += 1) {
    const byte = at < keyBytes ? (inner[at] ?? 0) : 0;
    inner[at] = byte ^ 0x36;
    outer[at] = byte ^ 0x5c;
  }
  const end = BLOCK_BYTES + inner.write(text, BLOCK_BYTES);
  outer.write(hash('sha256', inner.subarray(0, end), 'binary'), BLOCK_BYTES, 'binary');
  return hash('sha256', outer, encoding);
}
