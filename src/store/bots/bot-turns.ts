// Marks the games in which a bot is to act, so that a start need not look through the others.
import { botToAct, hasBots } from '../../domain/core/bots.js';
import type { GameChange } from '../../domain/core/game-change.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const mark = inserter<Model.BotTurn>('BotTurn', { key: ['gameId'] });
const unmark = deleter<Model.BotTurn>('BotTurn');

export function botTurnWrite({ rules, game }: GameChange): Write {
  if (!hasBots(game)) return [];
  return botToAct(rules, game) === undefined
    ? [unmark({ gameId: game.id })]
    : [mark({ gameId: game.id })];
}

export class BotTurnReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** The ids of the games of these types in which a bot is to act, and has been since `idleSince`. */
  async open(types: readonly string[], idleSince?: number): Promise<string[]> {
    const rows = await this.#reader.botTurn.findMany({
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
}
