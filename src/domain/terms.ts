// Which terms a game can be played on, and who may sit down on them.
import { hasBank } from './clock.js';
import type { Sitter, Terms } from './game.js';
import type { Objection, Rules } from './rules.js';

function clockObjection(rules: Rules, { clock }: Terms): Objection | null {
  if (clock === null) return null;
  if (rules.takesNoClock) return { path: 'clock', message: `${rules.title} takes no clock.` };
  if (!hasBank(clock) || rules.takesTimeBank) return null;
  return {
    path: 'clock',
    message: `${rules.title} takes a clock for each move, such as {"moveSeconds": 30}.`,
  };
}

function ratingObjection(rules: Rules, { options, clock, rated }: Terms): Objection | null {
  if (!rated) return null;
  if (rules.isPureLuck)
    return { path: 'rated', message: `${rules.title} is a game of luck, so it has no rating.` };
  if (clock === null) return { path: 'clock', message: 'A rated game needs a clock.' };
  if (rules.isPractice(options))
    return { path: 'rated', message: 'A practice game cannot be rated.' };
  return null;
}

function walletObjection(rules: Rules, { options, wallet }: Terms): Objection | null {
  if (!wallet) return null;
  const path = 'wallet';
  if (rules.table === undefined)
    return { path, message: `${rules.title} is not played for chips.` };
  if (rules.isPractice(options))
    return { path, message: "A practice game cannot be played for a wallet's chips." };
  const message = rules.table.walletObjection?.(options) ?? null;
  return message === null ? null : { path, message };
}

/** Why a game of this type cannot be played on these terms, if so. */
export function termsObjection(rules: Rules, terms: Terms, seatCount: number): Objection | null {
  const misfit = rules.optionsObjection?.(terms.options, seatCount);
  if (misfit) return { path: `options.${misfit.path}`, message: misfit.message };
  return (
    clockObjection(rules, terms) ?? ratingObjection(rules, terms) ?? walletObjection(rules, terms)
  );
}

/** Why `sitter` cannot sit down beside `others`, if so. */
export function seatingObjection(
  sitter: Sitter,
  others: readonly (Sitter | null)[],
  { rated, wallet }: Pick<Terms, 'rated' | 'wallet'>,
): string | null {
  if ((rated || wallet) && sitter.kind === 'guest')
    return `A ${rated ? 'rated' : 'wallet'} game seats only accounts and bots. Sign in to play it.`;
  if (sitter.kind === 'bot' || !others.some((other) => other?.id === sitter.id)) return null;
  return `${sitter.name} already has a seat. Each player needs a different name.`;
}
