// The tournaments that this browser's guests organise or have entered, and their tokens.
import { computed, type ComputedRef } from 'vue';
import type { Tournament, TournamentRef } from '../../client/index.js';
import { invitationTo } from './private-links.js';
import { keepToken } from './seats.js';
import { session } from './session.js';
import { stored } from './stored.js';

type Tokens = Readonly<{ organiserToken?: string; entrantToken?: string }>;
type Kept = Tokens & Readonly<{ id: string; isOver?: boolean }>;

const MOST_KEPT = 100;

const kept = stored<readonly Kept[]>('tournaments', []);

/** Newest first. */
export const keptTournaments: ComputedRef<readonly Kept[]> = computed(() => kept.value);

export const tokensOf = (id: string): Tokens => kept.value.find((one) => one.id === id) ?? {};

export const tournamentPath = (id: string): string => `/lobby/tournaments/${id}`;

/** Who this browser plays as. Without a guest's token, a client sends its session. */
export const entrantRefOf = (id: string): TournamentRef => ({
  id,
  token: tokensOf(id).entrantToken,
});

export const organiserRefOf = (id: string): TournamentRef => ({
  id,
  token: tokensOf(id).organiserToken,
});

/** For a read that is the same for all who may see the tournament. */
export function readerRefOf(id: string): Exclude<TournamentRef, string> {
  const { entrantToken, organiserToken } = tokensOf(id);
  return { id, token: organiserToken ?? entrantToken };
}

export const isOrganiserOf = ({ id, organiser }: Tournament): boolean =>
  tokensOf(id).organiserToken !== undefined ||
  (organiser !== null && organiser.id === session.value?.player.id);

/** Whether this browser has the link to a private tournament, and no part in it yet. */
export const isOnlyInvitedTo = (tournament: Tournament): boolean =>
  invitationTo(tournament.id) !== undefined &&
  tournament.visibility === 'private' &&
  !isOrganiserOf(tournament) &&
  !tournament.you?.entrants.length;

export function keepTokens(id: string, tokens: Tokens): void {
  const latest = { id, ...tokensOf(id), ...tokens };
  const others = kept.value.filter((other) => other.id !== id);
  // Without a match the index is -1, which is the oldest.
  const spare = others.findLastIndex(({ isOver }) => isOver);
  const rest = others.length < MOST_KEPT ? others : others.toSpliced(spare, 1);
  kept.value = latest.organiserToken || latest.entrantToken ? [latest, ...rest] : others;
}

export function noteOver(id: string): void {
  if (kept.value.some((one) => one.id === id && !one.isOver))
    kept.value = kept.value.map((one) => (one.id === id ? { ...one, isOver: true } : one));
}

export const isOver = ({ status }: Tournament): boolean =>
  status === 'finished' || status === 'cancelled';

/** Call it with a view from `entrantRefOf`. A guest's games then open, and show, as any others. */
export function keepGamesOf(tournament: Tournament): void {
  const { entrantToken } = tokensOf(tournament.id);
  if (entrantToken !== undefined)
    for (const gameId of tournament.you?.gameIds ?? []) keepToken(gameId, entrantToken);
  if (isOver(tournament)) noteOver(tournament.id);
}
