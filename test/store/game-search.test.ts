import { expect, it } from 'vitest';
import { guest } from '../../src/domain/core/player.js';
import { statement } from '../../src/store/core/statement.js';
import { openApi } from '../support/api.js';
import { withStore } from '../support/stored-games.js';

const GAMES = 3_500;

const NUMBERS = `WITH RECURSIVE counted (n) AS
  (SELECT 10001 UNION ALL SELECT n + 1 FROM counted WHERE n < ${10_000 + GAMES})`;

/** Copies a game, with the ids g10001 and up. Every 1,001st is rated, and all are Ann's. */
const copies = (gameId) => [
  statement(
    `${NUMBERS} INSERT INTO "Game" ("id", "type", "options", "visibility", "practice", "seed",
       "status", "version", "state", "createdAt", "updatedAt", "rated")
     SELECT 'g' || n, "type", "options", "visibility", "practice", "seed",
       "status", "version", "state", "createdAt", "updatedAt", n % 1001 = 0
     FROM counted, "Game" WHERE "id" = ?`,
    gameId,
  ),
  statement(
    `${NUMBERS} INSERT INTO "Seat" ("gameId", "seat", "playerId", "kind", "name", "joinedAt", "type")
     SELECT 'g' || n, "seat", "playerId", "kind", "name", "joinedAt", "type"
     FROM counted, "Seat" WHERE "gameId" = ?`,
    gameId,
  ),
  statement(`${NUMBERS} INSERT INTO "AccountGame" SELECT 'ann', 'g' || n FROM counted`),
  statement(`INSERT INTO "Turn" VALUES ('g10002', 0, 'ann', 'a'), ('g10002', 1, 'ann', 'b')`),
];

it('walks many games in short steps, and finds turns without walking them', async () => {
  const api = await openApi();
  const { id } = await api.create();
  await withStore(api, async ({ writer, gameSearch }) => {
    await writer.write(copies(id));
    async function search(filter, size) {
      const found = { ids: [], steps: 0 };
      const pace = (step) => {
        found.steps += 1;
        return step();
      };
      for await (const ids of gameSearch.batches({ filter: { minId: 'g', ...filter }, size, pace }))
        found.ids.push(...ids);
      return found;
    }
    const all = Array.from({ length: GAMES }, (_, index) => `g${10_000 + GAMES - index}`);
    const own = { accountId: 'ann', hasTurn: false };

    for (const whose of [{}, { player: { id: guest('John').id } }, { own }]) {
      for (const size of [143, 200]) expect((await search(whose, size)).ids).toEqual(all);
      expect(await search({ ...whose, rated: true }, 50)).toEqual({
        ids: ['g13013', 'g12012', 'g11011', 'g10010'],
        steps: 9,
      });
    }
    expect(await search({ own: { ...own, hasTurn: true } }, 50)).toEqual({
      ids: ['g10002'],
      steps: 1,
    });
  });
});
