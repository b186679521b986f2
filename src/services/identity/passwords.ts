import { randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

// Argon2id is the library's default. Stated here, so that an upgrade cannot lower the cost.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// The same password may be typed in another Unicode form on another device.
const canonical = (password: string): string => password.normalize('NFKC');

export const randomPassword = (): string => randomBytes(12).toString('base64url');

export const hashPassword = (password: string): Promise<string> => hash(canonical(password), COST);

/** With no hash it does the same work, so that the time tells nothing about who has an account. */
export async function isPassword(
  password: string,
  passwordHash: string | undefined,
): Promise<boolean> {
  if (passwordHash !== undefined) return verify(passwordHash, canonical(password));
  await hashPassword(password);
  return false;
}
