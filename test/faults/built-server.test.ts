// The built server loads some parts on demand, and no other test's imports can stand in for them here.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { call } from '../support/over-http.js';
import { serve } from '../support/process.js';

it('describes itself as openapi.json does, when that is the first thing asked of it', async () => {
  const published = readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8');
  const { body } = await call(await serve(), 'GET', '/openapi.json');
  expect(body).toEqual(JSON.parse(published));
});
