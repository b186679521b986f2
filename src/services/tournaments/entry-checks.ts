// A tournament refuses up front whatever one of its games would, so that no round fails later.
import { isDeepStrictEqual } from 'node:util';
import type { EnginePool } from '../../bots/engine-pool.js';
import type { BotOrder } from '../../domain/core/bots.js';
import type { Participant } from '../../domain/core/game.js';
import type { Rules } from '../../domain/core/rules.js';
import { LAPSE_DAYS } from '../../domain/tournaments/limits.js';
import {
  gameSettingsOf,
  isForTwo,
  SEAT_COUNT,
  type Settings,
} from '../../domain/tournaments/settings.js';
import { invalidField } from '../core/problem.js';
import { requireBotOrder, requireSeatable, requireSettings } from '../lobby/new-games.js';
import { LAPSE_MS } from './tournament.js';

// A caller who means "now" may have a slow clock.
const START_LEEWAY_MS = 60_000;

const hasHiddenPreset = (rules: Rules, { options }: Settings): boolean =>
  rules.isPractice(options) && !isDeepStrictEqual(rules.viewOptions(options, null), options);

export function requirePlayable(rules: Rules, settings: Settings): void {
  if (!isForTwo(rules))
    throw invalidField('type', `${rules.title} is not a game for two, so it has no tournaments.`);
  if (settings.rated && settings.overTheBoard)
    throw invalidField('rated', 'Only games that are played here are rated.');
  requireSettings(rules, gameSettingsOf(settings), SEAT_COUNT);
  if (hasHiddenPreset(rules, settings))
    throw invalidField(
      'options',
      'A tournament takes no preset that is hidden from its players, since the organiser would know it.',
    );
  const unfairness = settings.rated ? rules.whyUnrated?.(settings.options, SEAT_COUNT) : null;
  if (unfairness) throw invalidField('rated', unfairness);
}

export function requireStartTime({ startsAt }: Settings, now: number): void {
  if (startsAt !== null && (startsAt < now - START_LEEWAY_MS || startsAt > now + LAPSE_MS))
    throw invalidField('startsAt', `The start must be within the next ${LAPSE_DAYS} days.`);
}

export function requireBot(
  enginePool: EnginePool,
  rules: Rules,
  { overTheBoard }: Settings,
  order: BotOrder,
  prefix: string,
): void {
  if (overTheBoard) throw invalidField(`${prefix}bot`, 'A bot cannot play over the board.');
  requireBotOrder(enginePool, rules, order, prefix);
}

/** Bots of one level share an id, and any number of them can enter. */
export const isSamePerson = (one: Pick<Participant, 'id' | 'kind'>, other: Participant): boolean =>
  one.kind !== 'bot' && one.id === other.id;

/** Anybody may be paired with anybody, so each must be able to sit down beside all the others. */
export function requireEnterable(
  participant: Participant,
  others: readonly Participant[],
  settings: Settings,
  path: string,
): void {
  if (others.some((other) => isSamePerson(other, participant)))
    throw invalidField(
      path,
      `${participant.name} is entered twice. Each entrant needs a different name.`,
    );
  requireSeatable(participant, others, gameSettingsOf(settings), path);
}
