// The code of an invitation to sign up. It is read aloud and copied from paper, so it is in
// Crockford's base 32, which has no I, L, O or U.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Of five bits each. */
export const CODE_LENGTH = 16;

export type SignUpCode = Readonly<{
  id: string;
  uses: number;
  usesLeft: number;
  createdAt: number;
  expiresAt: number | null;
}>;

/** A character for each random byte, in groups of four. */
export const codeFrom = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length])
    .join('')
    .replaceAll(/.{4}(?=.)/g, '$&-');

/** The same for every way of typing or pasting one code, its whole link included. */
export function plainCode(pasted: string): string {
  const code = /[?&]invitation=([^&#\s]*)/i.exec(pasted)?.[1] ?? pasted;
  return code
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('O', '0')
    .replaceAll(/[IL]/g, '1');
}

export const isLive = ({ expiresAt }: SignUpCode, now: number): boolean =>
  expiresAt === null || now < expiresAt;
