-- DropForeignKey
ALTER TABLE "HeadToHead" DROP CONSTRAINT "HeadToHead_opponentId_fkey";
