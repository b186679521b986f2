// The one place where bytes from outside become text.
import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

/** `isAssumed`: nothing named the charset, so it may be the wrong one. */
export type DecodedFile = Readonly<{ text: string; charset: string; isAssumed: boolean }>;

/** The superset of Latin-1, which is the PGN standard's own encoding. */
const LATIN_1 = 'windows-1252';

/** UTF-16 without a byte-order mark shows by the zero half of its first character. */
function unmarkedUtf16([first, second]: Uint8Array): string | null {
  if (first !== 0 && second === 0) return 'utf-16le';
  return first === 0 && second !== 0 ? 'utf-16be' : null;
}

/** Null if nothing says. Valid UTF-8 outranks a label: HTTP libraries add Latin-1's unasked. */
function charsetOf(bytes: Uint8Array, label = ''): string | null {
  const evident = getBOMEncoding(bytes) ?? unmarkedUtf16(bytes);
  if (evident !== null) return evident;
  if (isUtf8(bytes)) return 'utf-8';
  const declared = normalizeEncoding(label);
  // The standard gives this name to the charsets that it will not decode.
  return declared === 'replacement' ? null : declared;
}

/** Null where the bytes are not valid, because a guess would garble somebody's name. */
export function decodeText(bytes: Uint8Array, label?: string): string | null {
  const decoder = new TextDecoder(charsetOf(bytes, label) ?? 'utf-8', { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    return null;
  }
}

/** Whether anything beyond ASCII in the bytes is UTF-8. */
const hasUtf8 = (bytes: Uint8Array): boolean =>
  /[^\p{ASCII}\uFFFD]/u.test(new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes));

/** For PGN and word lists, which are often old. A byte that is not valid becomes U+FFFD. */
export function decodeFile(bytes: Uint8Array, label?: string): DecodedFile {
  const named = charsetOf(bytes, label);
  // HTTP libraries also label a Latin-1 file as UTF-8 unasked.
  const isAssumed = named === null || (named === 'utf-8' && !isUtf8(bytes) && !hasUtf8(bytes));
  const charset = isAssumed ? LATIN_1 : named;
  return { text: new TextDecoder(charset).decode(bytes), charset, isAssumed };
}

/** For input that is answered before it has ended. Its first chunk settles the charset. */
export async function* decodeStream(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of input) {
    decoder ??= new TextDecoder(charsetOf(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
}
