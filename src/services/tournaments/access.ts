// Who a caller is to a tournament, and what its status lets anybody do.
import type { LoggedEntrant } from '../../domain/tournaments/log/lines.js';
import type { PlanRefusal } from '../../domain/tournaments/plan.js';
import { accountIdOf, requireScope, type Caller } from '../core/caller.js';
import { invalidField, problem } from '../core/problem.js';
import type { Tournament } from './tournament.js';

export const ORGANISER_HOLDER = 0;

const holderOf = ({ id }: Tournament, caller: Caller): number | null =>
  caller.kind === 'tournament' && caller.tournamentId === id ? caller.holder : null;

/** Whether the caller is an account, or has one of this tournament's tokens. */
export const isKnownTo = (tournament: Tournament, caller: Caller): boolean =>
  caller.kind === 'account' || holderOf(tournament, caller) !== null;

export const isOrganiser = (tournament: Tournament, caller: Caller): boolean =>
  caller.kind === 'account'
    ? accountIdOf(caller) === tournament.record.organiserId
    : holderOf(tournament, caller) === ORGANISER_HOLDER;

/** As with seats: an account plays itself and its users, and a token its guests. */
export function plays(tournament: Tournament, caller: Caller, entrant: LoggedEntrant): boolean {
  const { player, holder } = entrant;
  if (tournament.people.isGone(player)) return false;
  const accountId = accountIdOf(caller);
  if (accountId !== null) return player.id === accountId || player.ownerId === accountId;
  return player.kind === 'guest' && holder === holderOf(tournament, caller);
}

export function refuseOtherToken(tournament: Tournament, caller: Caller): void {
  if (caller.kind !== 'nobody' && !isKnownTo(tournament, caller))
    throw problem('forbidden', "This token is not one of this tournament's.");
}

export function requireKnown(tournament: Tournament, caller: Caller): void {
  refuseOtherToken(tournament, caller);
  if (caller.kind !== 'nobody') return;
  throw problem(
    'unauthenticated',
    'This needs the token that creating or joining the tournament gave. Send it as "Authorization: Bearer TOKEN".',
  );
}

export function requireOrganiser(tournament: Tournament, caller: Caller): void {
  requireKnown(tournament, caller);
  if (!isOrganiser(tournament, caller))
    throw problem('forbidden', "Only the tournament's organiser can do this.");
  requireScope(caller, 'manage');
}

export function requireNotOver({ log }: Tournament): void {
  if (log.isOver) throw problem('tournament-over', `This tournament is ${log.status}.`);
}

export function requireRunning(tournament: Tournament): void {
  requireNotOver(tournament);
  if (tournament.log.status === 'open')
    throw problem('tournament-not-started', 'This tournament has not started.');
}

export function requirePlan(refusal: PlanRefusal | null): void {
  if (refusal === null) return;
  const { code, detail } = refusal;
  throw code === 'invalid-request' ? invalidField('rounds', detail) : problem(code, detail);
}
