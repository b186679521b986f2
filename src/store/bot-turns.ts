// Marks the games in which a bot is to act, so that a start need not look through the others.
import { botToAct, hasBots } from '../domain/bots.js';
import type { Game } from '../domain/game.js';
import type { Rules } from '../domain/rules.js';
import type * as Model from './generated/client.js';
import type { Reader } from './reader.js';
import { inserter, type Write } from './statement.js';

const mark = inserter<Model.BotTurn>('BotTurn', 'ON CONFLICT ("gameId") DO NOTHING');
const UNMARK = 'DELETE FROM "BotTurn" WHERE "gameId" = ?';

export function botTurnWrite(rules: Rules, game: Game): Write {
  if (!hasBots(game)) return [];
  return botToAct(rules, game) === undefined
    ? [{ sql: UNMARK, values: [game.id] }]
    : [mark({ gameId: game.id })];
}

export async function readBotTurns(reader: Reader): Promise<string[]> {
  const rows = await reader.botTurn.findMany({ orderBy: { gameId: 'asc' } });
  return rows.map(({ gameId }) => gameId);
}
