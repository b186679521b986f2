/** What the first bytes of a text say its encoding is, else `declared`. */
export function encodingOf(bytes: Uint8Array, declared = 'utf-8'): string {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  // Without a mark, UTF-16 shows by the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return declared;
}

const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/**
 * Text as editors and shells save it: UTF-8 or UTF-16, with a byte-order mark or without.
 * Null where the bytes are not valid, because a guess would garble somebody's name.
 */
export function decodeText(bytes: Uint8Array, declared = 'utf-8'): string | null {
  const encoding = encodingOf(bytes, declared);
  try {
    return (encoding === 'utf-8' ? UTF_8 : new TextDecoder(encoding, { fatal: true })).decode(
      bytes,
    );
  } catch {
    return null;
  }
}
