// The games that this client can draw. Each board is loaded when it is first shown.
import { computed, type ComputedRef } from 'vue';
import { gameType, gameTypes, knownTypes } from '../api/game-types.js';
import type { Board } from './board.js';

export type GameEntry = Readonly<{ type: string; title: string; tagline: string; folder: string }>;

const entry = (type: string, title: string, tagline: string, folder = type): GameEntry => ({
  type,
  title,
  tagline,
  folder,
});

const DRAWN: readonly GameEntry[] = [
  entry('dice', 'Dice', 'A race of pure luck'),
  entry('tic-tac-toe', 'Tic-tac-toe', 'Three in a row'),
  entry('connect-four', 'Connect four', 'Drop, stack and line up'),
  entry('chess', 'Chess', 'From first game to training'),
  entry('scrabble', 'Scrabble', 'Words worth points'),
  entry('texas-holdem', "Texas hold'em", 'No-limit poker', 'poker'),
  entry('omaha', 'Omaha', 'Four cards, pot limit', 'poker'),
  entry('three-card-poker', 'Three-card poker', 'You against the dealer'),
  entry('blackjack', 'Blackjack', 'Get close to 21'),
  entry('slots', 'Slots', 'Three reels, one pull'),
];

const PLAIN = 'plain';

export const isBuiltIn = (type: string): boolean => DRAWN.some((drawn) => drawn.type === type);

const games = computed(() => [
  ...DRAWN,
  ...(knownTypes.value ?? [])
    .filter(({ type }) => !isBuiltIn(type))
    .map(({ type, title }) => entry(type, title, 'A game of this house', PLAIN)),
]);

/** The drawn games at once, and the server's own as soon as it has named them. */
export function useGames(): ComputedRef<readonly GameEntry[]> {
  // The drawn games are still worth showing, and their pages report the failure.
  gameTypes().catch(() => {});
  return games;
}

/** For the router. Only the server knows which types there are. */
export const GAME_PATH = '/:type';

const BOARDS = import.meta.glob<Board>('./*/index.ts', { import: 'board' });
const PICTURES = import.meta.glob<string>('./pictures/*.svg', { import: 'default', eager: true });

const entryOf = (type: string): GameEntry | undefined =>
  games.value.find((game) => game.type === type);

export const titleOf = (type: string): string => entryOf(type)?.title ?? type;

export const pictureOf = (type: string): string | undefined =>
  PICTURES[`./pictures/${type}.svg`] ?? PICTURES[`./pictures/${PLAIN}.svg`];

export async function loadBoard(type: string): Promise<Board> {
  const load = BOARDS[`./${entryOf(type)?.folder ?? PLAIN}/index.ts`];
  return load ? load() : (await import('./own/own-board.js')).ownBoard(await gameType(type));
}
