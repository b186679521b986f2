// How a game type thinks: its bots, its hints and its reviews.
import type { Random } from './random.js';
import type { Seat, Tagged } from './vocabulary.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** All that a person in the seat that is to act can see. */
export type Observation<
  Options = unknown,
  View = unknown,
  Move extends Tagged = Tagged,
  Resource = unknown,
> = Readonly<{
  seat: Seat;
  options: Options;
  view: View;
  legal: readonly Move[];
  /** What the rules' `resource` names, if it can be loaded. */
  resource?: Resource;
  /** Whether a bot may give the game up, by answering with `resigning`. */
  mayResign?: boolean;
  /** For the search alone, which deals the secrets in it anew before it looks at it. */
  state?: unknown;
}>;

/** The time that there is to think. Rules have no clock of their own. */
export interface Budget {
  /** From 0 at the start, and 1 or more once time is up. Cheap, but not for every node of a search. */
  usedShare(): number;
}

export type Hint<Move extends Tagged = Tagged> = Readonly<{
  move: Move;
  /** A sentence or two for a beginner. */
  reason: string;
  odds?: Readonly<{ win: number; tie: number }>;
}>;

export const MARKS = ['inaccuracy', 'mistake', 'blunder'] as const;
export type Mark = (typeof MARKS)[number];

/** A move, and how its maker stands after it. */
export type Line<Move extends Tagged = Tagged> = Readonly<{
  move: Move;
  /** In a board game, from −1 (lost) to 1 (won). */
  evaluation: number;
  /** The same in the game's own terms, such as "+1.3" or "wins in 4". */
  verdict: string;
}>;

/** How a seat ends with perfect play. `no-loss` is a draw or a win. */
export type Proof = 'win' | 'draw' | 'loss' | 'no-loss';

export type Judgement<Move extends Tagged = Tagged> = Readonly<{
  played: Line<Move>;
  /** Never evaluated below the move that was played. */
  best: Line<Move>;
  mark: Mark | null;
  /** For a marked move: what went wrong, for a beginner. */
  comment: string | null;
  /** In a game of cards: the chances of the mover's hand, from 0 to 1. */
  odds?: Hint['odds'];
  /** Likewise: the chance that the chips which were asked for need, to pay. */
  price?: number;
  /** For a judgement that tells of the mover's secrets: all that any other seat is told. */
  publicVerdict?: string;
  /** From an engine that solves: how the mover stands either side of the move. Null if time ran out. */
  proof?: Readonly<{ before: Proof | null; after: Proof | null }>;
}>;

/** What thinks for a built-in game. It runs off the main thread, and may keep tables there between calls. */
export interface Engine<
  Options = unknown,
  View = unknown,
  Move extends Tagged = Tagged,
  Resource = unknown,
> {
  choose(
    observation: Observation<Options, View, Move, Resource>,
    level: Level,
    random: Random,
    budget: Budget,
  ): Move;
  hint(
    observation: Observation<Options, View, Move, Resource>,
    random: Random,
    budget: Budget,
  ): Hint<Move>;
  /**
   * Null for a move that is not worth judging, such as an offer of a draw. A game is judged from its
   * end, so `next` is the judgement of the move that followed.
   */
  judge?(
    observation: Observation<Options, View, Move, Resource>,
    played: Move,
    budget: Budget,
    next?: Judgement<Move>,
  ): Judgement<Move> | null;
}

/** The least that a move gives away to earn each mark. */
export type MarkBars = Readonly<Record<Mark, number>>;

/** On the scale from −1 to 1. */
const BOARD_GAME_BARS: MarkBars = { inaccuracy: 0.1, mistake: 0.2, blunder: 0.3 };

export const markFor = (loss: number, bars: MarkBars = BOARD_GAME_BARS): Mark | null =>
  MARKS.findLast((mark) => loss >= bars[mark]) ?? null;
