import { nameKey, type Player } from '../../domain/core/player.js';
import { isGone, playerOf } from '../core/player-rows.js';
import type { Reader } from '../core/reader.js';
import type { Prisma } from '../generated/client.js';
import { nameRangeOf, type NameKey } from '../standings/player-reads.js';

/** What an admin may know of a player. */
export type Dossier = Readonly<{
  player: Player;
  ownerId: string | null;
  createdAt: number;
  isAdmin: boolean;
  isGone: boolean;
  bannedAt: number | null;
  banReason: string | null;
}>;

type Search = Readonly<{ prefix: string; banned?: boolean; after: NameKey | null; limit: number }>;

const include = { account: { select: { playerId: true } }, ban: true } as const;

const dossierOf = (row: Prisma.PlayerGetPayload<{ include: typeof include }>): Dossier => ({
  player: playerOf(row),
  ownerId: row.ownerId,
  createdAt: row.createdAt.getTime(),
  isAdmin: row.isAdmin === true,
  isGone: isGone(row),
  bannedAt: row.bannedAt?.getTime() ?? null,
  banReason: row.ban?.reason ?? null,
});

export class DossierReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async byId(id: string): Promise<Dossier | null> {
    const row = await this.#reader.player.findUnique({ where: { id }, include });
    return row && dossierOf(row);
  }

  /** Those whose name key begins with `prefix`, in the order of their keys. */
  async search({ prefix, banned, after, limit: take }: Search): Promise<Dossier[]> {
    const range = nameRangeOf(prefix, after);
    if (banned === true) {
      const bans = await this.#reader.ban.findMany({
        select: { player: { include } },
        where: { player: range },
        orderBy: [{ player: { nameKey: 'asc' } }, { playerId: 'asc' }],
        take,
      });
      return bans.map(({ player }) => dossierOf(player));
    }
    const rows = await this.#reader.player.findMany({
      where: { ...range, ...(banned === false && { bannedAt: null }) },
      include,
      orderBy: [{ nameKey: 'asc' }, { id: 'asc' }],
      take,
    });
    return rows.map(dossierOf);
  }

  /** Whether a guest other than `playerId`, and no back end's, has this name. */
  async hasOtherGuest(name: string, playerId: string): Promise<boolean> {
    const row = await this.#reader.player.findFirst({
      select: { id: true },
      where: { ownerId: null, nameKey: nameKey(name), kind: 'guest', id: { not: playerId } },
    });
    return row !== null;
  }
}
