import { readdirSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { parse as parseDotenv } from 'dotenv';
import { z } from 'zod';
import { isProgram } from '../bots/stockfish.js';
import type { ServerOptions } from '../http/server.js';
import { StartError } from '../http/start-error.js';
import { databaseUrlSchema } from '../services/database-url.js';
import { decodeText } from '../services/decode-text.js';

type Variables = Readonly<Record<string, string | undefined>>;

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

const wholeNumber = (max: number, message: string): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number(message).max(max));

const listOf = (text: string): string[] => text.split(/[\s,]+/).filter((item) => item !== '');

const isOrigin = (text: string): boolean =>
  /^[a-z][a-z\d+.-]*:\/\/[^/?#*@]+\/?$/i.test(text) && URL.canParse(text);

/** As a browser sends it: lower case, with no default port and no slash at the end. */
function originOf(text: string): string {
  const { protocol, host } = new URL(text);
  return `${protocol}//${host}`;
}

const PRIVATE_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];

const networkSchema = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(PRIVATE_NETWORKS),
]);

const isNetwork = (text: string): boolean =>
  networkSchema.safeParse(text).success && !text.endsWith('/0');

function proxiesOf(text: string): string[] {
  if (['false', 'no', '0'].includes(text)) return [];
  // Trusting every address would let any caller claim to be any other.
  return ['true', 'yes', '1'].includes(text) ? PRIVATE_NETWORKS : listOf(text);
}

function isReadableFolder(path: string): boolean {
  try {
    readdirSync(path);
    return true;
  } catch {
    return false;
  }
}

export const settingsSchema = z.object({
  PORT: wholeNumber(65_535, 'must be a whole number from 0 to 65535').default(3000),
  HOST: z
    .string()
    .refine(
      (host) => isIP(host) !== 0 || /^[\w.-]+$/.test(host),
      'must be an address or a host name, such as 127.0.0.1',
    )
    .default('127.0.0.1'),
  DATABASE_URL: databaseUrlSchema.default('file:./data/parlour.db'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  CORS_ORIGINS: z
    .string()
    .refine(
      (text) => text === '*' || listOf(text).every(isOrigin),
      'must be * or a list of origins, such as https://example.com,http://localhost:5173',
    )
    .transform((text) => (text === '*' ? text : listOf(text).map(originOf)))
    .default('*'),
  TRUST_PROXY: z
    .string()
    .toLowerCase()
    .transform(proxiesOf)
    .refine(
      (proxies) => proxies.every(isNetwork),
      'must be true, false, or a list of addresses, such as 10.0.0.0/8',
    )
    .default([]),
  RATE_LIMIT_PER_MINUTE: wholeNumber(1e9, 'must be a whole number, or 0 for no limit').default(
    6000,
  ),
  BOT_DELAY_MS: wholeNumber(60_000, 'must be a whole number from 0 to 60000').default(500),
  STOCKFISH_PATH: z
    .string()
    .transform((path) => resolve(path))
    .refine(isProgram, 'must be the path of a program that this user may run')
    .optional(),
  WORD_LISTS_DIR: z
    .string()
    .transform((path) => resolve(path))
    .refine(isReadableFolder, 'must be the path of a folder that this user may read')
    .optional(),
});

export const SETTING_NAMES: readonly string[] = Object.keys(settingsSchema.shape);

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Python projects often call their virtual environment's folder .env.
    if (code === 'ENOENT' || code === 'EISDIR') return Buffer.alloc(0);
    throw new StartError(`Cannot read ${path} (${code}).`);
  }
}

function readEnvFile(path: string): Variables {
  const text = decodeText(readBytes(path));
  if (text === null) throw new StartError(`${path} is not valid UTF-8. Save it as UTF-8.`);
  const variables = parseDotenv(text);

  // dotenv skips what it cannot read, and the setting would silently keep its default.
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const name = /^\s*(?:(?:export|set)\s+|\$env:)?(\w+)/i.exec(line)?.[1]?.toUpperCase() ?? '';
    if (SETTING_NAMES.includes(name) && !(name in variables)) {
      throw new StartError(`Line ${index + 1} of ${path} must have the form ${name}=value.`);
    }
  });
  return variables;
}

/** The environment wins over the file, and an empty value is the same as none. */
export function loadSettings(
  environment: Variables = process.env,
  envFile = '.env',
): ServerOptions {
  const file = readEnvFile(envFile);
  const given = Object.fromEntries(
    SETTING_NAMES.map((name) => [
      name,
      environment[name]?.trim() || file[name]?.trim() || undefined,
    ]),
  );
  const parsed = settingsSchema.safeParse(given);
  if (!parsed.success) {
    // Values are not repeated, because a database's URL can hold a password.
    const faults = parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
    throw new StartError(`Bad setting: ${faults.join(' ')}`);
  }
  const settings = parsed.data;
  return {
    port: settings.PORT,
    host: settings.HOST,
    databaseUrl: settings.DATABASE_URL,
    logLevel: settings.LOG_LEVEL,
    corsOrigins: settings.CORS_ORIGINS,
    trustedProxies: settings.TRUST_PROXY,
    rateLimitPerMinute: settings.RATE_LIMIT_PER_MINUTE,
    botDelayMs: settings.BOT_DELAY_MS,
    stockfishPath: settings.STOCKFISH_PATH,
    wordListsDir: settings.WORD_LISTS_DIR,
  };
}
