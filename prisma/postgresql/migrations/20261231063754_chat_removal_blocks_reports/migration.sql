-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "chatRemovals" INTEGER;

-- AlterTable
ALTER TABLE "ChatLine" ADD COLUMN     "isRemoved" BOOLEAN;

-- CreateTable
CREATE TABLE "Block" (
    "blockerId" TEXT COLLATE "C" NOT NULL,
    "blockedId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Block_pkey" PRIMARY KEY ("blockerId","blockedId")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" TEXT COLLATE "C" NOT NULL,
    "subjectId" TEXT COLLATE "C" NOT NULL,
    "reporterId" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C",
    "gameId" TEXT COLLATE "C",
    "line" INTEGER,
    "reason" TEXT COLLATE "C" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Block_blockedId_idx" ON "Block"("blockedId");

-- CreateIndex
CREATE INDEX "Report_reporterId_idx" ON "Report"("reporterId");

-- CreateIndex
CREATE INDEX "Report_playerId_idx" ON "Report"("playerId");

-- CreateIndex
CREATE INDEX "Report_gameId_line_idx" ON "Report"("gameId", "line");

-- CreateIndex
CREATE UNIQUE INDEX "Report_subjectId_reporterId_key" ON "Report"("subjectId", "reporterId");

-- AddForeignKey
ALTER TABLE "Block" ADD CONSTRAINT "Block_blockerId_fkey" FOREIGN KEY ("blockerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Block" ADD CONSTRAINT "Block_blockedId_fkey" FOREIGN KEY ("blockedId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- The chat of accounts that were deleted before it went with them. An old line has no player, and goes by its seat.
UPDATE "ChatLine" SET "text" = '(erased)', "isRemoved" = true
WHERE "rematchId" IS NULL AND "answer" IS NULL AND EXISTS (
  SELECT 1 FROM (
    SELECT "playerId", "seat", "kind" FROM "Seat" WHERE "Seat"."gameId" = "ChatLine"."gameId"
    UNION ALL
    SELECT "playerId", "seat", "kind" FROM "Departure" WHERE "Departure"."gameId" = "ChatLine"."gameId"
  ) AS "sitting"
  WHERE "sitting"."kind" = 'account'
  AND NOT EXISTS (SELECT 1 FROM "Account" WHERE "Account"."playerId" = "sitting"."playerId")
  AND ("sitting"."playerId" = "ChatLine"."playerId"
    OR ("ChatLine"."playerId" IS NULL AND "sitting"."seat" = "ChatLine"."seat"))
);

-- The kept answers that repeat those lines. Nobody is left to ask for them.
DELETE FROM "Receipt" WHERE "answer" LIKE '{"memo":{"number":%' AND EXISTS (
  SELECT 1 FROM "ChatLine" WHERE "ChatLine"."gameId" = substr("Receipt"."id", 1, 36) AND "isRemoved"
  AND "Receipt"."answer" LIKE '{"memo":{"number":' || "ChatLine"."number" || ',%'
);

-- The lines of users who were erased already.
UPDATE "ChatLine" SET "isRemoved" = true WHERE "text" = '(erased)' AND EXISTS (
  SELECT 1 FROM "Player" WHERE "Player"."id" = "ChatLine"."playerId" AND "erasedAt" IS NOT NULL
);
