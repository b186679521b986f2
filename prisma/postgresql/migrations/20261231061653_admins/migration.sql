-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "bannedAt" TIMESTAMP(3),
ADD COLUMN     "isAdmin" BOOLEAN;

-- CreateTable
CREATE TABLE "AdminAct" (
    "id" TEXT COLLATE "C" NOT NULL,
    "adminId" TEXT COLLATE "C",
    "action" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C",
    "gameId" TEXT COLLATE "C",
    "facts" TEXT COLLATE "C" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AdminAct_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "AdminAct_playerId_id_idx" ON "AdminAct"("playerId", "id");
