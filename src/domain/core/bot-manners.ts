// What a person does besides choosing moves: keeping to the clock's pace, and giving up a lost game.
import { hasBank, type Clock } from './clock.js';
import type { Tagged } from './vocabulary.js';

export type BotManners = Readonly<{
  /** Whether its engines heed an observation's `mayResign`. */
  resigns: boolean;
  /** For how many moves a bank of time has to last. */
  movesInBank: number;
}>;

/** Of the time that a move brings with it. */
const SHARE_USED = 0.8;

/** The time that a person could take for each move. A bot's own clock never runs. */
export function paceMs(manners: BotManners | undefined, clock: Clock | null): number {
  if (manners === undefined || clock === null) return Infinity;
  if (!hasBank(clock)) return 1000 * SHARE_USED * clock.moveSeconds;
  return 1000 * (clock.initialSeconds / manners.movesInBank + SHARE_USED * clock.incrementSeconds);
}

/** An engine's answer where it would rather resign than make this move. */
export const resigning = <Move extends Tagged>(move: Move): Move => ({ ...move, resigns: true });

export const isResigning = (answer: Tagged): boolean => 'resigns' in answer;
