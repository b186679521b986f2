// Where nodes take turns at a game, each move begins with a read of it. So that read is one prepared
// statement, and not Prisma's two queries, which the database would plan anew each time.
import type { GameRow } from '../core/game-rows.js';
import type { Session } from './session.js';

type Found = Readonly<{
  game: Omit<GameRow, 'seats' | 'createdAt' | 'updatedAt'> &
    Readonly<{ createdAt: string; updatedAt: string }>;
  seats: GameRow['seats'];
}>;

const QUERY = {
  name: 'parlour games',
  text: `SELECT to_json(game) AS game,
      to_json(ARRAY(SELECT taken FROM "Seat" AS taken WHERE taken."gameId" = game."id")) AS seats
    FROM "Game" AS game WHERE game."id" = ANY($1)`,
};

const inUtc = (time: string): Date => new Date(`${time}Z`);

export async function gameRows(session: Session, ids: readonly string[]): Promise<GameRow[]> {
  const found = await session.query<Found>(QUERY, [ids]);
  return found.map(({ game, seats }) =>
    Object.assign(game, {
      seats,
      createdAt: inUtc(game.createdAt),
      updatedAt: inUtc(game.updatedAt),
    }),
  );
}
