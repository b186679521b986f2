/** A place in a game, from 0. */
export type Seat = number;

/** Moves and events are told apart by their `type`. */
export type Tagged = Readonly<{ type: string }>;
