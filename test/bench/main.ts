import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { readArguments } from './support/arguments.js';

const { part, options } = readArguments(process.argv.slice(2));

// Imported late, because some need the packages that are installed below.
const PARTS = {
  throughput: async () => (await import('./throughput.js')).throughput(options),
  postgres: async () => (await import('./postgres.js')).postgres(options),
  'start-up': async () => (await import('./start-up.js')).startUp(options),
  disk: async () => (await import('./disk.js')).disk(options),
  evening: async () => (await import('./evening/capacity.js')).capacity(options),
  endurance: async () => (await import('./evening/endurance.js')).endurance(options),
  streams: async () => (await import('./streams.js')).streams(options),
  bots: async () => (await import('./bots.js')).bots(options),
  chess: async () => (await import('./chess.js')).chess(options),
  'connect-four': async () => (await import('./connect-four.js')).connectFour(options),
  'own-games': async () => (await import('./own-games.js')).ownGames(options),
  poker: async () => (await import('./poker.js')).poker(options),
  blackjack: async () => (await import('./blackjack.js')).blackjack(options),
  scrabble: async () => (await import('./scrabble.js')).scrabble(options),
  dictionary: async () => (await import('./dictionary.js')).dictionary(options),
  imports: async () => (await import('./imports.js')).imports(options),
  events: async () => (await import('./events.js')).events(options),
  webhooks: async () => (await import('./webhooks.js')).webhooks(options),
  tournaments: async () => (await import('./tournaments.js')).tournaments(options),
  exports: async () => (await import('./exports.js')).bulkExports(options),
  pruning: async () => (await import('./pruning.js')).pruning(options),
  fairness: async () => (await import('./fairness.js')).fairness(options),
  stats: async () => (await import('./stats.js')).stats(options),
  pairing: async () => (await import('./pairing.js')).pairing(),
  scale: async () => (await import('./scale.js')).scale(options),
};

if (!Object.hasOwn(PARTS, part)) {
  console.error(`The benchmarks are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const hasPeer = existsSync(new URL('node_modules/bgio-postgres', import.meta.url));
if (['throughput', 'postgres', 'own-games'].includes(part) && !hasPeer) {
  execSync('npm ci --ignore-scripts --loglevel=error', {
    cwd: new URL('.', import.meta.url),
    stdio: 'inherit',
  });
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
await PARTS[part]();
