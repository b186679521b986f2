-- Tables of small rows are WITHOUT ROWID, so a row is written once, in its key's order.
-- Prisma's schema cannot say so: keep it by hand when a later migration rebuilds one.

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "type" TEXT NOT NULL,
    "options" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "seed" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "result" TEXT,
    "outcome" TEXT,
    "version" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Seat" (
    "gameId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "joinedAt" INTEGER NOT NULL,
    "type" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "seat"),
    CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Entry" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "seat" INTEGER,
    "move" TEXT,
    "entropy" TEXT,
    "events" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "outcome" TEXT,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("gameId", "number"),
    CONSTRAINT "Entry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Roll" (
    "gameId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "die1" INTEGER NOT NULL,
    "die2" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("gameId", "round", "seat"),
    CONSTRAINT "Roll_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Tally" (
    "playerId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "kind" TEXT NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "drawn" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,

    PRIMARY KEY ("playerId", "type", "practice"),
    CONSTRAINT "Tally_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "HeadToHead" (
    "playerId" TEXT NOT NULL,
    "opponentId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "drawn" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,

    PRIMARY KEY ("playerId", "opponentId", "type", "practice"),
    CONSTRAINT "HeadToHead_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "HeadToHead_opponentId_fkey" FOREIGN KEY ("opponentId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Receipt" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "bodyHash" TEXT NOT NULL,
    "answer" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateIndex
CREATE INDEX "Player_nameKey_id_idx" ON "Player"("nameKey", "id");

-- CreateIndex
CREATE INDEX "Game_visibility_id_idx" ON "Game"("visibility", "id");

-- CreateIndex
CREATE INDEX "Game_visibility_type_id_idx" ON "Game"("visibility", "type", "id");

-- CreateIndex
CREATE INDEX "Game_visibility_status_id_idx" ON "Game"("visibility", "status", "id");

-- CreateIndex
CREATE INDEX "Game_visibility_result_id_idx" ON "Game"("visibility", "result", "id");

-- CreateIndex
CREATE INDEX "Game_visibility_practice_id_idx" ON "Game"("visibility", "practice", "id");

-- CreateIndex
CREATE INDEX "Seat_playerId_gameId_idx" ON "Seat"("playerId", "gameId");

-- CreateIndex
CREATE INDEX "Seat_playerId_type_gameId_idx" ON "Seat"("playerId", "type", "gameId");

-- CreateIndex
CREATE INDEX "Tally_type_practice_kind_won_playerId_idx" ON "Tally"("type", "practice", "kind", "won", "playerId");

-- CreateIndex
CREATE INDEX "Receipt_createdAt_idx" ON "Receipt"("createdAt");
