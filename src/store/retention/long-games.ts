import type { GameChange } from '../../domain/core/game-change.js';
import { hasEndedLate } from '../../domain/retention/game-age.js';
import { inserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const insertLongGame = inserter<Model.LongGame>('LongGame', { key: ['gameId'] });

export const longGameWrite = ({ game }: GameChange): Write =>
  hasEndedLate(game) ? [insertLongGame({ gameId: game.id, endedAt: game.updatedAt })] : [];
