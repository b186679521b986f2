// The games that this browser has sat down in, and the tokens of its guests.
import type { Game, GameRef, SeatedGame } from '../../client/index.js';
import { stored } from './stored.js';

type Kept = Readonly<{ id: string; token?: string }>;

const MOST_KEPT = 500;

const kept = stored<readonly Kept[]>('seats', []);

/** Newest first. */
export const ownGameIds = (): string[] => kept.value.map(({ id }) => id);

/** With the game's token, if this browser has one. Without, a client sends its session. */
export const refOf = (id: string): GameRef => kept.value.find((game) => game.id === id) ?? id;

export const pathOf = ({ type, id }: Pick<Game, 'type' | 'id'>): string => `/${type}/${id}`;

/** Call it with the answer to whatever seated this browser. Gives the game's address. */
export function keepSeat(game: SeatedGame): string {
  const { id, you, players } = game;
  const isGuest = you?.seats.some((seat) => players[seat]?.kind === 'guest');
  const others = kept.value.filter((other) => other.id !== id);
  kept.value = [{ id, token: isGuest ? game.token : undefined }, ...others].slice(0, MOST_KEPT);
  return pathOf(game);
}
