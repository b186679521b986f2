// Two copies of SQLite in one process free each other's locks on a file. A host that has another
// major version of better-sqlite3 makes npm install one copy for us and one for Prisma's adapter,
// so we take the adapter's.
import { createRequire } from 'node:module';
import type Driver from 'better-sqlite3';

const adapter = createRequire(import.meta.url).resolve('@prisma/adapter-better-sqlite3');

export const Sqlite = createRequire(adapter)('better-sqlite3') as typeof Driver;
