-- CreateTable
CREATE TABLE "Ban" (
    "playerId" TEXT NOT NULL PRIMARY KEY,
    "reason" TEXT,
    "isFinished" BOOLEAN NOT NULL,
    CONSTRAINT "Ban_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Renaming" (
    "playerId" TEXT NOT NULL PRIMARY KEY,
    "formerName" TEXT,
    "at" DATETIME NOT NULL,
    CONSTRAINT "Renaming_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Ban_isFinished_idx" ON "Ban"("isFinished");

-- CreateIndex
CREATE INDEX "Renaming_formerName_idx" ON "Renaming"("formerName");
