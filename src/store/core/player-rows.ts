import { publicPlayer, type Player, type PlayerKind } from '../../domain/core/player.js';
import type * as Model from '../generated/client.js';

type PlayerRow = Pick<Model.Player, 'id' | 'name' | 'kind' | 'program'>;

export const playerOf = ({ id, name, kind, program }: PlayerRow): Player =>
  publicPlayer({ id, name, kind: kind as PlayerKind, program: program || undefined });

/** Whether the row is of a deleted account or an erased user. */
export const isGone = (
  row: Pick<Model.Player, 'kind' | 'erasedAt'> & Readonly<{ account: object | null }>,
): boolean => (row.kind === 'account' ? row.account === null : row.erasedAt !== null);
