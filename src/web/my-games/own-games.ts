// The games of this browser's guests and of its account, as one list that all tabs share.
import { computed, type ComputedRef } from 'vue';
import type { QueryOf } from '../../client/index.js';
import { client, session } from '../api/session.js';
import { newestFirst, rowOf, type GameRow } from '../archive/game-row.js';
import { mergedRows } from '../archive/merged-rows.js';
import { accountRows } from './account-games.js';
import { guestRows } from './guest-games.js';
import type { OwnRow } from './own-row.js';

/** Newest first. Where both know a game, its table is opened with the guest's token. */
export const unfinishedRows: ComputedRef<readonly OwnRow[]> = computed(() => {
  const byId = new Map([...accountRows.value, ...guestRows.value].map((row) => [row.id, row]));
  return [...byId.values()].filter(({ group }) => group !== 'over').toSorted(newestFirst);
});

/** Those in which it is one's turn to move, or to answer. */
export const awaitingRows: ComputedRef<readonly OwnRow[]> = computed(() =>
  unfinishedRows.value.filter(({ group }) => group !== 'running'),
);

async function* finishedOfAccount(query: QueryOf<'listMyGames'>): AsyncGenerator<GameRow, void> {
  if (session.value === null) return;
  for await (const game of client.value.myGames(query)) if (game.outcome) yield rowOf(game);
}

/**
 * Newest first. With `between`, the games of those two players. As a generator it reads nothing
 * until it is asked for a row, so a poll does not make a paged list start again.
 */
export async function* finishedRows(
  between?: readonly [string, string],
): AsyncGenerator<GameRow, void> {
  const ofGuests = guestRows.value.filter(
    ({ group, playerIds }) =>
      group === 'over' && (between ?? []).every((id) => playerIds.includes(id)),
  );
  yield* mergedRows([
    ofGuests.toSorted(newestFirst).values(),
    finishedOfAccount({ playerId: between?.[0], opponentId: between?.[1] }),
  ]);
}
