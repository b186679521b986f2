// Counts the dice that the server rolled, and how their games ended, in steps of bounded size.
import type { Result } from '../../domain/core/outcome.js';
import type { PairCount } from '../../domain/games/dice/distribution.js';
import { dice } from '../../domain/games/dice/rules.js';
import { idsIn, NOT_PRIVATE, unindexed, type IdRange } from '../core/id-ranges.js';
import type { Reader } from '../core/reader.js';
import type { Prisma } from '../generated/client.js';

export type DiceFilter = IdRange & Readonly<{ playerId?: string; visibility?: 'public' }>;

type ResultCount = Readonly<{ result: Result; count: number }>;

type DiceStep = Readonly<{ pairs: readonly PairCount[]; results: readonly ResultCount[] }>;

// A step takes its last game whole, so it may have more.
const ROLLS_A_STEP = 2_000;
const GAMES_A_STEP = 2_000;
const SEATS_A_STEP = 100;

/** In the dice game, practice means that the dice were typed in. */
const rolledByServer = ({ visibility }: DiceFilter): Prisma.GameWhereInput => ({
  AND: [...unindexed({ type: dice.type, practice: false, visibility }), NOT_PRIVATE],
});

/** Cuts a range into pieces. `endOf` gives the id at which the next piece begins, if there is one. */
async function* piecesOf(
  { minId, belowId }: IdRange,
  endOf: (rest: IdRange) => Promise<string | undefined>,
): AsyncGenerator<IdRange, void> {
  let start = minId;
  do {
    const end = await endOf({ minId: start, belowId });
    yield { minId: start, belowId: end ?? belowId };
    start = end;
  } while (start !== undefined);
}

export class DiceCountReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  steps(filter: DiceFilter): AsyncGenerator<DiceStep, void> {
    const { playerId } = filter;
    return playerId === undefined ? this.#ofAnyone(filter) : this.#ofPlayer(playerId, filter);
  }

  async *#ofAnyone(filter: DiceFilter): AsyncGenerator<DiceStep, void> {
    const counted = rolledByServer(filter);
    for await (const piece of piecesOf(filter, (rest) => this.#endOfRolls(rest))) {
      // The range is repeated for the game, or PostgreSQL might join with all games.
      const ids = idsIn(piece);
      const pairs = await this.#pairs({ gameId: ids, game: { id: ids, ...counted } });
      yield { pairs, results: [] };
    }
    for await (const piece of piecesOf(filter, (rest) => this.#endOfGames(rest)))
      yield { pairs: [], results: await this.#results({ id: idsIn(piece), ...counted }) };
  }

  async *#ofPlayer(playerId: string, filter: DiceFilter): AsyncGenerator<DiceStep, void> {
    let afterId: string | undefined;
    for (;;) {
      const found = await this.#reader.seat.findMany({
        select: { gameId: true, game: { select: { version: true } } },
        where: { playerId, type: dice.type, gameId: idsIn(filter, afterId) },
        orderBy: { gameId: 'asc' },
        take: SEATS_A_STEP,
      });
      if (found.length === 0) return;
      const ids: string[] = [];
      // A game has an entry for each roll, so its version bounds them.
      let rolls = 0;
      for (const { gameId, game } of found) {
        if (rolls >= ROLLS_A_STEP) break;
        ids.push(gameId);
        rolls += game.version;
      }
      yield await this.#ofGames(playerId, filter, ids);
      afterId = ids.at(-1);
    }
  }

  async #ofGames(playerId: string, filter: DiceFilter, ids: string[]): Promise<DiceStep> {
    const games = { id: { in: ids }, ...rolledByServer(filter) };
    // Read again by game, because a bot's several seats in one may lie across two steps.
    const seats = await this.#reader.seat.findMany({
      select: { gameId: true, seat: true },
      where: { gameId: { in: ids }, AND: unindexed({ playerId }), game: games },
    });
    const pairs: PairCount[] = [];
    for (const seat of new Set(seats.map((row) => row.seat))) {
      const gameIds = seats.filter((row) => row.seat === seat).map(({ gameId }) => gameId);
      pairs.push(...(await this.#pairs({ gameId: { in: gameIds }, seat })));
    }
    return { pairs, results: await this.#results(games) };
  }

  async #endOfRolls(rest: IdRange): Promise<string | undefined> {
    const roll = await this.#reader.roll.findFirst({
      select: { gameId: true },
      where: { gameId: idsIn(rest) },
      orderBy: { gameId: 'asc' },
      skip: ROLLS_A_STEP,
    });
    // This sorts just after the id, so that a game with more rolls than a step is passed too.
    return roll === null ? undefined : `${roll.gameId}0`;
  }

  async #endOfGames(rest: IdRange): Promise<string | undefined> {
    const game = await this.#reader.game.findFirst({
      select: { id: true },
      where: { id: idsIn(rest) },
      orderBy: { id: 'asc' },
      skip: GAMES_A_STEP,
    });
    return game?.id;
  }

  async #pairs(where: Prisma.RollWhereInput): Promise<PairCount[]> {
    const groups = await this.#reader.roll.groupBy({ by: ['die1', 'die2'], where, _count: true });
    return groups.map(({ die1, die2, _count: count }) => ({ pair: [die1, die2], count }));
  }

  async #results(where: Prisma.GameWhereInput): Promise<ResultCount[]> {
    const groups = await this.#reader.game.groupBy({ by: ['result'], where, _count: true });
    return groups.flatMap(({ result, _count: count }) =>
      result === null ? [] : [{ result: result as Result, count }],
    );
  }
}
