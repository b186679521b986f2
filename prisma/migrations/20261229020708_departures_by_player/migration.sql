-- CreateIndex
CREATE INDEX "Departure_playerId_gameId_idx" ON "Departure"("playerId", "gameId");
