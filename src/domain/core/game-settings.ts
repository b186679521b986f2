// Which terms a game can be played on, and who may sit down on them.
import { hasBank } from './clock.js';
import type { Participant, GameSettings } from './game.js';
import type { FieldError, Rules } from './rules.js';

function clockError(rules: Rules, { clock }: GameSettings): FieldError | null {
  if (clock === null) return null;
  if (rules.takesNoClock) return { path: 'clock', message: `${rules.title} takes no clock.` };
  if (!hasBank(clock) || rules.takesTimeBank) return null;
  return {
    path: 'clock',
    message: `${rules.title} takes a clock for each move, such as {"moveSeconds": 30}.`,
  };
}

function ratingError(rules: Rules, settings: GameSettings): FieldError | null {
  const { options, clock, rated, visibility } = settings;
  if (!rated) return null;
  if (visibility === 'private')
    return { path: 'rated', message: 'A private game cannot be rated, since ratings are public.' };
  if (rules.isPureLuck)
    return { path: 'rated', message: `${rules.title} is a game of luck, so it has no rating.` };
  if (clock === null) return { path: 'clock', message: 'A rated game needs a clock.' };
  if (rules.isPractice(options))
    return { path: 'rated', message: 'A practice game cannot be rated.' };
  return null;
}

function walletError(rules: Rules, { options, wallet }: GameSettings): FieldError | null {
  if (!wallet) return null;
  const path = 'wallet';
  if (rules.stakes === undefined)
    return { path, message: `${rules.title} is not played for chips.` };
  if (rules.isPractice(options))
    return { path, message: "A practice game cannot be played for a wallet's chips." };
  const message = rules.stakes.walletError?.(options) ?? null;
  return message === null ? null : { path, message };
}

function hintsError({ rated, hints }: GameSettings): FieldError | null {
  return rated && hints ? { path: 'hints', message: 'A rated game has no hints.' } : null;
}

/** With more than two seats, a takeback would need several answers. */
export const takesTakebacks = ({ hasPerfectInformation = false, seats }: Rules): boolean =>
  hasPerfectInformation && seats.max === 2;

function takebacksError(rules: Rules, { rated, takebacks }: GameSettings): FieldError | null {
  if (!takebacks) return null;
  const path = 'takebacks';
  if (!takesTakebacks(rules))
    return {
      path,
      message: `${rules.title} has no takebacks. They are for games known to have no chance and no secrets.`,
    };
  return rated ? { path, message: 'A rated game has no takebacks.' } : null;
}

/** Why a game of this type cannot be played on these terms, if so. */
export function settingsError(
  rules: Rules,
  settings: GameSettings,
  seatCount: number,
): FieldError | null {
  const misfit = rules.optionsError?.(settings.options, seatCount);
  if (misfit) return { path: `options.${misfit.path}`, message: misfit.message };
  return (
    clockError(rules, settings) ??
    ratingError(rules, settings) ??
    walletError(rules, settings) ??
    hintsError(settings) ??
    takebacksError(rules, settings)
  );
}

/** A back end can make up users and their results at will, so they are rated only among themselves. */
function ratedSeatingError(
  { kind, ownerId }: Participant,
  others: readonly (Participant | null)[],
): string | null {
  if (kind === 'guest' && ownerId === null)
    return "A rated game seats only accounts, a back end's users and bots. Sign in to play it.";
  const isMixed = others.some(
    (other) => other !== null && other.kind !== 'bot' && other.ownerId !== ownerId,
  );
  return isMixed
    ? "In a rated game, a back end's users play only the bots and each other: no account, and no other back end's users."
    : null;
}

/** Why `participant` cannot sit down beside `others`, if so. */
export function seatingError(
  participant: Participant,
  others: readonly (Participant | null)[],
  { rated, wallet }: Pick<GameSettings, 'rated' | 'wallet'>,
): string | null {
  if (participant.kind === 'bot') return null;
  if (wallet && participant.kind === 'guest')
    return 'A wallet game seats only accounts and bots. Sign in to play it.';
  const error = rated ? ratedSeatingError(participant, others) : null;
  if (error !== null || !others.some((other) => other?.id === participant.id)) return error;
  return `${participant.name} already has a seat. Each player needs a different name.`;
}
