-- AlterTable
ALTER TABLE "Offer" ADD COLUMN     "ticket" TEXT COLLATE "C";
