-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_HeadToHead" (
    "playerId" TEXT NOT NULL,
    "opponentId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "drawn" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,

    PRIMARY KEY ("playerId", "opponentId", "type", "practice"),
    CONSTRAINT "HeadToHead_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_HeadToHead" ("drawn", "lost", "opponentId", "played", "playerId", "practice", "type", "won") SELECT "drawn", "lost", "opponentId", "played", "playerId", "practice", "type", "won" FROM "HeadToHead";
DROP TABLE "HeadToHead";
ALTER TABLE "new_HeadToHead" RENAME TO "HeadToHead";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
