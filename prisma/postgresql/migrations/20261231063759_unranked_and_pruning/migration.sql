-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "selfResigned" BOOLEAN;

-- CreateTable
CREATE TABLE "UnrankedTally" (
    "playerId" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "drawn" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,

    CONSTRAINT "UnrankedTally_pkey" PRIMARY KEY ("playerId","type","practice")
);

-- CreateTable
CREATE TABLE "LongGame" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LongGame_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "PruneMark" (
    "id" INTEGER NOT NULL,
    "before" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PruneMark_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "LongGame_endedAt_gameId_idx" ON "LongGame"("endedAt", "gameId");

-- AddForeignKey
ALTER TABLE "UnrankedTally" ADD CONSTRAINT "UnrankedTally_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LongGame" ADD CONSTRAINT "LongGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- The games that have ended more than an hour after their creation
INSERT INTO "LongGame" ("gameId", "endedAt")
SELECT "id", "updatedAt" FROM "Game"
WHERE "outcome" IS NOT NULL AND "tournamentId" IS NULL AND "updatedAt" - "createdAt" > interval '1 hour';
