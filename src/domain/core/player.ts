import { hash } from 'node:crypto';
import type { z } from 'zod';
import { lineOfText } from './text.js';

export const PLAYER_KINDS = ['guest', 'account', 'bot'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export type Player = Readonly<{
  id: string;
  name: string;
  kind: PlayerKind;
  /** An account that says it is a program. */
  program?: true;
}>;

/** What anybody may know of a player, out of a value that may hold more. */
export const publicPlayer = ({ id, name, kind, program }: Player): Player =>
  program ? { id, name, kind, program } : { id, name, kind };

/** What a key may do unless its maker says otherwise. */
export const DEFAULT_SCOPES = ['read', 'play', 'manage'] as const;
export const SCOPES = [...DEFAULT_SCOPES, 'admin'] as const;
export type Scope = (typeof SCOPES)[number];

/** An account that is signed in, or calls with an API key. `id` is the hash of the token. */
export type Session = Readonly<{
  id: string;
  player: Player;
  expiresAt: number;
  /** What an API key may do. A session that was signed in to may do everything. */
  scopes?: readonly Scope[];
  /** An admin's own session, or their key with the scope `admin`. */
  isAdmin?: boolean;
}>;

export const nameSchema: z.ZodType<string, string> = lineOfText('A name', 40);

/**
 * Equal for names that differ only in case or Unicode form. Going through upper case turns ß into
 * ss, as case folding does; the Turkish ı is kept out of it, being a letter of its own.
 */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^ı]+/g, (letters) => letters.toUpperCase().toLowerCase())
    .replaceAll('ς', 'σ')
    .normalize('NFC');

/** What a deleted account, or an erased user, is called in their games. */
export const deletedName = (playerId: string): string => `Deleted player ${playerId.slice(0, 8)}`;

/** A UUIDv8 that depends only on `identity`. Stored ids rely on this never changing. */
export function derivedId(identity: string): string {
  const hex = hash('sha256', identity);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** The id follows from the name, so seating a guest needs no look-up and cannot race. */
export const guest = (name: string): Player & Readonly<{ ownerId: null }> => ({
  id: derivedId(`guest:${nameKey(name)}`),
  name,
  kind: 'guest',
  ownerId: null,
});
