// The signed-in account's unfinished games, from whichever device they were begun on.
import { computed, watch, type ComputedRef } from 'vue';
import type { Game, QueryOf } from '../../client/index.js';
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

function accountRowOf(game: Game, playerId: string): OwnRow {
  if (game.status === 'waiting' && game.you === null) {
    if (game.players.some(({ id }) => id === playerId)) return invitationOf(game, 'challenge');
    if (game.players.some(({ reserved }) => reserved)) return invitationOf(game, 'rematch');
  }
  return ownRowOf(game, game.you?.seats ?? []);
}

async function newest(query: QueryOf<'listMyGames'>): Promise<Game[]> {
  const games: Game[] = [];
  for await (const game of client.value.myGames({ ...query, limit: MOST_LISTED })) {
    if (games.push(game) === MOST_LISTED) break;
  }
  return games;
}

export async function pollAccountGames(): Promise<void> {
  const playerId = session.value?.player.id;
  if (playerId === undefined) return;
  // In this order, a game that starts meanwhile is in both lists rather than in neither.
  const waiting = await newest({ status: 'waiting' });
  const active = await newest({ status: 'active' });
  const older = active.length === MOST_LISTED ? await newest({ turn: 'mine' }) : [];
  if (playerId !== session.value?.player.id) return;
  const games = new Map([...waiting, ...active, ...older].map((game) => [game.id, game]));
  const rows = [...games.values()].map((game) =>
    laterOf(knownRowOf(game.id), accountRowOf(game, playerId)),
  );
  known.value = { playerId, rows };
}

export function noteAccountGame(game: Game, heldSeats: readonly number[]): void {
  if (session.value === null) return;
  const row = laterOf(knownRowOf(game.id), ownRowOf(game, heldSeats));
  const others = accountRows.value.filter(({ id }) => id !== game.id);
  known.value = { playerId: session.value.player.id, rows: [row, ...others] };
}
