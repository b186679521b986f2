// The statements that take the text out of chat lines, and the reads that find a speaker's.
import type { Reader } from '../core/reader.js';
import { statement, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';
import { chatLineOf, type ChatLine } from './chat.js';

type SpokenLine = ChatLine & Readonly<{ gameId: string }>;

// Few enough that the moves in the same commit hardly wait.
const GAMES_AT_ONCE = 25;
const LINES_AT_ONCE = 100;

/** Lines keep their numbers. Their reports go, having nothing left to show. */
export const lineRemovalWrite = (
  gameId: string,
  numbers: readonly number[],
  text: string,
): Write => [
  ...numbers.flatMap((number) => [
    statement(
      'UPDATE "ChatLine" SET "text" = ?, "isRemoved" = true WHERE "gameId" = ? AND "number" = ?',
      text,
      gameId,
      number,
    ),
    statement('DELETE FROM "Report" WHERE "gameId" = ? AND "line" = ?', gameId, number),
  ]),
  statement(
    'UPDATE "Game" SET "chatRemovals" = coalesce("chatRemovals", 0) + 1 WHERE "id" = ?',
    gameId,
  ),
];

export class SpokenLineReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /**
   * What a player has typed and is still kept, a few lines at a time, or none. A line from before
   * its player was kept is theirs if they have had its seat. The server words a rematch's lines.
   */
  async *by(playerId: string): AsyncGenerator<SpokenLine[], void> {
    for await (const gameIds of this.#gamesOf(playerId)) {
      let page: SpokenLine[] = [];
      do {
        page = await this.#mayBeBy(playerId, gameIds, page.at(-1));
        yield await this.#withoutOtherSeats(playerId, page);
      } while (page.length === LINES_AT_ONCE);
    }
  }

  /** Each once: the games in which the player sits, and then those that they left. */
  async *#gamesOf(playerId: string): AsyncGenerator<string[], void> {
    const { seat, departure } = this.#reader;
    const pageAfter = (gameId: string) =>
      ({
        select: { gameId: true },
        where: { playerId, gameId: { gt: gameId } },
        orderBy: { gameId: 'asc' },
        take: GAMES_AT_ONCE,
      }) as const;
    for (const hasLeft of [false, true]) {
      for (let after: string | undefined = ''; after !== undefined;) {
        const query = pageAfter(after);
        const rows = await (hasLeft ? departure.findMany(query) : seat.findMany(query));
        const gameIds: string[] = rows.map(({ gameId }) => gameId);
        const where = { playerId, gameId: { in: gameIds } };
        const rejoined = hasLeft ? await seat.findMany({ select: { gameId: true }, where }) : [];
        yield gameIds.filter((id) => !rejoined.some(({ gameId }) => gameId === id));
        after = gameIds[GAMES_AT_ONCE - 1];
      }
    }
  }

  async #mayBeBy(playerId: string, gameIds: string[], after?: SpokenLine): Promise<SpokenLine[]> {
    const read = (
      range: Model.Prisma.ChatLineWhereInput,
      take: number,
    ): Promise<Model.ChatLine[]> =>
      this.#reader.chatLine.findMany({
        where: {
          ...range,
          OR: [{ playerId }, { playerId: null }],
          rematchId: null,
          answer: null,
          isRemoved: null,
        },
        orderBy: [{ gameId: 'asc' }, { number: 'asc' }],
        take,
      });
    // Two reads, so that each is a range of the key.
    const rows = after
      ? await read({ gameId: after.gameId, number: { gt: after.number } }, LINES_AT_ONCE)
      : [];
    const later = gameIds.filter((id) => id > (after?.gameId ?? ''));
    if (rows.length < LINES_AT_ONCE)
      rows.push(...(await read({ gameId: { in: later } }, LINES_AT_ONCE - rows.length)));
    return rows.map((row) => ({ ...chatLineOf(row), gameId: row.gameId }));
  }

  async #withoutOtherSeats(playerId: string, lines: SpokenLine[]): Promise<SpokenLine[]> {
    const gameIds = lines.filter((line) => line.playerId === null).map(({ gameId }) => gameId);
    if (gameIds.length === 0) return lines;
    const query = {
      select: { gameId: true, seat: true },
      where: { playerId, gameId: { in: gameIds } },
    } as const;
    const sittings = [
      ...(await this.#reader.seat.findMany(query)),
      ...(await this.#reader.departure.findMany(query)),
    ];
    return lines.filter(
      (line) =>
        line.playerId !== null ||
        sittings.some(({ gameId, seat }) => gameId === line.gameId && seat === line.seat),
    );
  }
}
