// What the stages of `parlour check` share: the table that they play at, their time, and their faults.
import { runInNewContext } from 'node:vm';
import { MAX_ENTRIES_OF_BOTS } from '../../domain/core/bots.js';
import { isOver, type Game } from '../../domain/core/game.js';
import type { Rules } from '../../domain/core/rules.js';
import { startGame, type Plan } from '../../testing/random-play.js';

export type Trial = Readonly<{
  rules: Rules;
  seatCount: number;
  /** As a caller would send them. */
  options: unknown;
  firstSeed: number;
}>;

export type Stage = Readonly<{
  count: number;
  /** True once a default run has used this stage's time. */
  isLate(): boolean;
  showProgress(done: number, total: number): void;
}>;

/** A game went wrong. `flags` are those that play it again. */
export class CheckFault extends Error {
  readonly seed: number;
  readonly flags: string;

  constructor(seed: number, flags: string, cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
    this.seed = seed;
    this.flags = flags;
  }
}

const STUCK_AFTER_S = 60;

/** Only a script's timeout can stop a loop on this thread. */
export function unlessStuck<Result>(work: () => Result): Result {
  try {
    return runInNewContext('work()', { work }, { timeout: STUCK_AFTER_S * 1000 }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      throw error;
  }
  throw new Error(`The rules ran for over ${STUCK_AFTER_S} seconds. Is there an endless loop?`);
}

export const randomPlanOf = ({ rules, seatCount, options }: Trial): Plan => ({
  rules: { ...rules, seats: { min: seatCount, max: seatCount } },
  options: [options],
  strayMoves: [],
  resignsInOneOf: 1,
});

export const newGame = (trial: Trial, seed: number): Game =>
  startGame(randomPlanOf(trial), seed).game;

export const goesOn = (game: Game): boolean => !isOver(game) && game.version < MAX_ENTRIES_OF_BOTS;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (part: number, whole: number): string =>
  `${Math.round((100 * part) / whole)}%`;
