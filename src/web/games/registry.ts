// The games that this client can draw. Each board is loaded when it is first shown.
import type { Board } from './board.js';

export type GameEntry = Readonly<{ type: string; title: string; tagline: string; folder: string }>;

const entry = (type: string, title: string, tagline: string, folder = type): GameEntry => ({
  type,
  title,
  tagline,
  folder,
});

export const GAMES: readonly GameEntry[] = [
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

/** For the router. */
export const GAME_PATH = `/:type(${GAMES.map(({ type }) => type).join('|')})`;

const BOARDS = import.meta.glob<Board>('./*/index.ts', { import: 'board' });
const PICTURES = import.meta.glob<string>('./pictures/*.svg', { import: 'default', eager: true });

const entryOf = (type: string): GameEntry | undefined => GAMES.find((game) => game.type === type);

export const titleOf = (type: string): string => entryOf(type)?.title ?? type;

export const pictureOf = (type: string): string | undefined => PICTURES[`./pictures/${type}.svg`];

/** Undefined for a type that this client does not know. */
export async function loadBoard(type: string): Promise<Board | undefined> {
  return BOARDS[`./${entryOf(type)?.folder}/index.ts`]?.();
}
