-- AlterTable
ALTER TABLE "Game" ADD COLUMN "unratedReason" TEXT;

-- CreateTable
CREATE TABLE "BotGame" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "shareKey" TEXT NOT NULL,
    CONSTRAINT "BotGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Rating" (
    "playerId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "mu" REAL NOT NULL,
    "sigma" REAL NOT NULL,
    "rating" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,
    "won" INTEGER NOT NULL DEFAULT 0,
    "drawn" INTEGER NOT NULL DEFAULT 0,
    "lost" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("playerId", "type"),
    CONSTRAINT "Rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_Rating" ("games", "kind", "mu", "playerId", "rating", "sigma", "type") SELECT "games", "kind", "mu", "playerId", "rating", "sigma", "type" FROM "Rating";
DROP TABLE "Rating";
ALTER TABLE "new_Rating" RENAME TO "Rating";
CREATE INDEX "Rating_type_kind_rating_playerId_idx" ON "Rating"("type", "kind", "rating", "playerId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "BotGame_shareKey_idx" ON "BotGame"("shareKey");

-- The record of the rated games so far. Of a bot's several seats in a game, the best placed counts.
UPDATE "Rating"
SET "games" = "record"."games", "won" = "record"."won", "drawn" = "record"."drawn", "lost" = "record"."lost"
FROM (
    SELECT "playerId", "type", count(*) AS "games",
        count(*) FILTER (WHERE "place" = 1 AND "result" = 'win') AS "won",
        count(*) FILTER (WHERE "place" = 1 AND "result" = 'draw') AS "drawn",
        count(*) FILTER (WHERE "place" > 1 AND "result" <> 'none') AS "lost"
    FROM (
        SELECT "Seat"."playerId", "Game"."type", "Game"."result",
            min("Game"."outcome" -> 'places' ->> "Seat"."seat") AS "place"
        FROM "Game" JOIN "Seat" ON "Seat"."gameId" = "Game"."id"
        WHERE "Game"."rated" AND "Game"."status" = 'finished'
        GROUP BY "Game"."id", "Seat"."playerId"
    ) AS "placed"
    GROUP BY "playerId", "type"
) AS "record"
WHERE "Rating"."playerId" = "record"."playerId" AND "Rating"."type" = "record"."type";
