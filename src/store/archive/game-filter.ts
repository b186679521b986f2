// Which games a search keeps, as conditions for the database and as a test of their seats.
import type { Status } from '../../domain/core/game.js';
import type { Outcome, Result } from '../../domain/core/outcome.js';
import { idsIn, NOT_PRIVATE, unindexed, type IdRange } from '../core/id-ranges.js';
import type { Prisma } from '../generated/client.js';

/** Any player who has all that is given. */
export type Who = Readonly<{ id?: string; nameKey?: string }>;

/** An account's games of any visibility. */
export type OwnFilter = Readonly<{
  accountId: string;
  /** One of the account's users. */
  userId?: string;
  /** Keeps the games with a row in Turn, which can be more than those where a seat is to act. */
  hasTurn: boolean;
  tag?: Readonly<{ key: string; value: string }>;
}>;

export type GameFilter = IdRange &
  Readonly<{
    type?: string;
    status?: Status;
    result?: Result;
    practice?: boolean;
    rated?: boolean;
    /** Whoever knows a tournament's id may see its games, so this keeps unlisted ones too. */
    tournamentId?: string;
    /** Whether the tournament is private, and the caller may read it. */
    keepsPrivate?: boolean;
    player?: Who;
    /** Of `player`, else of the user, else of any of the account's seats. */
    opponent?: Who;
    winner?: Who;
    /** Without it or a tournament, the public games. */
    own?: OwnFilter;
    /** Keeps games of any visibility. */
    isOfEverybody?: boolean;
  }>;

export type Condition = readonly [column: string, value: string | boolean];

/** Given values that have an index, those that fewest games usually have first. */
export function indexedConditionsOf({ type, status, result, practice }: GameFilter): Condition[] {
  const candidates: (readonly [string, string | boolean | undefined])[] = [
    ['status', status === 'finished' ? undefined : status],
    ['practice', practice === true ? true : undefined],
    ['type', type],
    ['result', result],
    ['status', status === 'finished' ? status : undefined],
    ['practice', practice === false ? false : undefined],
  ];
  return candidates.filter((candidate): candidate is Condition => candidate[1] !== undefined);
}

export const keepsOnlyPublic = ({ own, tournamentId, isOfEverybody }: GameFilter): boolean =>
  own === undefined && tournamentId === undefined && !isOfEverybody;

/** Everybody who must have a seat in the game. */
export const seatedIn = ({ own, player, opponent, winner }: GameFilter): Who[] =>
  [own?.userId === undefined ? undefined : { id: own.userId }, player, opponent, winner].filter(
    (who) => who !== undefined,
  );

/** The players that one of `seatedIn` may be: by `ids`, by name where those are too many, or by both. */
export type Sitter = Readonly<{ ids?: string[]; nameKey?: string }>;

const seatOf = ({ ids, nameKey }: Sitter): Prisma.SeatWhereInput => ({
  playerId: ids && { in: ids },
  player: nameKey === undefined ? undefined : { AND: unindexed({ nameKey }) },
});

/** All of a filter but its range, its turn, and what `fitsSeats` tests, for the games of one `step`. */
export function gameConditionsOf(
  filter: GameFilter,
  sitters: readonly Sitter[],
  step: IdRange,
): Prisma.GameWhereInput[] {
  const { own, rated, tournamentId, winner } = filter;
  const columns = indexedConditionsOf(filter);
  if (keepsOnlyPublic(filter)) columns.push(['visibility', 'public']);
  if (tournamentId !== undefined) columns.push(['tournamentId', tournamentId]);
  if (rated !== undefined) columns.push(['rated', rated]);
  if (winner !== undefined) columns.push(['result', 'win']);

  const conditions: Prisma.GameWhereInput[] = columns.flatMap(([column, value]) =>
    unindexed({ [column]: value }),
  );
  // PostgreSQL does not carry a range into a subquery, and would read a player's every game for each step.
  const gameId = idsIn(step);
  for (const sitter of sitters) conditions.push({ seats: { some: { ...seatOf(sitter), gameId } } });
  const keepsPrivate = own !== undefined || filter.isOfEverybody || filter.keepsPrivate;
  if (tournamentId !== undefined && !keepsPrivate) conditions.push(NOT_PRIVATE);
  if (own === undefined) return conditions;
  const { accountId, tag } = own;
  conditions.push({ accounts: { some: { accountId, gameId } } });
  if (tag !== undefined) conditions.push({ tags: { some: { accountId, ...tag, gameId } } });
  return conditions;
}

type SeatRow = Readonly<{
  seat: number;
  playerId: string;
  ownerId: string | null;
  player: Readonly<{ nameKey: string }>;
}>;

const isSeatOf = ({ id, nameKey }: Who, { playerId, player }: SeatRow): boolean =>
  playerId === (id ?? playerId) && player.nameKey === (nameKey ?? player.nameKey);

function isOpposed({ player, own }: GameFilter, row: SeatRow): boolean {
  if (player !== undefined) return isSeatOf(player, row);
  if (own?.userId !== undefined) return row.playerId === own.userId;
  return own !== undefined && [row.playerId, row.ownerId].includes(own.accountId);
}

/** Whether the winner's seat won, and the opponent's is another than that of whom they oppose. */
export function fitsSeats(
  filter: GameFilter,
  { outcome, seats }: Readonly<{ outcome: string | null; seats: readonly SeatRow[] }>,
): boolean {
  const { winner, opponent } = filter;
  const winners = outcome === null ? [] : (JSON.parse(outcome) as Outcome).winners;
  const opposes = (row: SeatRow): boolean =>
    seats.some((other) => other !== row && isOpposed(filter, other));
  return (
    (!winner || seats.some((row) => isSeatOf(winner, row) && winners.includes(row.seat))) &&
    (!opponent || seats.some((row) => isSeatOf(opponent, row) && opposes(row)))
  );
}
