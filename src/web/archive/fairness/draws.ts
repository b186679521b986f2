// The draws of docs/fairness.md, worked out by the browser's own cryptography.

const FACES = 6;
const WORD_BYTES = 4;
const WORD_LIMIT = 2 ** 32 - (2 ** 32 % FACES);

const bytesOf = (hex: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

/** Browsers offer it only over HTTPS and on the machine itself. */
export const hasCryptography = (): boolean => crypto.subtle !== undefined;

export async function commitmentOf(seed: string): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytesOf(seed)));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const keyOf = (seed: string): Promise<CryptoKey> =>
  crypto.subtle.importKey('raw', bytesOf(seed), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);

/** The two dice that the seed gives an entry. */
export async function pairOf(
  key: CryptoKey,
  entry: number,
  entropy: string | null,
): Promise<number[]> {
  const dice: number[] = [];
  for (let block = 0; dice.length < 2; block += 1) {
    const message = new TextEncoder().encode(`${entry}:${entropy ?? ''}:${block}`);
    const words = new DataView(await crypto.subtle.sign('HMAC', key, message));
    for (let offset = 0; offset < words.byteLength; offset += WORD_BYTES) {
      const word = words.getUint32(offset);
      if (word < WORD_LIMIT) dice.push((word % FACES) + 1);
    }
  }
  return dice.slice(0, 2);
}
