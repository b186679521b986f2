import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadSettings } from '../../src/cli/settings.js';
import { scratchFolder } from '../support/scratch.js';

function settingsFrom(content, environment = {}) {
  const path = join(scratchFolder(), '.env');
  if (content !== null) writeFileSync(path, content);
  return loadSettings(environment, path);
}

const WINDOWS =
  '\uFEFFPORT="4000"\r\n# a note\r\nDATABASE_URL=\'file:./my games.db\'\r\nLOG_LEVEL = WARN \r\n';

it('has defaults, which .env.example shows', () => {
  expect(settingsFrom(null)).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    databaseUrl: 'file:./data/parlour.db',
  });
  expect(loadSettings({}, '.env.example')).toEqual(settingsFrom(null));
});

it.each([
  ['clean', 'PORT=4000\nDATABASE_URL=file:./my games.db\nLOG_LEVEL=warn\n'],
  ['with a byte-order mark, CRLF and quotes', WINDOWS],
  ['in UTF-16', Buffer.from(WINDOWS, 'utf16le')],
  [
    'for a shell',
    'export PORT=4000 # web\nexport DATABASE_URL="file:./my games.db"\nLOG_LEVEL=warn\nHOST=',
  ],
])('reads a file saved %s', (_form, content) => {
  expect(settingsFrom(content)).toEqual({
    ...settingsFrom(null),
    port: 4000,
    databaseUrl: 'file:./my games.db',
    logLevel: 'warn',
  });
});

it('prefers the environment', () => {
  expect(settingsFrom('PORT=4000', { PORT: '5000' }).port).toBe(5000);
});

it('reads a list of addresses and ranges for webhooks', () => {
  const { webhookAllow } = settingsFrom('WEBHOOK_ALLOW=127.0.0.1, fd00::/64');
  expect(webhookAllow).toEqual(['127.0.0.1', 'fd00::/64']);
});

it('writes origins as browsers send them', () => {
  const { corsOrigins } = settingsFrom(
    'CORS_ORIGINS=https://Example.com:443/, http://localhost:5173',
  );
  expect(corsOrigins).toEqual(['https://example.com', 'http://localhost:5173']);
});

it.each([
  ['PORT=abc', 'PORT'],
  ['PORT=70000', 'PORT'],
  ['# port\nPORT 4000', 'Line 2'],
  ['port=4000', 'PORT='],
  ['HOST=http://localhost', 'HOST'],
  ['TRUST_PROXY=my proxy', 'TRUST_PROXY'],
  ['RATE_LIMIT_PER_MINUTE=-1', 'RATE_LIMIT_PER_MINUTE'],
  ['WEBHOOK_ALLOW=localhost', 'WEBHOOK_ALLOW'],
  ['WEBHOOK_ALLOW=10.0.0.0/33', 'WEBHOOK_ALLOW'],
  ['METRICS_TOKEN=short', 'METRICS_TOKEN'],
  ['METRICS_TOKEN=long enough, but with spaces', 'METRICS_TOKEN'],
  ['KEEP_DAYS=0', 'KEEP_DAYS must be a whole number from 1'],
  ['KEEP_DAYS=90d', 'KEEP_DAYS must be a whole number from 1'],
  ['SIGN_UPS=no', 'SIGN_UPS must be one of open, invite, closed'],
  ['GUESTS=false', 'GUESTS must be one of on, off'],
  ['READS=member', 'READS must be one of public, members'],
  ['LOG_LEVEL=loud', 'LOG_LEVEL'],
  ['CORS_ORIGINS=example.com', 'CORS_ORIGINS'],
  ['DATABASE_URL=file::memory:', 'DATABASE_URL'],
  ['DATABASE_URL=mysql://localhost/parlour', 'postgresql://'],
  ['DATABASE_URL=postgresql://ann:12#34@localhost/parlour', '%23'],
  ['DATABASE_URL="file:C:\\new\\games.db"', 'DATABASE_URL'],
])('refuses %j', (content, cause) => {
  expect(() => settingsFrom(content)).toThrow(cause);
});
