-- AlterTable
ALTER TABLE "Game" ADD COLUMN "metadata" TEXT;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN "erasedAt" DATETIME;
ALTER TABLE "Player" ADD COLUMN "externalId" TEXT;
ALTER TABLE "Player" ADD COLUMN "ownerId" TEXT;

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "hash" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "scopes" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "lastUsedAt" DATETIME,
    CONSTRAINT "ApiKey_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Account" ("playerId") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AccountGame" (
    "accountId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,

    PRIMARY KEY ("accountId", "gameId"),
    CONSTRAINT "AccountGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "GameTag" (
    "accountId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,

    PRIMARY KEY ("accountId", "key", "value", "gameId"),
    CONSTRAINT "GameTag_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Turn" (
    "gameId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "accountId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "seat"),
    CONSTRAINT "Turn_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "EventCount" (
    "accountId" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Event" (
    "accountId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "gameId" TEXT,
    "version" INTEGER,
    "seats" TEXT NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("accountId", "number")
) WITHOUT ROWID;

-- CreateIndex
CREATE UNIQUE INDEX "ApiKey_hash_key" ON "ApiKey"("hash");

-- CreateIndex
CREATE INDEX "ApiKey_playerId_idx" ON "ApiKey"("playerId");

-- CreateIndex
CREATE INDEX "Turn_accountId_gameId_idx" ON "Turn"("accountId", "gameId");

-- CreateIndex
CREATE INDEX "Event_at_idx" ON "Event"("at");

-- CreateIndex
CREATE INDEX "Player_ownerId_nameKey_id_idx" ON "Player"("ownerId", "nameKey", "id");

-- What the games so far say about accounts and their users.
UPDATE "Player" SET "ownerId" = "owned"."ownerId"
FROM (SELECT DISTINCT "playerId", "ownerId" FROM "Seat" WHERE "ownerId" IS NOT NULL) AS "owned"
WHERE "Player"."id" = "owned"."playerId";

INSERT INTO "AccountGame" ("accountId", "gameId")
SELECT "hostId", "id" FROM "Game" WHERE "hostId" IS NOT NULL
UNION
SELECT coalesce("ownerId", "playerId"), "gameId" FROM "Seat"
WHERE "kind" = 'account' OR "ownerId" IS NOT NULL;

-- Only the rules know whose turn it is, so every seat is entered, and the list of games asks them.
INSERT INTO "Turn" ("gameId", "seat", "accountId", "playerId")
SELECT "gameId", "seat", coalesce("ownerId", "playerId"), "playerId"
FROM "Seat" JOIN "Game" ON "Game"."id" = "Seat"."gameId"
WHERE "status" = 'active' AND ("kind" = 'account' OR "ownerId" IS NOT NULL);
