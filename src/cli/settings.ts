// Reads the settings from the environment and from .env.
import { readFileSync } from 'node:fs';
import { parse as parseDotenv } from 'dotenv';
import type { ServerOptions } from '../http/server.js';
import { StartError } from '../http/start-error.js';
import { decodeText } from '../services/core/decode-text.js';
import { settingsSchema, type SettingKey } from './setting-rules.js';

type Variables = Readonly<Record<string, string | undefined>>;
type Variable = Readonly<{ name: string; read?: (text: string) => unknown }>;

const asNumber = (text: string): number => (/^\d+$/.test(text) ? Number(text) : NaN);

function asSwitchOrList(text: string): boolean | string[] {
  if (/^(?:true|yes|1)$/i.test(text)) return true;
  return /^(?:false|no|0)$/i.test(text) ? false : [text];
}

const VARIABLES: Readonly<Record<SettingKey, Variable>> = {
  port: { name: 'PORT', read: asNumber },
  host: { name: 'HOST' },
  databaseUrl: { name: 'DATABASE_URL' },
  logLevel: { name: 'LOG_LEVEL' },
  corsOrigins: { name: 'CORS_ORIGINS', read: (text) => (text === '*' ? text : [text]) },
  trustProxy: { name: 'TRUST_PROXY', read: asSwitchOrList },
  rateLimitPerMinute: { name: 'RATE_LIMIT_PER_MINUTE', read: asNumber },
  signUps: { name: 'SIGN_UPS' },
  guests: { name: 'GUESTS' },
  reads: { name: 'READS' },
  botDelayMs: { name: 'BOT_DELAY_MS', read: asNumber },
  stockfishPath: { name: 'STOCKFISH_PATH' },
  wordListsDir: { name: 'WORD_LISTS_DIR' },
  metricsToken: { name: 'METRICS_TOKEN' },
  keepDays: { name: 'KEEP_DAYS', read: asNumber },
  webhookAllow: { name: 'WEBHOOK_ALLOW', read: (text) => [text] },
};

export const SETTING_NAMES: readonly string[] = Object.values(VARIABLES).map(({ name }) => name);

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

/** Not yet checked. The environment wins over the file, and an empty value is the same as none. */
export function readVariables(environment: Variables = process.env, envFile = '.env'): object {
  const file = readEnvFile(envFile);
  return Object.fromEntries(
    Object.entries(VARIABLES).map(([key, { name, read = String }]) => {
      const text = environment[name]?.trim() || file[name]?.trim();
      return [key, text ? read(text) : undefined];
    }),
  );
}

/** Checks the settings and fills in the defaults. Options, which are given in code, win. */
export function settingsOf(variables: object, options: object = {}): ServerOptions {
  const parsed = settingsSchema.safeParse({ ...variables, ...options });
  if (parsed.success) {
    const { trustProxy, ...settings } = parsed.data;
    return { ...settings, trustedProxies: trustProxy };
  }
  // Values are not repeated, because a database's URL can hold a password.
  const faults = parsed.error.issues.map(({ path, message }) => ({
    key: path[0] as SettingKey,
    message,
  }));
  const inCode = faults.find(({ key }) => key in options);
  if (inCode) throw new StartError(`Bad option: ${inCode.key} ${inCode.message}.`);
  const sentences = faults.map(({ key, message }) => `${VARIABLES[key].name} ${message}.`);
  throw new StartError(`Bad setting: ${sentences.join(' ')}`);
}

export const loadSettings = (environment?: Variables, envFile?: string): ServerOptions =>
  settingsOf(readVariables(environment, envFile));
