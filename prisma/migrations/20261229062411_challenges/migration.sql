-- AlterTable
ALTER TABLE "ChatLine" ADD COLUMN "answer" TEXT;

-- AlterTable
ALTER TABLE "Entry" ADD COLUMN "backTo" INTEGER;
ALTER TABLE "Entry" ADD COLUMN "undo" TEXT;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN "hints" BOOLEAN;
ALTER TABLE "Game" ADD COLUMN "invited" TEXT;
ALTER TABLE "Game" ADD COLUMN "takebacks" BOOLEAN;
ALTER TABLE "Game" ADD COLUMN "undo" TEXT;

-- CreateTable
CREATE TABLE "Invitation" (
    "gameId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,
    "challenger" TEXT,

    PRIMARY KEY ("gameId", "seat"),
    CONSTRAINT "Invitation_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Invitation_playerId_idx" ON "Invitation"("playerId");

-- CreateIndex
CREATE INDEX "Invitation_challenger_idx" ON "Invitation"("challenger");
