// The contract of a game, built in or one's own. What is here is released for good.
import type { z } from 'zod';
import type { Budget, Hint, Judgement } from './engine.js';
import type { FileWriter } from './file-writer.js';
import type { Chance } from './random.js';
import type { Cell, FieldError, Seat, Tagged, Viewer } from './vocabulary.js';

export type { Chance };

/** A new state, and what happened on the way to it. */
export type GameStep<State, Event> = Readonly<{
  state: State;
  events?: readonly Event[];
  /** From `apply`: the move as history keeps it, where that is not simply as it was sent. */
  move?: Tagged;
}>;

/** The highest of `scores`, which are by seat, wins. Several highest draw. */
export type GameResult = Readonly<{ scores: readonly number[]; reason?: string }>;

/** Who moves or leaves. `cause` is given where that is done for a seat whose time is up. */
export type GameTurn = Readonly<{ seat: Seat; random: Chance; cause?: 'timeout' }>;

/** All that a person in the seat that is to act can see, and the means to think about it. */
export type BotTurn<View = unknown, Move = Tagged, Options = unknown> = Readonly<{
  seat: Seat;
  view: View;
  legal: readonly Move[];
  options: Options;
  random: Chance;
  budget: Budget;
}>;

/** A game in a file: its players, its options and its moves in order. */
export type FiledGame<Move = Tagged> = Readonly<{
  names: readonly string[];
  options?: object;
  moves: readonly Readonly<{ seat: Seat; move: Move }>[];
  /** Where it starts in the file, from 1, for messages. */
  line?: number;
}>;

type DeepReadonly<Value> = { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> };

/** What a function gives for a schema. The schema alone decides the type. */
type Given<Value> = NoInfer<Value | DeepReadonly<Value>>;

type Awaitable<Value> = Value | Promise<Value>;

// A method's type, so that a game with its own types is also a `GameType` of unknown ones.
type Bot<View, Move, Options> = {
  choose(turn: BotTurn<View, Move, Options>): Awaitable<Given<Move>>;
}['choose'];

/** How a finished game is reviewed. `state` is before the move. */
export interface GameReview<State, Move extends Tagged, Options, View> {
  /**
   * Null for a move that is not worth judging. A game is judged from its end, so `next` is the
   * judgement of the move that followed. By default the search judges.
   */
  judge?(
    turn: BotTurn<View, Move, Options>,
    played: Move,
    next?: Judgement<Move>,
  ): Awaitable<Judgement<NoInfer<Move>> | null>;
  /** Raise it to have stored reviews worked out again. 1 unless given. */
  readonly version?: number;
  /** The evaluation at and below which a seat has lost. With it, a game for two gets its turning point. */
  readonly lostAt?: number;
  /** What players call the move, within a sentence: "4…b5". */
  labelOf?(state: State, move: Move): string;
  /** The options of a game that starts in this state, so that people can try the move again. */
  optionsAt?(state: State): Given<Options>;
}

/** Every function is pure, and state, moves and events are plain JSON. */
export interface GameType<
  State = unknown,
  Move extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  Options = unknown,
  View = unknown,
  Shown extends Tagged = Move,
> {
  /** Its name in the API, such as `pig` or `liars-dice`. */
  readonly type: string;
  readonly title: string;
  /** The rules in plain words. */
  readonly description: string;
  readonly seats: Readonly<{ min: number; max: number }>;
  /** Such a game has no ratings. */
  readonly isPureLuck?: boolean;
  /** No chance, and no secrets although it may have a `view`. Two players can then take moves back. */
  readonly hasPerfectInformation?: boolean;
  /** Whether a clock may be a bank of time for the whole game, as in chess. */
  readonly takesTimeBank?: boolean;
  /** For a game in which nobody waits for anybody. */
  readonly takesNoClock?: boolean;
  /** 1 unless given. Stored games of another format can be read, but need `upgrade` to be played. */
  readonly format?: number;
  readonly schemas: Readonly<{
    /** Each option needs a default. */
    options?: z.ZodType<Options>;
    move: z.ZodType<Move>;
    /** For `you.legal` and the history, where they do not show whole moves. */
    shownMove?: z.ZodType<Shown>;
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
  /** Asked only for a seat that is to act. With `shownMove`, all but one may be only kinds of move. */
  legalMoves(state: State, seat: Seat): readonly Given<Move | Shown>[];
  /** Called only with a legal move of a seat that is to act. */
  apply(state: State, move: Move, turn: GameTurn): GameStep<NoInfer<State>, Given<Event>>;
  /** Why a move is illegal, or null. Without it, exactly the listed moves are legal. */
  refusal?(
    state: State,
    move: Move,
    seat: Seat,
  ): Readonly<{ reason: string; detail: string }> | null;
  /** Brings a stored state of a lower `format` up to the current one, whenever it is loaded. */
  upgrade?(state: unknown, fromFormat: number): NoInfer<State>;

  /** Why these options do not fit so many seats, or null. The path starts inside the options. */
  optionsError?(options: Options, seatCount: number): FieldError | null;
  /** Whether these options let the caller choose the luck or the position. Such a game is on no leaderboard. */
  isPractice?(options: Options): boolean;
  /** One sentence on why these options make no fair contest, or null. Such a game is not rated. */
  whyUnrated?(options: Options, seatCount: number): string | null;
  /** For a game that could go on for ever: these options with a limit, as a tournament needs. */
  withEnd?(options: Options): Given<Options>;

  /** What a seat sees, or with null a spectator. Without it, the game has no secrets. */
  view?(state: State, viewer: Viewer): Given<View>;
  /** Null hides the event. A game with secrets must have this too. */
  viewEvent?(event: Event, viewer: Viewer): Given<Event> | null;
  /** Null hides the move. By default, a game with secrets shows a move only to its maker. */
  viewMove?(move: Move, mover: Seat, viewer: Viewer): Given<Move | Shown> | null;
  /** The options without their secrets. By default everybody sees them all. */
  viewOptions?(options: Options, viewer: Viewer): Given<Options>;

  /** An event, as the reader may see it, as the transcript's line or lines. */
  describe?(event: Event, names: readonly string[], endsGame: boolean): string | readonly string[];
  /** The game's own columns in a CSV export, and their cells for one entry. */
  readonly csv?: Readonly<{ columns: readonly string[]; cells(events: readonly Event[]): Cell[] }>;
  /** A format that other programs read. With `read`, such files can be imported too. */
  readonly fileFormat?: FileWriter<Options, Event> & {
    read?(text: string): readonly FiledGame<Given<Move>>[];
  };

  /**
   * The move of a seat whose time is up, or null for it to lose on time. By default null with
   * `takesTimeBank`, and else any of its legal moves.
   */
  timeoutMove?(state: State, seat: Seat): Given<Move> | null;
  /** For a move that is not a turn, such as an offer of a draw. */
  keepsClockRunning?(move: Move): boolean;
  /** Lets two or more play on without `seat`. By default, a game ends when anybody leaves. */
  leave?(state: State, turn: GameTurn): GameStep<NoInfer<State>, Given<Event>>;
  /** For a game that keeps its own leavers: `leave` is then called for each, and `result` places them. */
  hasLeft?(state: State, seat: Seat): boolean;

  /** `import.meta.url` of the module that exports this game, so that the bots' threads can load it. */
  readonly module?: string | URL;
  /** `state` with what `viewer` cannot see dealt anew. Its view, moves and refusals must stay the same. */
  redeal?(state: State, viewer: Viewer, random: Chance): NoInfer<State>;
  /** How `seat` stands in an unfinished game, from −1 (lost) to 1 (won), for the search. */
  evaluate?(state: State, seat: Seat): number;
  /** By level. `easy`, `medium` and `hard` replace Parlour's, and other names add to them. */
  readonly bots?: Readonly<Record<string, Bot<NoInfer<View>, NoInfer<Move>, NoInfer<Options>>>>;
  /** By default the search gives hints. */
  hint?(turn: BotTurn<View, Move, Options>): Awaitable<Hint<NoInfer<Move>>>;
  readonly review?: GameReview<NoInfer<State>, NoInfer<Move>, NoInfer<Options>, NoInfer<View>>;

  /** The URL or path of an ES module that exports `mount(element, { game, move, onChange })`. */
  readonly board?: string | URL;
}

/** Infers a game's types from its schemas and `setup`. The server checks the game when it starts. */
export function defineGame<
  State,
  // Without `const`, the `type` of a move that a function gives would widen to any string.
  const Move extends Tagged,
  const Event extends Tagged,
  Options,
  const View,
  const Shown extends Tagged = Move,
>(
  game: GameType<State, Move, Event, Options, View, Shown>,
): GameType<State, Move, Event, Options, View, Shown> {
  return game;
}
