-- CreateTable
CREATE TABLE "GameCount" (
    "type" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("type", "status")
) WITHOUT ROWID;

INSERT INTO "GameCount" ("type", "status", "count")
SELECT "type", "status", COUNT(*) FROM "Game" GROUP BY "type", "status";
