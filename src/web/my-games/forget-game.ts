import { forgetAccountGame } from './account-games.js';
import { forgetGuestGame } from './guest-games.js';

/** Takes a game that has been removed out of "My games", without waiting for the next poll. */
export function forgetGame(id: string): void {
  forgetGuestGame(id);
  forgetAccountGame(id);
}
