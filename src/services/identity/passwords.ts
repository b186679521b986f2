import { randomBytes } from 'node:crypto';

// Argon2id is the library's default. Stated here, so that an upgrade cannot lower the cost.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// On demand, because a server without accounts would hold 4 MB for nothing.
const argon2 = (): Promise<typeof import('@node-rs/argon2')> => import('@node-rs/argon2');

// The same password may be typed in another Unicode form on another device.
const canonical = (password: string): string => password.normalize('NFKC');

export const randomPassword = (): string => randomBytes(12).toString('base64url');

export const hashPassword = async (password: string): Promise<string> =>
  (await argon2()).hash(canonical(password), COST);

/** With no hash it does the same work, so that the time tells nothing about who has an account. */
export async function isPassword(
  password: string,
  passwordHash: string | undefined,
): Promise<boolean> {
  if (passwordHash !== undefined) return (await argon2()).verify(passwordHash, canonical(password));
  await hashPassword(password);
  return false;
}
