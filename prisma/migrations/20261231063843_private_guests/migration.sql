-- AlterTable
ALTER TABLE "Player" ADD COLUMN "isPrivate" BOOLEAN;
