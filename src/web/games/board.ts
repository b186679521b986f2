// What a game's board is given. A board is a view: it knows no rule, and calls no server.
import type { Component, InjectionKey, Ref } from 'vue';
import type { BodyOf, Entry, Game, Hint, Preview } from '../../client/index.js';

export type GameOf<Type extends Game['type']> = Extract<Game, { type: Type }>;

export type Move = BodyOf<'makeMove'>['move'];

/** For a seat of this browser's. It is to act if `game.you.legal` has anything. */
export type Controls = Readonly<{
  /** While a move is on its way. */
  isBusy: boolean;
  /** Why the last move was refused. The board shows it, in a `BoardNote`. */
  refusal: string | null;
  /** The hint that was asked for in this turn, for a board that can point to its move. */
  hint: Hint | null;
  /** Tells whether the move was accepted. */
  play(move: Move): Promise<boolean>;
  /** Dice: for all of this browser's seats at once. */
  roll(dice?: number[][]): Promise<boolean>;
  /** Scrabble: the score, or the reason for a refusal. */
  preview(move: Move): Promise<Preview | string>;
  /** Quietly, for the odds. Null where the game gives no hints. */
  advice(): Promise<Hint | null>;
}>;

/** What a game's folder exports as `board` from its index.ts. */
export interface Board<Shown extends Game = Game> {
  /**
   * It takes `game`, `controls` and `isReplay`. `controls` is null for a watcher, in a replay, and
   * while a shared screen is covered.
   *
   * Its room is a flex column, `100cqw` wide (the container `room`) and `var(--room-height)` high.
   * The board and a turn's controls must fit in that, or the sitting's actions leave the screen.
   * What comes and goes must not move the rest: keep its place free, and give refusals to `BoardNote`.
   */
  readonly component: Component;
  /** Whether seats have cards or tiles that a shared screen must cover. */
  readonly hasSecrets?: boolean;
  /** Whether the board shows the seats itself. */
  readonly drawsSeats?: boolean;
  /** A word or two under a player's name, such as "White" or "120 points". */
  seatNote?(game: Shown, seat: number): string;
  /** A move of a hint or a review in words, such as "Nf3" or "Raise to 40". */
  moveText(move: Move): string;
  /** What players call the move of `entry`, which led to `game`, such as "4…b5". A replay says it. */
  moveName?(game: Shown, entry: Entry): string | undefined;
  /** What the holder of `seats` gets by leaving now, such as the exact sum. Shown before they confirm. */
  leavingNote?(game: Shown, seats: readonly number[]): string;
  /** An entry's lines in the log, where the transcript's are too long. */
  logLines?(entry: Entry, names: readonly string[]): readonly string[];
}

/** The log of a game that is being played or watched, for a board that has no other way to show a move. */
export const LIVE_ENTRIES: InjectionKey<Readonly<Ref<readonly Entry[]>>> = Symbol('entries');

export const namesOf = ({ players }: Game): string[] =>
  players.map(({ name, reserved }) => name ?? (reserved ? 'Kept seat' : 'Open seat'));
