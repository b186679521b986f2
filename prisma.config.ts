// For Prisma's own command line, such as `npx prisma studio`. The server does not read it.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { config as loadDotenv } from 'dotenv';
import { defineConfig } from 'prisma/config';

/** Studio finds the protocol only before `://`, and does not decode the path that follows. */
function studioUrl(url: string): string {
  if (!url.startsWith('file:')) return url;
  const path = url.startsWith('file:///') ? fileURLToPath(url) : resolve(url.slice('file:'.length));
  return `file://${path}`;
}

loadDotenv({ quiet: true });

export default defineConfig({
  schema: 'prisma/schema.prisma',
  datasource: { url: studioUrl(process.env.DATABASE_URL || 'file:./data/parlour.db') },
});
