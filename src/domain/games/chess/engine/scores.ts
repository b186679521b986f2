// A score is in centipawns for the side to move. A mate is MATE less the plies that it takes.
export const MATE = 30_000;
export const INFINITE = 31_000;
export const MAX_PLY = 96;

export const isMateScore = (score: number): boolean => Math.abs(score) >= MATE - 2 * MAX_PLY;

export const pliesToMate = (score: number): number => MATE - Math.abs(score);

/** How many moves the winner makes. */
export const movesToMate = (score: number): number => Math.ceil(pliesToMate(score) / 2);
