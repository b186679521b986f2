// An option is a setting given in code. It is turned into that setting's text, so that the two
// have one set of rules and defaults.
import { devNull } from 'node:os';
import { z } from 'zod';
import { loadSettings, settingsSchema } from '../cli/settings.js';
import type { GameType } from '../domain/own/define-game.js';
import type { ServerOptions as Settings } from '../http/server.js';
import { StartError } from '../http/start-error.js';
import type { ParlourOptions, ServerOptions } from './types.js';

type SettingName = keyof typeof settingsSchema.shape;
type Texts = Partial<Record<SettingName, string>>;
type Reading = readonly [SettingName, z.ZodType<string>];
type Readings<Options> = Readonly<Record<Exclude<keyof Options, 'games'>, Reading>>;

const text = z.string('must be a string').trim().min(1, 'must not be empty');
const number = z.number('must be a number').transform(String);

// An empty text would count as no setting, so even an empty list has a comma.
const listOr = (word: z.ZodType<string | boolean>, fault: string): z.ZodType<string> =>
  z
    .union([word, z.array(z.string())], fault)
    .transform((value) => (Array.isArray(value) ? `${value.join(',')},` : String(value)));

const MOUNT_OPTIONS: Readings<ParlourOptions> = {
  databaseUrl: ['DATABASE_URL', text],
  logLevel: ['LOG_LEVEL', text],
  corsOrigins: ['CORS_ORIGINS', listOr(z.literal('*'), "must be '*' or an array of origins")],
  rateLimitPerMinute: ['RATE_LIMIT_PER_MINUTE', number],
  botDelayMs: ['BOT_DELAY_MS', number],
  stockfishPath: ['STOCKFISH_PATH', text],
  wordListsDir: ['WORD_LISTS_DIR', text],
};

const SERVER_OPTIONS: Readings<ServerOptions> = {
  port: ['PORT', number],
  host: ['HOST', text],
  trustProxy: ['TRUST_PROXY', listOr(z.boolean(), 'must be true, false or an array of addresses')],
  ...MOUNT_OPTIONS,
};

// Values are not repeated, because a database's URL can hold a password.
const badOption = (name: string, { issues: [issue] }: z.ZodError): StartError =>
  new StartError(`Bad option: ${name} ${issue?.message}.`);

function textOf(name: string, value: unknown, [setting, asText]: Reading): string {
  const given = asText.safeParse(value);
  if (!given.success) throw badOption(name, given.error);
  const checked = settingsSchema.shape[setting].safeParse(given.data);
  if (!checked.success) throw badOption(name, checked.error);
  return given.data;
}

function read(
  options: unknown,
  known: Readonly<Record<string, Reading>>,
): Readonly<{ texts: Texts; games?: readonly GameType[] }> {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new StartError('The options must be an object, such as { games: [pig] }.');
  const { games, ...settings } = options as ParlourOptions;
  if (games !== undefined && !Array.isArray(games))
    throw new StartError('Bad option: games must be an array of what defineGame gives.');

  const texts: Texts = {};
  for (const [name, value] of Object.entries(settings)) {
    const reading = Object.hasOwn(known, name) ? known[name] : undefined;
    if (reading === undefined) {
      const names = ['games', ...Object.keys(known)].join(', ');
      throw new StartError(`There is no option "${name}" here. The options are ${names}.`);
    }
    if (value !== undefined) texts[reading[0]] = textOf(name, value, reading);
  }
  return { texts, games };
}

/** Options win over the environment, and that over `.env`. */
export function serverSettings(options: unknown): Settings {
  const { texts, games } = read(options, SERVER_OPTIONS);
  return { ...loadSettings({ ...process.env, ...texts }), games };
}

/** The environment and `.env` are the host's: its `DATABASE_URL` is not meant for Parlour. */
export function mountSettings(options: unknown): Settings {
  const { texts, games } = read(options, MOUNT_OPTIONS);
  return { ...loadSettings(texts, devNull), games };
}
