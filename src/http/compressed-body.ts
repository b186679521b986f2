import { decodeText } from '../services/core/decode-text.js';
import { problem } from '../services/core/problem.js';

const COMPRESSION = /\b(?:gzip|deflate|br|zstd|compress)\b/i;

const isGzipFile = ([first, second]: Uint8Array): boolean => first === 0x1f && second === 0x8b;

/** `Content-Encoding` alone proves nothing: a proxy that unpacks a body may leave the header. */
export function refuseCompressed(bytes: Uint8Array, contentEncoding = ''): void {
  if (isGzipFile(bytes) || (COMPRESSION.test(contentEncoding) && decodeText(bytes) === null)) {
    throw problem('unsupported-encoding', 'The body is compressed. Send it uncompressed.');
  }
}
