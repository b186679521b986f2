import { watch, type Ref } from 'vue';
import type { Game } from '../../client/index.js';
import { guestGameIds } from '../api/seats.js';
import { noteAccountGame } from './account-games.js';
import { noteGuestGame } from './guest-games.js';

/** Keeps "My games" in step with an open table, without waiting for the next poll. */
export function useOwnGame(game: Readonly<Ref<Game>>, heldSeats: readonly number[]): void {
  if (heldSeats.length === 0) return;
  const note = guestGameIds.value.has(game.value.id) ? noteGuestGame : noteAccountGame;
  watch(game, (latest) => note(latest, heldSeats), { immediate: true });
}
