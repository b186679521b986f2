// For the author of a game's board. The web client calls the board's `mount`.
import type { Fields, GameWith, Tagged } from './own-games.js';

/** A game as the API shows it to this viewer. Where no move can be made, `you.legal` is empty. */
export type BoardGame<View = Fields, Move = Tagged> = GameWith<string, Fields, View, Move>;

export type BoardContext<View = Fields, Move = Tagged> = Readonly<{
  game: BoardGame<View, Move>;
  /** Tells whether the move was made. It never rejects: the page shows a refusal. */
  move: (move: Move) => Promise<boolean>;
  /** Calls back with each later game, which in a replay may be an earlier version. */
  onChange: (listener: (game: BoardGame<View, Move>) => unknown) => void;
  /** Calls back with the move of a hint, and with null once that has lapsed. */
  onHint: (listener: (move: Move | null) => unknown) => void;
}>;

type CleanUp = (() => void) | void;

/** `HTMLElement` where a program has the DOM's types. The client is also compiled without them. */
type BoardElement = typeof globalThis extends { HTMLElement: { prototype: infer Element } }
  ? Element
  : unknown;

/** What a board's module exports as `mount`. */
export type BoardMount<View = Fields, Move = Tagged> = (
  element: BoardElement,
  context: BoardContext<View, Move>,
) => CleanUp | Promise<CleanUp>;
