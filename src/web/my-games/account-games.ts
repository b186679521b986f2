// The signed-in account's unfinished games, from whichever device they were begun on.
import { computed, watch, type ComputedRef } from 'vue';
import type { Game, QueryOf } from '../../client/index.js';
import { pathOf } from '../api/seats.js';
import { client, session } from '../api/session.js';
import { stored } from '../api/stored.js';
import { invitationOf, laterOf, ownRowOf, type OwnRow } from './own-row.js';

type Known = Readonly<{ playerId: string; rows: readonly OwnRow[] }>;

/** Of each status. A back end's account may have thousands. */
const MOST_LISTED = 100;

const known = stored<Known | null>('account-games', null);

// The next person at this browser is not to find them.
watch(session, (latest) => {
  if (latest === null) known.value = null;
});

export const accountRows: ComputedRef<readonly OwnRow[]> = computed(() =>
  known.value?.playerId === session.value?.player.id ? (known.value?.rows ?? []) : [],
);

const knownRowOf = (id: string): OwnRow | undefined =>
  accountRows.value.find((row) => row.id === id);

async function newest(query: QueryOf<'listMyGames'>): Promise<Game[]> {
  const games: Game[] = [];
  for await (const game of client.value.myGames({ ...query, limit: MOST_LISTED })) {
    if (games.push(game) === MOST_LISTED) break;
  }
  return games;
}

/** A rematch is answered at the game before it, which an unlisted one names only to those seated. */
async function pathToAnswer(rematch: Game): Promise<string> {
  const { id, type, players, rematchOf } = rematch;
  if (rematchOf !== undefined) return pathOf({ type, id: rematchOf });
  const offerer = players.find(({ kind }) => kind === 'account' || kind === 'guest');
  const earlier = await newest({ type, playerId: offerer?.id });
  return pathOf(earlier.find(({ rematchId }) => rematchId === id) ?? rematch);
}

async function accountRowOf(game: Game, playerId: string): Promise<OwnRow> {
  const isUnseated = game.status === 'waiting' && game.you === null;
  if (isUnseated && game.players.some(({ id }) => id === playerId))
    return invitationOf(game, 'challenge');
  if (isUnseated && game.players.some(({ reserved }) => reserved)) {
    const path = knownRowOf(game.id)?.path ?? (await pathToAnswer(game));
    return { ...invitationOf(game, 'rematch'), path };
  }
  return ownRowOf(game, game.you?.seats ?? []);
}

export async function pollAccountGames(): Promise<void> {
  const playerId = session.value?.player.id;
  if (playerId === undefined) return;
  // In this order, a game that starts meanwhile is in both lists rather than in neither.
  const waiting = await newest({ status: 'waiting' });
  const active = await newest({ status: 'active' });
  const older = active.length === MOST_LISTED ? await newest({ turn: 'mine' }) : [];
  const rows = new Map<string, OwnRow>();
  for (const game of [...waiting, ...active, ...older])
    rows.set(game.id, await accountRowOf(game, playerId));
  if (playerId !== session.value?.player.id) return;
  known.value = {
    playerId,
    rows: [...rows.values()].map((row) => laterOf(knownRowOf(row.id), row)),
  };
}

export function noteAccountGame(game: Game, heldSeats: readonly number[]): void {
  if (session.value === null) return;
  const row = laterOf(knownRowOf(game.id), ownRowOf(game, heldSeats));
  const others = accountRows.value.filter(({ id }) => id !== game.id);
  known.value = { playerId: session.value.player.id, rows: [row, ...others] };
}

export function forgetAccountGame(id: string): void {
  if (known.value === null) return;
  known.value = { ...known.value, rows: known.value.rows.filter((row) => row.id !== id) };
}
