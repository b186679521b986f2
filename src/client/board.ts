// For the author of a game's board. The web client calls the board's `mount`.
import type { components } from './schema.js';

// Apart from the fields below all games are alike, so any built-in one serves as the pattern.
type Pattern = components['schemas']['TicTacToeGame'];

type Fields = Record<string, unknown>;
type AnyMove = { type: string } & Fields;

/** A game as the API shows it to this viewer. Where no move can be made, `you.legal` is empty. */
export type BoardGame<View = Fields, Move = AnyMove> = Omit<
  Pattern,
  'type' | 'options' | 'state' | 'you'
> & {
  type: string;
  options: Fields;
  state: View;
  you: (Omit<NonNullable<Pattern['you']>, 'legal'> & { legal: Move[] }) | null;
};

export type BoardContext<View = Fields, Move = AnyMove> = Readonly<{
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
export type BoardMount<View = Fields, Move = AnyMove> = (
  element: BoardElement,
  context: BoardContext<View, Move>,
) => CleanUp | Promise<CleanUp>;
