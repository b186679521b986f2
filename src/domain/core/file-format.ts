// Games in the files that other programs read and write.
import type { Clock } from './clock.js';
import type { Change } from './game.js';
import type { Outcome } from './outcome.js';
import type { Tagged } from './vocabulary.js';

/** A whole game, as one reader may see it. */
export type GameLog<Options = unknown, Event = Tagged> = Readonly<{
  id: string;
  names: readonly string[];
  options: Options;
  clock: Clock | null;
  outcome: Outcome | null;
  /** ISO 8601. */
  createdAt: string;
  events: readonly Event[];
  /** Where the file is of a whole tournament. `round` is such as "3.1", for round 3 and board 1. */
  playedIn?: Readonly<{ name: string; round: string }>;
}>;

/** A file format that other programs read. */
export interface FileFormat<Options = unknown, Event = Tagged> {
  readonly name: string;
  /** Of the file, where that is not the format's name. */
  readonly extension?: string;
  readonly mediaType: string;
  /** For a format that cannot leave secrets out. Once the game is over, it is given them all. */
  readonly showsSecretsOnceOver?: boolean;
  write(log: GameLog<Options, Event>): string;
  /** For a format that can be imported: the games in a file. It stops at one more than `maxGames`. */
  read?(text: string, maxGames: number): Steps<readonly RecordedGame[]>;
}

/** Work that stops often, so that whoever runs it can let other work in. */
export type Steps<Result> = Generator<void, Result>;

/** What is wrong with a game, and on which line of its file. */
export type Fault = Readonly<{ line: number; fault: string }>;

/** A game that was found in a file. `options` have been checked. */
export type RecordedGame =
  | Fault
  | Readonly<{
      line: number;
      names: readonly string[];
      options: unknown;
      /** Plays it through the rules, from the game that was created with its names and options. */
      replay(created: Change): Steps<Replayed | Fault>;
    }>;

export type Replayed = Readonly<{ change: Change; warnings: readonly string[] }>;
