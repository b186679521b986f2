-- AlterTable
ALTER TABLE "Entry" ADD COLUMN "following" TEXT;
