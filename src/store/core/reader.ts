import type { PrismaClient } from '../generated/client.js';

/** SQLite's client stands for both: they are generated from the same models. */
export type Reader = Omit<PrismaClient, `$${string}`>;
