-- CreateTable
CREATE TABLE "BotTurn" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    CONSTRAINT "BotTurn_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Review" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "moves" TEXT NOT NULL,
    CONSTRAINT "Review_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
