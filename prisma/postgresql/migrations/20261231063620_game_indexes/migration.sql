-- CreateIndex
CREATE INDEX "AccountGame_gameId_idx" ON "AccountGame"("gameId");

-- CreateIndex
CREATE INDEX "GameTag_gameId_idx" ON "GameTag"("gameId");

-- CreateIndex
CREATE INDEX "TournamentGame_gameId_idx" ON "TournamentGame"("gameId");
