import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, it } from 'vitest';

it('bundles for a browser with nothing of the server or of Node', async () => {
  const entry = fileURLToPath(new URL('../../dist/client/index.js', import.meta.url));
  const loaded = [];
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [{ name: 'list-modules', moduleParsed: ({ id }) => void loaded.push(id) }],
    build: { write: false, lib: { entry, formats: ['es'] } },
  });
  const homeOf = (id) => /node_modules\/[^/]+|dist\/[^/]+/.exec(id)?.[0] ?? id;
  expect(new Set(loaded.filter((id) => !id.startsWith('\0rolldown')).map(homeOf))).toEqual(
    new Set(['dist/client', 'node_modules/openapi-fetch', 'node_modules/eventsource-parser']),
  );
  expect(output[0].imports).toEqual([]);
  expect(output[0].exports.toSorted()).toEqual(['ParlourClient', 'ParlourError', 'verifyWebhook']);
});
