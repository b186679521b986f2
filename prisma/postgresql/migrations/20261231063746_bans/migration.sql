-- CreateTable
CREATE TABLE "Ban" (
    "playerId" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C",
    "isFinished" BOOLEAN NOT NULL,

    CONSTRAINT "Ban_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "Renaming" (
    "playerId" TEXT COLLATE "C" NOT NULL,
    "formerName" TEXT COLLATE "C",
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Renaming_pkey" PRIMARY KEY ("playerId")
);

-- CreateIndex
CREATE INDEX "Ban_isFinished_idx" ON "Ban"("isFinished");

-- CreateIndex
CREATE INDEX "Renaming_formerName_idx" ON "Renaming"("formerName");

-- AddForeignKey
ALTER TABLE "Ban" ADD CONSTRAINT "Ban_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Renaming" ADD CONSTRAINT "Renaming_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
