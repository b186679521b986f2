import type { AdminAct } from '../../domain/moderation/admin-act.js';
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
