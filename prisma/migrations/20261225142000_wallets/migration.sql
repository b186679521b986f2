ALTER TABLE "Game" ADD COLUMN "wallet" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "LedgerLine" (
    "playerId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "amount" BIGINT NOT NULL,
    "balance" BIGINT NOT NULL CHECK ("balance" >= 0),
    "gameId" TEXT,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("playerId", "number"),
    CONSTRAINT "LedgerLine_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- Accounts from before there were wallets start like any other.
INSERT INTO "LedgerLine" ("playerId", "number", "kind", "amount", "balance", "at")
SELECT "id", 1, 'opening', 10000, 10000, "createdAt"
FROM "Player" WHERE "id" IN (SELECT "playerId" FROM "Account");
