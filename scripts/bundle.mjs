// Builds the server into few files, because Node takes longer to find and link a module than to
// run it. Packages stay outside, so that whoever installs Parlour can update them.
import { isAbsolute } from 'node:path';
import { build, watch } from 'rolldown';

/** What is exported, run or started by its path. Each keeps that path in `dist`. */
const ENTRIES = [
  'index',
  'testing/index',
  'package-files',
  'cli/main',
  'cli/own-games/import-hooks',
  'cli/own-games/watched-server',
  'bots/worker',
  'services/dictionaries/dictionary-worker',
  'services/tournaments/pairing-worker',
  'store/sqlite/bulk-worker',
  'store/sqlite/commit-worker',
];

/** What every start loads, and has a CommonJS build. Node would scan that for its exports if it were imported. */
const REQUIRED = [
  '@fastify/cors',
  '@prisma/client/runtime/client',
  'commander',
  'csv-stringify/sync',
  'dataloader',
  'dotenv',
  'edmonds-blossom-fixed',
  'fastest-levenshtein',
  'fastify',
  'fastify-plugin',
  'ip-address',
  'phe',
  'prom-client',
  'standardwebhooks',
];

const SHIM = '\0required:';

const packagesOutside = {
  name: 'packages-outside',
  resolveId(id, importer = '') {
    if (id.startsWith('.') || id.startsWith('\0') || isAbsolute(id)) return null;
    return REQUIRED.includes(id) && !importer.startsWith(SHIM) ? SHIM + id : { id, external: true };
  },
  load: (id) =>
    id.startsWith(SHIM) ? `module.exports = require('${id.slice(SHIM.length)}');` : null,
};

const optionsFor = (entries, platform) => ({
  input: Object.fromEntries(entries.map((name) => [name, `./src/${name}.ts`])),
  platform,
  plugins: [packagesOutside],
  // A chunk that imported from `cli/main` would wait for its top-level await for ever.
  preserveEntrySignatures: 'strict',
  output: { dir: 'dist', chunkFileNames: '[name]-[hash].js', comments: false },
});

// The client is built apart, so that a browser's bundle takes nothing of the server, or of Node.
const builds = [optionsFor(ENTRIES, 'node'), optionsFor(['client/index'], 'neutral')];

if (process.argv.includes('--watch'))
  watch(builds).on('event', ({ error }) => error && console.error(error.message));
else await build(builds);
