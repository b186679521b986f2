// Ties each running game that has bots to the share of the caller who created it.
import { hasBots } from '../../domain/core/bots.js';
import { isOver, type Game } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const insertBotGame = inserter<Model.BotGame>('BotGame');
const deleteBotGame = deleter<Pick<Model.BotGame, 'gameId'>>('BotGame');

export const newBotGameWrite = (game: Game, shareKey: string): Write =>
  isOver(game) ? [] : [insertBotGame({ gameId: game.id, shareKey })];

export const endedBotGameWrite = ({ game }: GameChange): Write =>
  isOver(game) && hasBots(game) ? [deleteBotGame({ gameId: game.id })] : [];

export class BotGameReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async shareKeyOf(gameId: string): Promise<string | undefined> {
    return (await this.#reader.botGame.findUnique({ where: { gameId } }))?.shareKey;
  }

  /** The share's games in which a bot is to act, or something has happened since `time`. */
  countActive(shareKey: string, time: number): Promise<number> {
    return this.#reader.botGame.count({
      where: {
        shareKey,
        game: { OR: [{ updatedAt: { gt: new Date(time) } }, { botTurn: { isNot: null } }] },
      },
    });
  }
}
