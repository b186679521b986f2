import { z } from 'zod';
import { publicPlayer, type Player } from '../../domain/core/player.js';
import { isoTime } from '../../domain/core/view.js';
import type { AdminAct } from '../../domain/moderation/admin-act.js';
import type { AdminActReads } from '../../store/moderation/admin-acts.js';
import type { PlayerReads } from '../../store/standings/player-reads.js';
import { Cursors, type Page, type PageRequest } from '../core/paging.js';

export type LogLineView = Readonly<{
  id: string;
  action: AdminAct['action'];
  admin: Player | null;
  playerId: string | null;
  player: Player | null;
  gameId: string | null;
  facts: NonNullable<AdminAct['facts']>;
  at: string;
}>;

const CURSORS = new Cursors('admin-log', z.uuid());

type Needs = Readonly<{ adminActReads: AdminActReads; playerReads: PlayerReads }>;

export class AdminLog {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Newest first, with the names that the players have now. */
  async page(query: PageRequest & Readonly<{ playerId?: string }>): Promise<Page<LogLineView>> {
    const { adminActReads, playerReads } = this.#needs;
    const found = await adminActReads.before(CURSORS.read(query), query.limit + 1, query.playerId);
    const { items, nextCursor } = CURSORS.page(found, query, ({ id }) => id);
    // Apart, to stay below the number of values that one query can bind.
    const admins = await playerReads.byIds(items.flatMap((act) => act.adminId ?? []));
    const players = await playerReads.byIds(items.flatMap((act) => act.playerId ?? []));
    const shown = (player?: Player): Player | null => (player ? publicPlayer(player) : null);
    const lines = items.map(({ id, action, adminId, playerId, gameId, facts = {}, at }) => ({
      id,
      action,
      admin: shown(admins.get(adminId ?? '')),
      playerId: playerId ?? null,
      player: shown(players.get(playerId ?? '')),
      gameId: gameId ?? null,
      facts,
      at: isoTime(at),
    }));
    return { items: lines, nextCursor };
  }
}
