-- AlterTable
ALTER TABLE "Player" ADD COLUMN "bannedAt" DATETIME;
ALTER TABLE "Player" ADD COLUMN "isAdmin" BOOLEAN;

-- CreateTable
CREATE TABLE "AdminAct" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "adminId" TEXT,
    "action" TEXT NOT NULL,
    "playerId" TEXT,
    "gameId" TEXT,
    "facts" TEXT NOT NULL,
    "at" DATETIME NOT NULL
);

-- CreateIndex
CREATE INDEX "AdminAct_playerId_id_idx" ON "AdminAct"("playerId", "id");
