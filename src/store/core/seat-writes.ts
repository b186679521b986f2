// The statements that store who sits where.
import type { Change, Game, Occupant, Participant, Visibility } from '../../domain/core/game.js';
import { nameKey, type Player } from '../../domain/core/player.js';
import type * as Model from '../generated/client.js';
import { deleter, inserter, type Statement } from './statement.js';

const insertPlayer = inserter<Model.Player>('Player', { key: ['id'] });
// A write may have been decided before its user was erased, and must not bring their name back.
const IF_ERASED = { ifSet: 'erasedAt', column: 'kind' } as const;
const insertUser = inserter<Model.Player>('Player', { key: ['id'], fail: IF_ERASED });
const insertOrRenameUser = inserter<Model.Player>('Player', {
  key: ['id'],
  replace: ['name', 'nameKey', 'externalId', 'ownerId'],
  fail: IF_ERASED,
});
const insertSeat = inserter<Model.Seat>('Seat');
const insertDeparture = inserter<Model.Departure>('Departure');
const deleteSeat = deleter<Pick<Model.Seat, 'gameId' | 'seat'>>('Seat');

function inserterFor({ ownerId = null, externalId }: Partial<Participant>): typeof insertPlayer {
  if (ownerId === null) return insertPlayer;
  return externalId === undefined ? insertUser : insertOrRenameUser;
}

/** A back end's guest takes the name that it was last seated under; others keep their first. */
export const playerStatement = (
  { id, kind, name, program, ownerId = null, externalId }: Player & Partial<Participant>,
  createdAt: number,
  seenIn?: Visibility,
): Statement =>
  inserterFor({ ownerId, externalId })({
    id,
    kind,
    name,
    nameKey: nameKey(name),
    createdAt,
    avatar: null,
    ownerId,
    externalId: externalId ?? null,
    erasedAt: null,
    program: program ?? null,
    isAdmin: null,
    bannedAt: null,
    isPrivate: (seenIn === 'private' && kind === 'guest') || null,
  });

/** Changes nothing, but fails its commit if the player is a user who has been erased. */
export const unlessErasedWrite = (player: Participant, now: number): Statement[] =>
  player.ownerId === null ? [] : [playerStatement({ ...player, externalId: undefined }, now)];

// An account's name is kept in one row, so that deleting the account erases it everywhere.
const storedName = ({ kind, name }: Occupant): string => (kind === 'account' ? '' : name);

function arrival(
  { id: gameId, type, visibility, updatedAt }: Game,
  seat: number,
  player: Occupant,
): Statement[] {
  const { id: playerId, kind, joinedAt, holder, ownerId } = player;
  return [
    playerStatement(player, updatedAt, visibility),
    insertSeat({
      gameId,
      seat,
      playerId,
      kind,
      name: storedName(player),
      joinedAt,
      type,
      holder,
      ownerId,
    }),
  ];
}

function departure({ game, entries }: Change, seat: number, player: Occupant): Statement[] {
  const { id: playerId, kind, joinedAt } = player;
  const leftAt = entries.find((entry) => entry.seat === seat)?.number ?? game.version;
  return [
    deleteSeat({ gameId: game.id, seat }),
    insertDeparture({
      gameId: game.id,
      leftAt,
      seat,
      joinedAt,
      playerId,
      kind,
      name: storedName(player),
    }),
  ];
}

export function seatStatements(before: Game | null, change: Change): Statement[] {
  const { game } = change;
  if (game.players === before?.players) return [];
  return game.players.flatMap((player, seat) => {
    const former = before?.players[seat] ?? null;
    if (former === null) return player === null ? [] : arrival(game, seat, player);
    return player === null ? departure(change, seat, former) : [];
  });
}
