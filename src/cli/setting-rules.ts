// What each setting may be, and its default, whether it comes from the environment or from code.
import { readdirSync } from 'node:fs';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { isProgram } from '../bots/stockfish.js';
import { GUESTS, OPEN_ACCESS, READS, SIGN_UPS } from '../domain/club/access.js';
import { databaseUrlSchema } from '../services/database-url.js';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

const text = z.string('must be a string').trim().min(1, 'must not be empty');

const wholeNumber = (max: number, fault: string): z.ZodNumber =>
  z
    .number({ error: ({ input }) => (typeof input === 'number' ? fault : 'must be a number') })
    .refine((value) => Number.isInteger(value) && value >= 0 && value <= max, fault);

const oneOf = <const Word extends string>(words: readonly Word[]): z.ZodType<Word> =>
  text.toLowerCase().pipe(z.enum(words, `must be one of ${words.join(', ')}`));

/** An item may itself be a list, as a variable's whole text is. */
const list = z
  .array(z.string())
  .transform((items) => items.flatMap((item) => item.match(/[^\s,]+/g) ?? []));

const isOrigin = (origin: string): boolean =>
  /^[a-z][a-z\d+.-]*:\/\/[^/?#*@]+\/?$/i.test(origin) && URL.canParse(origin);

/** As a browser sends it: lower case, with no default port and no slash at the end. */
function originOf(origin: string): string {
  const { protocol, host } = new URL(origin);
  return `${protocol}//${host}`;
}

const PRIVATE_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];

const rangeSchema = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

const networkSchema = z.union([rangeSchema, z.enum(PRIVATE_NETWORKS)]);

const isNetwork = (network: string): boolean =>
  networkSchema.safeParse(network).success && !network.endsWith('/0');

function proxiesOf(trusted: boolean | string[]): string[] {
  if (Array.isArray(trusted)) return trusted.map((network) => network.toLowerCase());
  // Trusting every address would let any caller claim to be any other.
  return trusted ? PRIVATE_NETWORKS : [];
}

function isReadableFolder(path: string): boolean {
  try {
    readdirSync(path);
    return true;
  } catch {
    return false;
  }
}

const KEEP_DAYS_FAULT = 'must be a whole number from 1 to 36500, or unset to keep every game';

export const settingsSchema = z.object({
  port: wholeNumber(65_535, 'must be a whole number from 0 to 65535').default(3000),
  host: text
    .refine(
      (host) => isIP(host) !== 0 || /^[\w.-]+$/.test(host),
      'must be an address or a host name, such as 127.0.0.1',
    )
    .default('127.0.0.1'),
  databaseUrl: text.pipe(databaseUrlSchema).default('file:./data/parlour.db'),
  logLevel: oneOf(LOG_LEVELS).default('info'),
  corsOrigins: z
    .union([z.literal('*'), list], "must be '*' or an array of origins")
    .refine(
      (origins) => origins === '*' || origins.every(isOrigin),
      'must be * or a list of origins, such as https://example.com,http://localhost:5173',
    )
    .transform((origins) => (origins === '*' ? origins : origins.map(originOf)))
    .default('*'),
  trustProxy: z
    .union([z.boolean(), list], 'must be true, false or an array of addresses')
    .transform(proxiesOf)
    .refine(
      (proxies) => proxies.every(isNetwork),
      'must be true, false, or a list of addresses, such as 10.0.0.0/8',
    )
    .default([]),
  rateLimitPerMinute: wholeNumber(1e9, 'must be a whole number, or 0 for no limit').default(6000),
  signUps: oneOf(SIGN_UPS).default(OPEN_ACCESS.signUps),
  guests: oneOf(GUESTS).default(OPEN_ACCESS.guests),
  reads: oneOf(READS).default(OPEN_ACCESS.reads),
  botDelayMs: wholeNumber(60_000, 'must be a whole number from 0 to 60000').default(500),
  stockfishPath: text
    .transform((path) => resolve(path))
    .refine(isProgram, 'must be the path of a program that this user may run')
    .optional(),
  wordListsDir: text
    .transform((path) => resolve(path))
    .refine(isReadableFolder, 'must be the path of a folder that this user may read')
    .optional(),
  // Guesses at /metrics meet no rate limit.
  metricsToken: text
    .regex(/^[!-~]{16,}$/, 'must be 16 or more ASCII characters, with no spaces')
    .optional(),
  // 0 means "no limit" in other settings, and here it would delete every game that is over.
  keepDays: wholeNumber(36_500, KEEP_DAYS_FAULT)
    .refine((days) => days !== 0, KEEP_DAYS_FAULT)
    .optional(),
  webhookAllow: z
    .array(z.string('must be an array of addresses'), 'must be an array of addresses')
    .pipe(list)
    .refine(
      (ranges) => ranges.every((range) => rangeSchema.safeParse(range).success),
      'must be a list of addresses and ranges, such as 127.0.0.1,10.0.0.0/8',
    )
    .default([]),
});

export type SettingKey = keyof typeof settingsSchema.shape;
