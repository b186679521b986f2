import { defineConfig } from 'prisma/config';

// For Prisma's own command line, such as `npx prisma studio`. The server does not read it.
export default defineConfig({
  schema: 'prisma/schema.prisma',
  datasource: { url: process.env.DATABASE_URL ?? 'file:./data/parlour.db' },
});
