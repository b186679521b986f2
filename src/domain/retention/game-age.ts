// A game's age goes by its end, but its id tells only of its creation. So the few games that end
// long after it are listed apart, and all others are found by their ids.
import { isOver, type Game } from '../core/game.js';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** Stored rows rely on this never falling. */
const LONG_GAME_MS = 60 * 60 * 1000;

/** A tournament's games are never pruned, so they need no listing. */
export const hasEndedLate = (game: Game): boolean =>
  isOver(game) && game.tournamentId === null && game.updatedAt - game.createdAt > LONG_GAME_MS;

/**
 * A game that was created before this has ended before `time`, or is a long one. Half of the margin
 * is for commits under way, and for nodes whose clocks differ.
 */
export const settledBefore = (time: number): number => time - 2 * LONG_GAME_MS;
