-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "program" BOOLEAN;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "tournamentId" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "round" INTEGER,
ADD COLUMN     "tournamentId" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "visibility" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "settings" TEXT COLLATE "C" NOT NULL,
    "organiserId" TEXT COLLATE "C",
    "creatorKey" TEXT COLLATE "C" NOT NULL,
    "shareKey" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3),
    "summary" TEXT COLLATE "C",

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentCount" (
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "TournamentCount_pkey" PRIMARY KEY ("tournamentId")
);

-- CreateTable
CREATE TABLE "TournamentLine" (
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "key" TEXT COLLATE "C",
    "facts" TEXT COLLATE "C" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "TournamentLine_pkey" PRIMARY KEY ("tournamentId","number")
);

-- CreateTable
CREATE TABLE "AccountTournament" (
    "accountId" TEXT COLLATE "C" NOT NULL,
    "tournamentId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "AccountTournament_pkey" PRIMARY KEY ("accountId","tournamentId")
);

-- CreateTable
CREATE TABLE "AwaitedSeat" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "seat" INTEGER NOT NULL,
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "since" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AwaitedSeat_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateTable
CREATE TABLE "TournamentGame" (
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "TournamentGame_pkey" PRIMARY KEY ("tournamentId","gameId")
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

-- AddForeignKey
ALTER TABLE "TournamentCount" ADD CONSTRAINT "TournamentCount_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentLine" ADD CONSTRAINT "TournamentLine_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AccountTournament" ADD CONSTRAINT "AccountTournament_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AwaitedSeat" ADD CONSTRAINT "AwaitedSeat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentGame" ADD CONSTRAINT "TournamentGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
