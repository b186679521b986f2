-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "erasedAt" TIMESTAMP(3),
ADD COLUMN     "externalId" TEXT COLLATE "C",
ADD COLUMN     "ownerId" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "metadata" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "scopes" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "lastUsedAt" TIMESTAMP(3),

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AccountGame" (
    "accountId" TEXT COLLATE "C" NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "AccountGame_pkey" PRIMARY KEY ("accountId","gameId")
);

-- CreateTable
CREATE TABLE "GameTag" (
    "accountId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "GameTag_pkey" PRIMARY KEY ("accountId","key","value","gameId")
);

-- CreateTable
CREATE TABLE "Turn" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "seat" INTEGER NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Turn_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateTable
CREATE TABLE "EventCount" (
    "accountId" TEXT COLLATE "C" NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "EventCount_pkey" PRIMARY KEY ("accountId")
);

-- CreateTable
CREATE TABLE "Event" (
    "accountId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "gameId" TEXT COLLATE "C",
    "version" INTEGER,
    "seats" TEXT COLLATE "C" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("accountId","number")
);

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

-- AddForeignKey
ALTER TABLE "ApiKey" ADD CONSTRAINT "ApiKey_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Account"("playerId") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AccountGame" ADD CONSTRAINT "AccountGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameTag" ADD CONSTRAINT "GameTag_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Turn" ADD CONSTRAINT "Turn_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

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
