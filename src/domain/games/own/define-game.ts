// The public shape of a game of one's own. What is here is released for good.
import type { z } from 'zod';
import type { Seat, Tagged } from '../../core/vocabulary.js';

/** A game's only source of chance. Its draws can be checked against the game's seed. */
export interface Chance {
  /** A whole number from 0 to `bound` − 1, each equally likely. */
  below(bound: number): number;
  /** A copy of `items` in a random order. */
  shuffled<Item>(items: readonly Item[]): Item[];
}

/** A new state, and what happened on the way to it. */
export type GameStep<State, Event> = Readonly<{ state: State; events?: readonly Event[] }>;

/** The highest of `scores`, which are by seat, wins. Several highest draw. */
export type GameResult = Readonly<{ scores: readonly number[]; reason?: string }>;

type DeepReadonly<Value> = { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> };

/** What a function gives for a schema. The schema alone decides the type. */
type Given<Value> = NoInfer<Value | DeepReadonly<Value>>;

/** Every function is pure, and state, moves and events are plain JSON. */
export interface GameType<
  State = unknown,
  Move extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  Options = unknown,
  View = unknown,
> {
  /** Its name in the API, such as `pig` or `liars-dice`. */
  readonly type: string;
  readonly title: string;
  /** The rules in plain words. */
  readonly description: string;
  readonly seats: Readonly<{ min: number; max: number }>;
  /** Such a game has no ratings. */
  readonly isPureLuck?: boolean;
  /** 1 unless given. Stored games of another format can be read, but not played. */
  readonly format?: number;
  readonly schemas: Readonly<{
    /** Everybody sees the options. Each needs a default. */
    options?: z.ZodType<Options>;
    move: z.ZodType<Move>;
    event: z.ZodType<Event>;
    view: z.ZodType<View>;
  }>;

  setup(
    table: Readonly<{ options: Options; seatCount: number; random: Chance }>,
  ): GameStep<State, Given<Event>>;
  /** Null while the game goes on. */
  result(state: State): GameResult | null;
  /** Asked only while the game goes on. Several seats may be to act at once. */
  toAct(state: State): readonly Seat[];
  /** Asked only for a seat that is to act. */
  legalMoves(state: State, seat: Seat): readonly Given<Move>[];
  /** Called only with a legal move of a seat that is to act. */
  apply(
    state: State,
    move: Move,
    turn: Readonly<{ seat: Seat; random: Chance }>,
  ): GameStep<NoInfer<State>, Given<Event>>;

  /** One sentence on why these options make no fair contest, or null. Such a game is not rated. */
  whyUnrated?(options: Options, seatCount: number): string | null;
  /** Why a move is illegal, or null. Without it, exactly the listed moves are legal. */
  refusal?(
    state: State,
    move: Move,
    seat: Seat,
  ): Readonly<{ reason: string; detail: string }> | null;
  /** What a seat sees, or with null a spectator. Without it, the game has no secrets. */
  view?(state: State, viewer: Seat | null): Given<View>;
  /** Null hides the event. A game with `view` must have this too. */
  viewEvent?(event: Event, viewer: Seat | null): Given<Event> | null;
  /** Null hides the move. By default, a game with `view` shows a move only to its maker. */
  viewMove?(move: Move, mover: Seat, viewer: Seat | null): Given<Move> | null;
  /** An event, as the reader may see it, as a line of the transcript. */
  describe?(event: Event, names: readonly string[]): string;
  /** The move of a seat whose time is up. By default, any of its legal moves. */
  timeoutMove?(state: State, seat: Seat): Given<Move>;
  /** Lets two or more play on without `seat`. By default, a game ends when anybody leaves. */
  leave?(
    state: State,
    turn: Readonly<{ seat: Seat; random: Chance }>,
  ): GameStep<NoInfer<State>, Given<Event>>;
}

/** Infers a game's types from its schemas and `setup`. The server checks the game when it starts. */
export function defineGame<
  State,
  // Without `const`, the `type` of a move that a function gives would widen to any string.
  const Move extends Tagged,
  const Event extends Tagged,
  Options,
  const View,
>(game: GameType<State, Move, Event, Options, View>): GameType<State, Move, Event, Options, View> {
  return game;
}
