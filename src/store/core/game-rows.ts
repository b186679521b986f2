// From the rows of a game and its seats to what the rules know.
import type { Clock, Timing } from '../../domain/core/clock.js';
import type {
  Game,
  Metadata,
  Occupant,
  Participant,
  Position,
  Status,
  Undo,
  Visibility,
} from '../../domain/core/game.js';
import type { Outcome } from '../../domain/core/outcome.js';
import type { PlayerKind } from '../../domain/core/player.js';
import type * as Model from '../generated/client.js';
import { parseOrNull } from './json-columns.js';

export const positionOf = (
  row: Model.Game | Model.Entry,
  state: unknown,
  timing: Timing | null,
): Position => ({
  state,
  status: row.status as Status,
  outcome: parseOrNull<Outcome>(row.outcome),
  timing,
  undo: parseOrNull<Undo>(row.undo),
});

export type GameRow = Model.Game & { seats: Model.Seat[] };
export type SeatRow = Model.Departure | Model.Seat;

/** By id: what only its own row says of an account, or of a back end's user. */
export type Players = ReadonlyMap<
  string,
  Pick<Model.Player, 'name' | 'ownerId' | 'externalId' | 'erasedAt' | 'program'>
>;

/** The name that a seat is shown under. An erasure reaches a user's seats some commits after it has begun. */
export const seatNameOf = (
  seat: Pick<SeatRow, 'kind' | 'name'>,
  player: Readonly<{ name: string; erasedAt: Date | number | null }> | undefined,
): string => (player && (seat.kind === 'account' || player.erasedAt) ? player.name : seat.name);

export function occupantOf(row: SeatRow, known: Players): Occupant {
  const player = known.get(row.playerId);
  const occupant = {
    id: row.playerId,
    name: seatNameOf(row, player),
    kind: row.kind as PlayerKind,
    program: player?.program || undefined,
    ownerId: 'ownerId' in row ? row.ownerId : (player?.ownerId ?? null),
    externalId: player?.externalId ?? undefined,
    joinedAt: row.joinedAt,
    holder: ('holder' in row ? row.holder : null) ?? row.joinedAt,
  };
  return player?.erasedAt ? { ...occupant, externalId: undefined, isErased: true } : occupant;
}

export const invitedIdsOf = (row: Model.Game): (string | null)[] | null => parseOrNull(row.invited);

function inviteeOf(id: string | null, known: Players): Participant | null {
  const player = id === null ? undefined : known.get(id);
  if (id === null || player === undefined) return null;
  const { name, ownerId } = player;
  const externalId = player.erasedAt ? undefined : (player.externalId ?? undefined);
  const kind = ownerId === null ? 'account' : 'guest';
  return { id, name, kind, program: player.program || undefined, ownerId, externalId };
}

export const gameOf = (row: GameRow, known: Players, position: Position): Game => ({
  id: row.id,
  type: row.type,
  options: JSON.parse(row.options) as unknown,
  visibility: row.visibility as Visibility,
  clock: parseOrNull<Clock>(row.clock),
  rated: row.rated,
  unratedReason: row.unratedReason,
  metadata: parseOrNull<Metadata>(row.metadata),
  wallet: row.wallet,
  hints: row.hints ?? !row.rated,
  takebacks: row.takebacks ?? false,
  practice: row.practice,
  seed: row.seed,
  players: Array.from({ length: row.seatCount ?? row.seats.length }, (_, seat) => {
    const found = row.seats.find((taken) => taken.seat === seat);
    return found ? occupantOf(found, known) : null;
  }),
  invited: invitedIdsOf(row)?.map((id) => inviteeOf(id, known)) ?? null,
  hostId: row.hostId,
  rematchOf: row.rematchOf,
  rematchId: row.rematchId,
  tournamentId: row.tournamentId,
  selfResigned: row.selfResigned ?? false,
  chatLines: row.chatLines,
  chatRemovals: row.chatRemovals ?? 0,
  version: row.version,
  position,
  createdAt: row.createdAt.getTime(),
  updatedAt: row.updatedAt.getTime(),
});
