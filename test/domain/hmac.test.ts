import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hmacSha256 } from '../../src/domain/core/hmac.js';

// Test cases 1 and 2 of RFC 4231.
it.each([
  ['0b'.repeat(20), 'Hi There', 'b0344c61d8db38535ca8afceaf0bf12b881dc200c9833da726e9376c2e32cff7'],
  [
    '4a656665',
    'what do ya want for nothing?',
    '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843',
  ],
])('signs with the key %s', (key, text, signature) => {
  expect(hmacSha256(key, text, 'hex')).toBe(signature);
});

it("equals OpenSSL's for any key and text, whatever was signed before", () => {
  const anyUnit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
  const texts = fc.string({ unit: anyUnit, maxLength: 600, size: 'max' });
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 64, size: 'max' }), texts, (key, text) => {
      expect(hmacSha256(Buffer.from(key).toString('hex'), text, 'base64url')).toBe(
        createHmac('sha256', key).update(text).digest('base64url'),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
