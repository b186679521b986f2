// The games in which this browser has seated guests, and their tokens.
import { computed, type ComputedRef, type ShallowRef } from 'vue';
import type { GameRef, SeatedGame } from '../../client/index.js';
import { invitationTo, keepInvitation } from './private-links.js';
import { stored } from './stored.js';

type Kept = Readonly<{ id: string; token?: string }>;

const MOST_KEPT = 500;

const kept = stored<readonly Kept[]>('seats', []);

/** The kept games that are known to be over, or gone. Their tokens are the first to make room. */
export const endedIds: ShallowRef<readonly string[]> = stored<readonly string[]>('ended', []);

/** Newest first. */
export const guestGameIds: ComputedRef<ReadonlySet<string>> = computed(
  () => new Set(kept.value.filter(({ token }) => token !== undefined).map(({ id }) => id)),
);

/** By game: the token of its private tournament, which lets this page watch it. */
export const watchingTokens: Map<string, string> = new Map();

/** With the game's token, if this browser has one. Without, a client sends its session. */
export const refOf = (id: string): Exclude<GameRef, string> => ({
  id,
  token: kept.value.find((game) => game.id === id)?.token ?? watchingTokens.get(id),
  invitation: invitationTo(id),
});

/** For a screen that players with secrets share. */
export const spectatorRefOf = (id: string): GameRef => ({ ...refOf(id), spectate: true });

export const pathOf = ({ type, id }: Readonly<{ type: string; id: string }>): string =>
  `/${type}/${id}`;

function withRoom(games: readonly Kept[]): readonly Kept[] {
  if (games.length < MOST_KEPT) return games;
  const ended = new Set(endedIds.value);
  // Without a match the index is -1, which is the oldest game.
  const spare = games.findLastIndex(({ id, token }) => token === undefined || ended.has(id));
  return games.toSpliced(spare, 1);
}

function keep(game: Kept): void {
  kept.value = [game, ...withRoom(kept.value.filter(({ id }) => id !== game.id))];
}

/** For a game that a tournament has made, and that its token plays. */
export function keepToken(id: string, token: string): void {
  if (!guestGameIds.value.has(id)) keep({ id, token });
}

/** Call it with the answer to whatever seated this browser. Gives the game's address. */
export function keepSeat(game: SeatedGame): string {
  keepInvitation(game);
  const { id, you, players } = game;
  // The session plays an account's users. The game's token would leave out the account's own seat.
  const isGuest = you?.seats.some(
    (seat) => players[seat]?.kind === 'guest' && players[seat].externalId === undefined,
  );
  keep({ id, token: isGuest ? game.token : undefined });
  return pathOf(game);
}
