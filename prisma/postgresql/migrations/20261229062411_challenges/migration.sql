-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "hints" BOOLEAN,
ADD COLUMN     "invited" TEXT COLLATE "C",
ADD COLUMN     "takebacks" BOOLEAN,
ADD COLUMN     "undo" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Entry" ADD COLUMN     "backTo" INTEGER,
ADD COLUMN     "undo" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "ChatLine" ADD COLUMN     "answer" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "Invitation" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "seat" INTEGER NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "challenger" TEXT COLLATE "C",

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateIndex
CREATE INDEX "Invitation_playerId_idx" ON "Invitation"("playerId");

-- CreateIndex
CREATE INDEX "Invitation_challenger_idx" ON "Invitation"("challenger");

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
