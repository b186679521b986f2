// Games in the files that other programs write.
import type { FileWriter } from './file-writer.js';
import type { Change } from './game.js';
import type { Tagged } from './vocabulary.js';

export interface FileFormat<Options = unknown, Event = Tagged> extends FileWriter<Options, Event> {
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
