// From how a request names a player to who that is.
import { botBeside, type BotOrder } from '../../domain/core/bots.js';
import type { Participant } from '../../domain/core/game.js';
import { guest } from '../../domain/core/player.js';
import { requireAccount, type Caller } from '../core/caller.js';
import { invalidField } from '../core/problem.js';
import type { UserIds } from '../identity/user-ids.js';

export type Named = Readonly<{ name: string; externalId?: string }>;

export type SeatOrder =
  | string
  | Named
  | Readonly<{ me: true }>
  | Readonly<{ open: true }>
  | Readonly<{ account: string }>
  | BotOrder;

async function person(
  userIds: UserIds,
  caller: Caller,
  order: Named | Readonly<{ me: true }>,
): Promise<Participant> {
  if ('me' in order) return { ...requireAccount(caller).player, ownerId: null };
  const { name, externalId } = order;
  if (externalId === undefined) return guest(name);
  const ownerId = requireAccount(caller).player.id;
  return {
    id: await userIds.current(ownerId, externalId),
    name,
    kind: 'guest',
    ownerId,
    externalId,
  };
}

/** By seat. An open seat is null, and so is one that is kept for an account. */
export async function participantsFor(
  userIds: UserIds,
  caller: Caller,
  orders: readonly SeatOrder[],
): Promise<(Participant | null)[]> {
  const participants: (Participant | null)[] = [];
  for (const order of orders) {
    if (typeof order === 'string') participants.push(guest(order));
    else if ('bot' in order) participants.push(botBeside(participants, order));
    else if ('open' in order || 'account' in order) participants.push(null);
    else participants.push(await person(userIds, caller, order));
  }
  return participants;
}

/** One who asks for a seat: a guest by name, else the calling account. */
export async function arrivalOf(
  userIds: UserIds,
  caller: Caller,
  { name, externalId }: Partial<Named>,
): Promise<Participant> {
  if (name !== undefined) return person(userIds, caller, { name, externalId });
  if (caller.kind === 'account' && externalId === undefined)
    return person(userIds, caller, { me: true });
  throw invalidField('name', "Send a name to play as a guest, or no name with an account's token.");
}
