-- AlterTable
ALTER TABLE "Entry" ADD COLUMN "timing" TEXT;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN "avatar" TEXT;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN "holder" INTEGER;
ALTER TABLE "Seat" ADD COLUMN "ownerId" TEXT;

-- CreateTable
CREATE TABLE "Departure" (
    "gameId" TEXT NOT NULL,
    "leftAt" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "joinedAt" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "leftAt"),
    CONSTRAINT "Departure_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "ChatLine" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "rematchId" TEXT,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("gameId", "number"),
    CONSTRAINT "ChatLine_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Offer" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "terms" TEXT NOT NULL,
    CONSTRAINT "Offer_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Deadline" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "at" DATETIME NOT NULL,
    CONSTRAINT "Deadline_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Uptime" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "aliveAt" DATETIME NOT NULL,
    "downMs" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Account" (
    "playerId" TEXT NOT NULL PRIMARY KEY,
    "nameKey" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    CONSTRAINT "Account_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Session_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Account" ("playerId") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Rating" (
    "playerId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "mu" REAL NOT NULL,
    "sigma" REAL NOT NULL,
    "rating" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,

    PRIMARY KEY ("playerId", "type"),
    CONSTRAINT "Rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
) WITHOUT ROWID;

-- AlterTable, in place: Prisma would copy every game to add these.
ALTER TABLE "Game" ADD COLUMN "seatCount" INTEGER;
ALTER TABLE "Game" ADD COLUMN "clock" TEXT;
ALTER TABLE "Game" ADD COLUMN "timing" TEXT;
ALTER TABLE "Game" ADD COLUMN "rated" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Game" ADD COLUMN "hostId" TEXT;
ALTER TABLE "Game" ADD COLUMN "rematchOf" TEXT;
ALTER TABLE "Game" ADD COLUMN "rematchId" TEXT;
ALTER TABLE "Game" ADD COLUMN "chatLines" INTEGER NOT NULL DEFAULT 0;

-- CreateIndex
CREATE INDEX "Offer_terms_gameId_idx" ON "Offer"("terms", "gameId");

-- CreateIndex
CREATE UNIQUE INDEX "Account_nameKey_key" ON "Account"("nameKey");

-- CreateIndex
CREATE INDEX "Session_playerId_idx" ON "Session"("playerId");

-- CreateIndex
CREATE INDEX "Session_expiresAt_idx" ON "Session"("expiresAt");

-- CreateIndex
CREATE INDEX "Rating_type_kind_rating_playerId_idx" ON "Rating"("type", "kind", "rating", "playerId");

-- CreateIndex
CREATE INDEX "Deadline_at_idx" ON "Deadline"("at");
