-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "nameKey" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "avatar" TEXT COLLATE "C",

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "options" TEXT COLLATE "C" NOT NULL,
    "visibility" TEXT COLLATE "C" NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "seed" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "result" TEXT COLLATE "C",
    "outcome" TEXT COLLATE "C",
    "version" INTEGER NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "seatCount" INTEGER,
    "clock" TEXT COLLATE "C",
    "timing" TEXT COLLATE "C",
    "rated" BOOLEAN NOT NULL DEFAULT false,
    "hostId" TEXT COLLATE "C",
    "rematchOf" TEXT COLLATE "C",
    "rematchId" TEXT COLLATE "C",
    "chatLines" INTEGER NOT NULL DEFAULT 0,
    "wallet" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "seat" INTEGER NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "joinedAt" INTEGER NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "holder" INTEGER,
    "ownerId" TEXT COLLATE "C",

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateTable
CREATE TABLE "Entry" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "seat" INTEGER,
    "move" TEXT COLLATE "C",
    "entropy" TEXT COLLATE "C",
    "events" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "outcome" TEXT COLLATE "C",
    "at" TIMESTAMP(3) NOT NULL,
    "timing" TEXT COLLATE "C",

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Roll" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "round" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "die1" INTEGER NOT NULL,
    "die2" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Roll_pkey" PRIMARY KEY ("gameId","round","seat")
);

-- CreateTable
CREATE TABLE "Tally" (
    "playerId" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "drawn" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("playerId","type","practice")
);

-- CreateTable
CREATE TABLE "HeadToHead" (
    "playerId" TEXT COLLATE "C" NOT NULL,
    "opponentId" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "drawn" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,

    CONSTRAINT "HeadToHead_pkey" PRIMARY KEY ("playerId","opponentId","type","practice")
);

-- CreateTable
CREATE TABLE "Receipt" (
    "id" TEXT COLLATE "C" NOT NULL,
    "bodyHash" TEXT COLLATE "C" NOT NULL,
    "answer" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "GameCount" (
    "type" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "GameCount_pkey" PRIMARY KEY ("type","status")
);

-- CreateTable
CREATE TABLE "Departure" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "leftAt" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "joinedAt" INTEGER NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Departure_pkey" PRIMARY KEY ("gameId","leftAt")
);

-- CreateTable
CREATE TABLE "ChatLine" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "playerId" TEXT COLLATE "C",
    "text" TEXT COLLATE "C" NOT NULL,
    "rematchId" TEXT COLLATE "C",
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ChatLine_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Offer" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "terms" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Offer_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Deadline" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Deadline_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Uptime" (
    "id" INTEGER NOT NULL,
    "aliveAt" TIMESTAMP(3) NOT NULL,
    "downMs" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Uptime_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Account" (
    "playerId" TEXT COLLATE "C" NOT NULL,
    "nameKey" TEXT COLLATE "C" NOT NULL,
    "passwordHash" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Rating" (
    "playerId" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "rating" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("playerId","type")
);

-- CreateTable
CREATE TABLE "BotTurn" (
    "gameId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "BotTurn_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Review" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "moves" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "LedgerLine" (
    "playerId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "amount" BIGINT NOT NULL,
    "balance" BIGINT NOT NULL CHECK ("balance" >= 0),
    "gameId" TEXT COLLATE "C",
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LedgerLine_pkey" PRIMARY KEY ("playerId","number")
);

-- CreateTable
CREATE TABLE "RateWindow" (
    "id" TEXT COLLATE "C" NOT NULL,
    "count" INTEGER NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "RateWindow_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Player_nameKey_id_idx" ON "Player"("nameKey", "id");

-- CreateIndex
CREATE INDEX "Game_visibility_id_idx" ON "Game"("visibility", "id");

-- CreateIndex
CREATE INDEX "Game_visibility_type_id_idx" ON "Game"("visibility", "type", "id");

-- CreateIndex
CREATE INDEX "Game_visibility_status_id_idx" ON "Game"("visibility", "status", "id");

-- CreateIndex
CREATE INDEX "Game_visibility_result_id_idx" ON "Game"("visibility", "result", "id");

-- CreateIndex
CREATE INDEX "Game_visibility_practice_id_idx" ON "Game"("visibility", "practice", "id");

-- CreateIndex
CREATE INDEX "Seat_playerId_gameId_idx" ON "Seat"("playerId", "gameId");

-- CreateIndex
CREATE INDEX "Seat_playerId_type_gameId_idx" ON "Seat"("playerId", "type", "gameId");

-- CreateIndex
CREATE INDEX "Tally_type_practice_kind_won_playerId_idx" ON "Tally"("type", "practice", "kind", "won", "playerId");

-- CreateIndex
CREATE INDEX "Receipt_createdAt_idx" ON "Receipt"("createdAt");

-- CreateIndex
CREATE INDEX "Offer_terms_gameId_idx" ON "Offer"("terms", "gameId");

-- CreateIndex
CREATE INDEX "Deadline_at_idx" ON "Deadline"("at");

-- CreateIndex
CREATE UNIQUE INDEX "Account_nameKey_key" ON "Account"("nameKey");

-- CreateIndex
CREATE INDEX "Session_playerId_idx" ON "Session"("playerId");

-- CreateIndex
CREATE INDEX "Session_expiresAt_idx" ON "Session"("expiresAt");

-- CreateIndex
CREATE INDEX "Rating_type_kind_rating_playerId_idx" ON "Rating"("type", "kind", "rating", "playerId");

-- CreateIndex
CREATE INDEX "RateWindow_endsAt_idx" ON "RateWindow"("endsAt");

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Roll" ADD CONSTRAINT "Roll_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tally" ADD CONSTRAINT "Tally_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HeadToHead" ADD CONSTRAINT "HeadToHead_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HeadToHead" ADD CONSTRAINT "HeadToHead_opponentId_fkey" FOREIGN KEY ("opponentId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Departure" ADD CONSTRAINT "Departure_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatLine" ADD CONSTRAINT "ChatLine_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Offer" ADD CONSTRAINT "Offer_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Deadline" ADD CONSTRAINT "Deadline_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Account" ADD CONSTRAINT "Account_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Account"("playerId") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BotTurn" ADD CONSTRAINT "BotTurn_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerLine" ADD CONSTRAINT "LedgerLine_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Room in each page, so that a move rewrites its game's row without touching the indexes.
ALTER TABLE "Game" SET (fillfactor = 70);
