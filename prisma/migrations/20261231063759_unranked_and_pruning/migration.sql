-- AlterTable
ALTER TABLE "Game" ADD COLUMN "selfResigned" BOOLEAN;

-- CreateTable
CREATE TABLE "UnrankedTally" (
    "playerId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "drawn" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,

    PRIMARY KEY ("playerId", "type", "practice"),
    CONSTRAINT "UnrankedTally_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LongGame" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "endedAt" DATETIME NOT NULL,
    CONSTRAINT "LongGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PruneMark" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "before" DATETIME NOT NULL
);

-- CreateIndex
CREATE INDEX "LongGame_endedAt_gameId_idx" ON "LongGame"("endedAt", "gameId");

-- The games that have ended more than an hour after their creation
INSERT INTO "LongGame" ("gameId", "endedAt")
SELECT "id", "updatedAt" FROM "Game"
WHERE "outcome" IS NOT NULL AND "tournamentId" IS NULL AND "updatedAt" - "createdAt" > 3600000;
