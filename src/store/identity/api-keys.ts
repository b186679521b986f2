import type { Scope, Session } from '../../domain/core/player.js';
import { playerOf } from '../core/player-rows.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, updater, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

export type ApiKey = Readonly<{
  id: string;
  name: string;
  scopes: readonly Scope[];
  createdAt: number;
  lastUsedAt: number | null;
}>;

const insertKey = inserter<Model.ApiKey>('ApiKey');
const deleteKey = deleter<Pick<Model.ApiKey, 'id'>>('ApiKey');
const setLastUsed = updater<Readonly<{ hash: string; lastUsedAt: Date }>>('ApiKey', 'hash');

const scopesIn = (text: string): Scope[] => text.split(' ') as Scope[];

export const newKeyWrite = (
  playerId: string,
  hash: string,
  { id, name, scopes, createdAt }: ApiKey,
): Write => [
  insertKey({ id, hash, playerId, name, scopes: scopes.join(' '), createdAt, lastUsedAt: null }),
];

export const endKeyWrite = (id: string): Write => [deleteKey({ id })];

export const keyUsedWrite = (hash: string, at: number): Write => [
  setLastUsed({ hash, lastUsedAt: at }),
];

export class ApiKeyReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Oldest first. */
  async of(playerId: string): Promise<ApiKey[]> {
    const rows = await this.#reader.apiKey.findMany({
      where: { playerId },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    });
    return rows.map(({ id, name, scopes, createdAt, lastUsedAt }) => ({
      id,
      name,
      scopes: scopesIn(scopes),
      createdAt: createdAt.getTime(),
      lastUsedAt: lastUsedAt?.getTime() ?? null,
    }));
  }

  async session(hash: string): Promise<Session | null> {
    const key = await this.#reader.apiKey.findUnique({ where: { hash } });
    const row = key && (await this.#reader.player.findUnique({ where: { id: key.playerId } }));
    if (key === null || row === null) return null;
    const scopes = scopesIn(key.scopes);
    const isAdmin = row.isAdmin === true && scopes.includes('admin');
    return { id: hash, player: playerOf(row), expiresAt: Infinity, scopes, isAdmin };
  }
}
