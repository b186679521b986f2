// Marks the games in which a bot is to act, so that a start need not look through the others.
import { botToAct, hasBots } from '../../domain/core/bots.js';
import type { Game } from '../../domain/core/game.js';
import type { Rules } from '../../domain/core/rules.js';
import type * as Model from '../generated/client.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, type Write } from '../core/statement.js';

const mark = inserter<Model.BotTurn>('BotTurn', { key: ['gameId'] });
const unmark = deleter<Model.BotTurn>('BotTurn');

export function botTurnWrite(rules: Rules, game: Game): Write {
  if (!hasBots(game)) return [];
  return botToAct(rules, game) === undefined
    ? [unmark({ gameId: game.id })]
    : [mark({ gameId: game.id })];
}

export async function readBotTurns(
  reader: Reader,
  types: readonly string[],
  idleSince?: number,
): Promise<string[]> {
  const rows = await reader.botTurn.findMany({
    where: {
      game: {
        updatedAt: idleSince === undefined ? {} : { lte: new Date(idleSince) },
        NOT: { type: { notIn: [...types] } },
      },
    },
    orderBy: { gameId: 'asc' },
  });
  return rows.map(({ gameId }) => gameId);
}
