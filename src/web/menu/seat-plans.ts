// Who sits in the seats beside the host's.
import type { GameType } from '../../client/index.js';
import { hasGuests } from '../api/access.js';
import { labelOf } from '../label-of.js';
import { levelsOf, usualLevelOf, type Choice } from './choices.js';

export type Who = 'here' | 'online' | 'account' | `bot:${string}`;

/** `name` is a friend's at this screen, or an account's. */
export type SeatPlan = { who: Who; name: string };

/** By level. */
export function botChoicesOf(described: GameType): Choice<string>[] {
  const bots = levelsOf(described).map((value) => ({ value, text: `${labelOf(value)} bot` }));
  if (bots.length > 0 || described.botLevels.length === 0) return bots;
  return [{ value: usualLevelOf(described), text: 'Bot' }];
}

export function whoChoicesOf(described: GameType): Choice<Who>[] {
  return [
    ...(hasGuests ? [{ value: 'here', text: 'At this screen' } as const] : []),
    { value: 'online', text: 'Online' },
    { value: 'account', text: 'An account' },
    ...botChoicesOf(described).map(({ value, text }): Choice<Who> => ({
      value: `bot:${value}`,
      text,
    })),
  ];
}

export const defaultNameAt = (seat: number): string => `Player ${seat + 1}`;

/** The seat as `players` takes it. */
export function orderOf({ who, name }: SeatPlan, seat: number, isHostAnAccount: boolean): unknown {
  if (who === 'online') return { open: true };
  if (who === 'account') return { account: name.trim() };
  if (who !== 'here') return { bot: who.slice('bot:'.length) };
  const guest = name.trim() || defaultNameAt(seat);
  // A session plays no guest but the account's own users, and a page acts under one token.
  return isHostAnAccount ? { name: guest, externalId: `screen:${guest.toLowerCase()}` } : guest;
}
