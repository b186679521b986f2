-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "unratedReason" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Rating" ADD COLUMN     "drawn" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "lost" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "won" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "BotGame" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "shareKey" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "BotGame_pkey" PRIMARY KEY ("gameId")
);

-- CreateIndex
CREATE INDEX "BotGame_shareKey_idx" ON "BotGame"("shareKey");

-- AddForeignKey
ALTER TABLE "BotGame" ADD CONSTRAINT "BotGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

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
            min(("Game"."outcome"::json -> 'places' ->> "Seat"."seat")::integer) AS "place"
        FROM "Game" JOIN "Seat" ON "Seat"."gameId" = "Game"."id"
        WHERE "Game"."rated" AND "Game"."status" = 'finished'
        GROUP BY "Game"."id", "Seat"."playerId"
    ) AS "placed"
    GROUP BY "playerId", "type"
) AS "record"
WHERE "Rating"."playerId" = "record"."playerId" AND "Rating"."type" = "record"."type";
