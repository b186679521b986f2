import { updater, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const setIsAdmin = updater<Pick<Model.Player, 'id' | 'isAdmin'>>('Player', 'id');

export const adminRoleWrite = (playerId: string, isAdmin: boolean): Write => [
  setIsAdmin({ id: playerId, isAdmin }),
];
