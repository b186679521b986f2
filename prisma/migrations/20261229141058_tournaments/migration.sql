-- AlterTable
ALTER TABLE "Event" ADD COLUMN "round" INTEGER;
ALTER TABLE "Event" ADD COLUMN "tournamentId" TEXT;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN "tournamentId" TEXT;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN "program" BOOLEAN;

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "organiserId" TEXT,
    "creatorKey" TEXT NOT NULL,
    "shareKey" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "dueAt" DATETIME,
    "summary" TEXT
);

-- CreateTable
CREATE TABLE "TournamentCount" (
    "tournamentId" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL,
    CONSTRAINT "TournamentCount_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TournamentLine" (
    "tournamentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "key" TEXT,
    "facts" TEXT NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("tournamentId", "number"),
    CONSTRAINT "TournamentLine_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AccountTournament" (
    "accountId" TEXT NOT NULL,
    "tournamentId" TEXT NOT NULL,

    PRIMARY KEY ("accountId", "tournamentId"),
    CONSTRAINT "AccountTournament_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AwaitedSeat" (
    "gameId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "since" DATETIME NOT NULL,

    PRIMARY KEY ("gameId", "seat"),
    CONSTRAINT "AwaitedSeat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TournamentGame" (
    "tournamentId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,

    PRIMARY KEY ("tournamentId", "gameId"),
    CONSTRAINT "TournamentGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Tournament_visibility_id_idx" ON "Tournament"("visibility", "id");

-- CreateIndex
CREATE INDEX "Tournament_visibility_status_id_idx" ON "Tournament"("visibility", "status", "id");

-- CreateIndex
CREATE INDEX "Tournament_visibility_type_id_idx" ON "Tournament"("visibility", "type", "id");

-- CreateIndex
CREATE INDEX "Tournament_creatorKey_status_idx" ON "Tournament"("creatorKey", "status");

-- CreateIndex
CREATE INDEX "Tournament_dueAt_idx" ON "Tournament"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "TournamentLine_tournamentId_key_key" ON "TournamentLine"("tournamentId", "key");

-- CreateIndex
CREATE INDEX "AwaitedSeat_tournamentId_since_idx" ON "AwaitedSeat"("tournamentId", "since");
