// The invitations to private games and tournaments that this browser has made, or was sent.
import type { NavigationGuard } from 'vue-router';
import { fragmentOf, invitationIn } from '../../client/private-link.js';
import { stored } from './stored.js';

type Kept = Readonly<{ id: string; invitation?: string }>;

const MOST_KEPT = 500;

const kept = stored<readonly Kept[]>('private-links', []);

export const invitationTo = (id: string): string | undefined =>
  kept.value.find((one) => one.id === id)?.invitation;

/** What a link to the game or tournament must end in, for somebody else to join by it. */
export const fragmentFor = (id: string): string => fragmentOf(invitationTo(id));

export function keepInvitation({ id, invitation }: Kept): void {
  if (invitation === undefined) return;
  const others = kept.value.filter((one) => one.id !== id);
  kept.value = [{ id, invitation }, ...others].slice(0, MOST_KEPT);
}

/** Takes the invitation out of the address, which the way to signing in would put in a query. */
export const takeInvitation: NavigationGuard = ({ params: { id }, path, query, hash }) => {
  const invitation = invitationIn(hash);
  if (invitation === undefined || typeof id !== 'string') return true;
  keepInvitation({ id, invitation });
  return { path, query, replace: true };
};
