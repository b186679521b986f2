// An option is a setting given in code, with that setting's rules and default.
import type { SettingKey } from '../cli/setting-rules.js';
import { readVariables, settingsOf } from '../cli/settings.js';
import type { ServerOptions as Settings } from '../http/server.js';
import { StartError } from '../http/start-error.js';
import type { ParlourOptions, ServerOptions } from './types.js';

const MOUNT_OPTIONS: readonly (SettingKey & keyof ParlourOptions)[] = [
  'databaseUrl',
  'logLevel',
  'corsOrigins',
  'rateLimitPerMinute',
  'signUps',
  'guests',
  'reads',
  'botDelayMs',
  'stockfishPath',
  'wordListsDir',
  'metricsToken',
  'keepDays',
  'webhookAllow',
];

const SERVER_OPTIONS: readonly (SettingKey & keyof ServerOptions)[] = [
  'port',
  'host',
  'trustProxy',
  ...MOUNT_OPTIONS,
];

function settingsWith(options: unknown, known: readonly string[], variables: object): Settings {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new StartError('The options must be an object, such as { games: [pig] }.');
  const { games, onGame, ...settings } = options as ParlourOptions;
  if (games !== undefined && !Array.isArray(games))
    throw new StartError('Bad option: games must be an array of what defineGame gives.');
  if (onGame !== undefined && typeof onGame !== 'function')
    throw new StartError('Bad option: onGame must be a function.');

  const unknown = Object.keys(settings).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const names = ['games', ...known, 'onGame'].join(', ');
    throw new StartError(`There is no option "${unknown}" here. The options are ${names}.`);
  }
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return { ...settingsOf(variables, Object.fromEntries(given)), games, onGame };
}

/** Options win over the environment, and that over `.env`. */
export const serverSettings = (options: unknown): Settings =>
  settingsWith(options, SERVER_OPTIONS, readVariables());

/** The environment and `.env` are the host's: its `DATABASE_URL` is not meant for Parlour. */
export const mountSettings = (options: unknown): Settings =>
  settingsWith(options, MOUNT_OPTIONS, {});
