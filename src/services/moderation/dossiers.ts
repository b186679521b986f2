import { nameKey, type Player } from '../../domain/core/player.js';
import { isoTime } from '../../domain/core/view.js';
import type { Dossier, DossierReads } from '../../store/moderation/dossiers.js';
import { isUuid } from '../core/game-ids.js';
import type { Page, PageRequest } from '../core/paging.js';
import { noSuchPlayer } from '../core/problem.js';
import { PLAYER_CURSORS } from '../standings/players.js';

export type DossierView = Player &
  Readonly<{
    ownerId: string | null;
    admin: boolean;
    deleted: boolean;
    banned: boolean;
    bannedAt: string | null;
    banReason: string | null;
    createdAt: string;
  }>;

type DossierQuery = PageRequest & Readonly<{ name?: string; banned?: boolean }>;

const viewOf = (dossier: Dossier): DossierView => ({
  ...dossier.player,
  ownerId: dossier.ownerId,
  admin: dossier.isAdmin,
  deleted: dossier.isGone,
  banned: dossier.bannedAt !== null,
  bannedAt: dossier.bannedAt === null ? null : isoTime(dossier.bannedAt),
  banReason: dossier.banReason,
  createdAt: isoTime(dossier.createdAt),
});

type Needs = Readonly<{ dossierReads: DossierReads }>;

/** Finding players, as an admin. */
export class Dossiers {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async get(id: string): Promise<DossierView> {
    const dossier = isUuid(id) ? await this.#needs.dossierReads.byId(id) : null;
    if (dossier === null) throw noSuchPlayer(id);
    return viewOf(dossier);
  }

  async search(query: DossierQuery): Promise<Page<DossierView>> {
    const found = await this.#needs.dossierReads.search({
      prefix: nameKey(query.name ?? ''),
      banned: query.banned,
      after: PLAYER_CURSORS.read(query),
      limit: query.limit + 1,
    });
    const views = found.map(viewOf);
    return PLAYER_CURSORS.page(views, query, ({ id, name }) => ({ nameKey: nameKey(name), id }));
  }
}
