import { publicPlayer, type Player, type PlayerKind } from '../../domain/core/player.js';
import type * as Model from '../generated/client.js';

type PlayerRow = Pick<Model.Player, 'id' | 'name' | 'kind' | 'program'>;

export const playerOf = ({ id, name, kind, program }: PlayerRow): Player =>
  publicPlayer({ id, name, kind: kind as PlayerKind, program: program || undefined });
