import type { BodyOf, Entry, Game } from '../../client/index.js';

export type Move = BodyOf<'makeMove'>['move'];

export type GameOf<Type extends Game['type']> = Extract<Game, { type: Type }>;

/** What the console must know of a game type. The live loop does the rest. */
export interface ConsoleGame<Shown extends Game = Game> {
  /** The position, as shown before each of the player's turns and at the end. */
  position(game: Shown): string[];
  prompt(game: Shown): string;
  /** Null if the line is no move at all. Whether a move is legal is for the server to say. */
  readMove(line: string, game: Shown): Move | null;
  /** A move as one would type it. */
  moveText(move: NonNullable<Shown['you']>['legal'][number]): string;
  /** Lines for an event, before those of the rules' notation, where a transcript says too little. */
  announce?(event: Entry['events'][number], names: readonly string[]): string[];
  /** An entry's lines, for a type whose rules are not in this console. */
  entryLines?(entry: Entry, names: readonly string[]): readonly string[];
  /** Whether the line is a move of this game, even if the console has a meaning for it too, as for `no`. */
  isMoveWord?(line: string): boolean;
  /** Whether its review tells each seat more than it tells anybody else. */
  readonly hasSecretReview?: boolean;
  /** The answer to a line that is no move, or null for the usual one. */
  reply?(line: string, game: Shown): string[] | null;
}
