import type { AdminAct } from '../../domain/moderation/admin-act.js';
import type { Write } from '../../store/core/statement.js';
import { adminActWrite } from '../../store/moderation/admin-acts.js';
import { GameIds } from '../core/game-ids.js';

const ids = new GameIds();

/** Goes into the act's own commit, so that nothing is done unlogged. */
export const logLineWrite = (act: AdminAct, now: number): Write =>
  adminActWrite(ids.next(now).id, act, now);
