// Games in the files that other programs read.
import type { Clock } from './clock.js';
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
export interface FileWriter<Options = unknown, Event = Tagged> {
  readonly name: string;
  /** Of the file, where that is not the format's name. */
  readonly extension?: string;
  readonly mediaType: string;
  /** For a format that cannot leave secrets out. Once the game is over, it is given them all. */
  readonly showsSecretsOnceOver?: boolean;
  write(log: GameLog<Options, Event>): string;
}
