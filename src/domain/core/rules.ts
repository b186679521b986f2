import type { z } from 'zod';
import type { BotManners } from './bot-manners.js';
import type { GameType } from './define-game.js';
import type { FileFormat } from './file-format.js';
import type { Outcome } from './outcome.js';
import type { Random } from './random.js';
import type { RulesEngine } from './rules-engine.js';
import type { UciAdapter } from './uci-adapter.js';
import type { Cell, FieldError, Seat, Tagged, Viewer } from './vocabulary.js';

export type { Cell, FieldError, Seat, Tagged, Viewer };

export { seatsWhere } from './vocabulary.js';

export type Step<State, Event> = Readonly<{
  state: State;
  events: readonly Event[];
  /** The move as history keeps it, where that is not simply as it was sent. */
  move?: Tagged;
}>;

export type Turn = Readonly<{ toAct: readonly Seat[] }> | Readonly<{ outcome: Outcome }>;

export type Refusal = Readonly<{
  refused: 'illegal-move' | 'not-your-turn' | 'game-over' | 'game-not-started' | 'no-open-seat';
  /** Which rule an illegal move breaks. Fixed once released; the detail's wording may change. */
  reason?: string;
  detail: string;
}>;

export type IllegalMove = Refusal & Readonly<{ reason: string }>;

export const refuse = (reason: string, detail: string): IllegalMove => ({
  refused: 'illegal-move',
  reason,
  detail,
});

export const isRefusal = (result: object): result is Refusal => 'refused' in result;

/** For `apply`, whose move has passed `refusal`. */
export function checked<Result extends object>(result: Result | IllegalMove): Result {
  if (isRefusal(result)) throw new Error(`A move was not checked. ${result.detail}`);
  return result;
}

/** How a game is written down. It is given events as the reader may see them. */
export type Notation<Event extends Tagged> = Required<
  Pick<GameType<unknown, Tagged, Event>, 'describe' | 'csv'>
>;

/**
 * Something large that a game needs from outside, such as a dictionary. Rules read no files, so the
 * server loads it and hands it to `apply`, `preview` and the engine.
 */
export interface ResourceNeed<Options = unknown> {
  /** Picks the server's loader. */
  readonly kind: string;
  /** What people call it, and the option that names it. Both are for messages. */
  readonly noun: string;
  readonly option: string;
  /** The name of the one to load, or null where the rules need none. */
  nameForRules(options: Options): string | null;
  nameForEngine(options: Options): string;
}

/** What a wallet needs to know of a game in which each seat brings an amount and takes one away. */
export interface Stakes<Options = unknown, State = unknown> {
  buyIn(options: Options): number;
  /** Why these options cannot be played from a wallet, if so. */
  walletError?(options: Options): string | null;
  /** What a seat would take if it left now. For one that has left, what it took. */
  stack(state: State, seat: Seat): number;
  /** What a seat that has not left has at risk besides. */
  staked(state: State, seat: Seat): number;
}

/**
 * A game type as the core runs it, which compile-rules.ts makes of a definition. Every method is
 * pure and takes its chance from `random`. Whether the game is over and whose turn it is are checked
 * in turns.ts before `apply` or `leave` is called.
 */
export interface Rules<
  Options = unknown,
  State = unknown,
  Move extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  View = unknown,
> {
  readonly type: string;
  readonly title: string;
  /** The rules in plain words. */
  readonly description: string;
  readonly seats: Readonly<{ min: number; max: number }>;
  /** Such a game has no rating. */
  readonly isPureLuck: boolean;
  /** No chance and no secrets, so that a move can be taken back without anybody having learnt anything. */
  readonly hasPerfectInformation?: boolean;
  /** Whether a clock may be a bank of time for the whole game, as in chess. */
  readonly takesTimeBank: boolean;
  /** For a game in which nobody waits for anybody. */
  readonly takesNoClock?: boolean;
  /** A level that the `engine` lacks picks any legal move. */
  readonly botLevels: readonly string[];
  /** For a game that is not known to end, if bots are left to play it. */
  readonly mayNeverEnd?: boolean;
  readonly schemas: Readonly<{
    options: z.ZodType<Options>;
    move: z.ZodType<Move>;
    /** For `you.legal` and the history, where they do not show whole moves. */
    shownMove?: z.ZodType<Tagged>;
    event: z.ZodType<Event>;
    view: z.ZodType<View>;
  }>;
  readonly csv: Notation<Event>['csv'];
  readonly fileFormat?: FileFormat<Options, Event>;
  readonly engine?: RulesEngine;
  readonly uci?: UciAdapter<Options, View, Move>;
  readonly botManners?: BotManners;
  /** A review covers only so many entries, the last. */
  readonly reviewedEntries?: number;
  readonly resource?: ResourceNeed<Options>;
  readonly stakes?: Stakes<Options, State>;
  /** The `format` of the states that these rules make. 1 unless given. */
  readonly format?: number;
  /** For an owner's game, which the web client does not know. */
  readonly page?: Readonly<{
    /** The URL or path of the ES module that draws it, if it brings one. */
    board?: string;
    hasSecrets: boolean;
    listsEveryMove: boolean;
  }>;

  /** Why these options do not fit so many seats, if so. The path starts inside the options. */
  optionsError?(options: Options, seatCount: number): FieldError | null;
  /** Whether these options let the caller choose the luck or the position. */
  isPractice(options: Options): boolean;
  /** One sentence on why these options make no fair contest, and which would. Null if they do. */
  whyUnrated?(options: Options, seatCount: number): string | null;
  /** For a game that could go on for ever: these options with a limit, unless they have one. */
  withEnd?(options: Options): Options;
  /** State is plain JSON and carries a `format` number, because it is stored for good. */
  setup(options: Options, seatCount: number, random: Random): Step<State, Event>;
  /** Brings a stored state of a lower `format` up to the current one, whenever it is loaded. */
  upgrade?(state: unknown, fromFormat: number): State;
  /** False for a state that was stored in a format which these rules do not read. */
  canContinue?(state: State): boolean;
  status(state: State): Turn;
  /** `resource` is undefined where the game needs none, or its own can no longer be loaded. */
  apply(
    state: State,
    seat: Seat,
    move: Move,
    random: Random,
    resource?: unknown,
  ): Step<State, Event> | Refusal;
  /** What a move would come to, also out of turn. It draws nothing. */
  preview?(state: State, seat: Seat, move: Move, resource?: unknown): object | Refusal;
  /** `cause` is given for a seat that is taken out because its time ran out too often. */
  leave(state: State, seat: Seat, random: Random, cause?: 'timeout'): Step<State, Event>;
  /** Ends a game whose only people quit at once. With null, or without this, it is abandoned. */
  leaveTogether?(state: State, seats: readonly Seat[]): Step<State, Event> | null;
  /** For a game that is stopped through nobody's fault: gives back what is staked in the unfinished hand. */
  returnBets?(state: State): Step<State, Event>;
  /**
   * Asked after each step of a game that goes on: ends it if it is no longer worth playing, or
   * ends a wait that is meant only for `people`.
   */
  closeIfDue?(state: State, options: Options, people: readonly Seat[]): Step<State, Event> | null;
  /** What happens to a seat whose time is up, and the move that was made for it, if any. */
  timeOut(
    state: State,
    seat: Seat,
    random: Random,
  ): Omit<Step<State, Event>, 'move'> & Readonly<{ move: Tagged | null }>;
  /** True where no decision is due, so that a timeout does not count toward leaving the game. */
  forgivesTimeout?(state: State): boolean;
  /** For a move, as history keeps it, that is not a turn, such as an offer of a draw. */
  keepsClockRunning?(move: Move): boolean;
  hasLeft(state: State, seat: Seat): boolean;
  /** True for a seat that will not act again, though it may not have left. */
  isOut?(state: State, seat: Seat): boolean;
  /** Asked only for a seat that is to act. With `shownMove`, some may be no more than a `type`. */
  legalMoves(state: State, seat: Seat): readonly Move[];

  view(state: State, viewer: Viewer): View;
  viewOptions(options: Options, viewer: Viewer): Options;
  viewMove(move: Move, mover: Seat, viewer: Viewer): Tagged;
  viewEvent(event: Event, viewer: Viewer): Event | null;
  /** The transcript's lines for an event as its reader sees it. The result's line is added for every type. */
  describe(event: Event, names: readonly string[], endsGame: boolean): string[];
}
