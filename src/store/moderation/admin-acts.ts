import type { AdminAct } from '../../domain/moderation/admin-act.js';
import type { Reader } from '../core/reader.js';
import { inserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const insertAct = inserter<Model.AdminAct>('AdminAct');

export const adminActWrite = (id: string, act: AdminAct, at: number): Write => [
  insertAct({
    id,
    adminId: act.adminId,
    action: act.action,
    playerId: act.playerId ?? null,
    gameId: act.gameId ?? null,
    facts: JSON.stringify(act.facts ?? {}),
    at,
  }),
];

type LoggedAct = AdminAct & Readonly<{ id: string; at: number }>;

export class AdminActReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Newest first. `playerId` keeps what was done to that player. */
  async before(id: string | null, take: number, playerId?: string): Promise<LoggedAct[]> {
    const rows = await this.#reader.adminAct.findMany({
      where: { playerId, id: { lt: id ?? undefined } },
      orderBy: { id: 'desc' },
      take,
    });
    return rows.map((row) => ({
      id: row.id,
      adminId: row.adminId,
      action: row.action as AdminAct['action'],
      playerId: row.playerId ?? undefined,
      gameId: row.gameId ?? undefined,
      facts: JSON.parse(row.facts) as AdminAct['facts'],
      at: row.at.getTime(),
    }));
  }
}
