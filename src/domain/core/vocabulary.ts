/** A place in a game, from 0. */
export type Seat = number;

/** Moves and events are told apart by their `type`. */
export type Tagged = Readonly<{ type: string }>;

/** Whose secrets a view shows: one seat's, or nobody's. */
export type Viewer = Seat | null;

/** What is wrong with one field of a request. */
export type FieldError = Readonly<{ path: string; message: string }>;

export type Cell = string | number | null;

/** The seats whose item in a list by seat passes `test`. */
export function seatsWhere<Item>(
  bySeat: readonly Item[],
  test: (item: Item, seat: Seat) => boolean,
): Seat[] {
  const seats: Seat[] = [];
  bySeat.forEach((item, seat) => {
    if (test(item, seat)) seats.push(seat);
  });
  return seats;
}
