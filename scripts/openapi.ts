// Writes openapi/openapi.json from the routes' schemas, and the client's types from that.
// With --check it writes nothing, and fails if either is stale.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { buildApp } from '../src/http/app.js';
import { openServices } from '../src/services/services.js';

async function describeApi(): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), 'parlour-openapi-'));
  const services = await openServices({ databaseUrl: `file:${join(scratch, 'empty.db')}` });
  const app = await buildApp(services, { logLevel: 'silent' });
  try {
    const response = await app.inject('/openapi.json');
    if (response.statusCode !== 200) throw new Error(response.body);
    return `${JSON.stringify(response.json(), null, 2)}\n`;
  } finally {
    await app.close();
    await services.close();
    rmSync(scratch, { recursive: true });
  }
}

const document = await describeApi();
// A field with a default stays optional, so that callers may leave it out.
const types = astToString(await openapiTypescript(document, { defaultNonNullable: false }));

const outputs = {
  'openapi/openapi.json': document,
  'src/client/schema.ts': `// Generated from openapi/openapi.json by \`npm run openapi\`. Do not edit.\n\n${types}`,
};

for (const [path, content] of Object.entries(outputs)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, content);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== content) {
    console.error(`${path} is stale. Run: npm run openapi`);
    process.exitCode = 1;
  }
}
