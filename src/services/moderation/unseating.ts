// Takes a banned player out of every game that is not over. Each step can be repeated.
import type { Game } from '../../domain/core/game.js';
import { nameKey } from '../../domain/core/player.js';
import { seatsWhere } from '../../domain/core/rules.js';
import type { LobbyReads } from '../../store/lobby/lobby.js';
import type { BanReads } from '../../store/moderation/bans.js';
import type { NameKey, PlayerReads, StoredPlayer } from '../../store/standings/player-reads.js';
import type { Pacer } from '../core/pacer.js';
import type { Sanctions } from '../core/sanctions.js';
import type { DeletedAccounts, Leavers } from '../lobby/deleted-accounts.js';

const USERS_AT_ONCE = 200;

// Games that are left together share a commit.
const GAMES_AT_ONCE = 20;

export type UnseatingNeeds = Readonly<{
  sanctions: Sanctions;
  deletedAccounts: DeletedAccounts;
  banReads: BanReads;
  lobbyReads: LobbyReads;
  playerReads: PlayerReads;
  pacer: Pacer;
}>;

function bannedIn(sanctions: Sanctions, game: Game): Leavers {
  const isBanned = sanctions.isBanned.bind(sanctions);
  const seats = seatsWhere(game.players, (one) => one !== null && sanctions.isBannedIn(game, one));
  // Where both have to go, neither must win, and so it is left to the tournament's double forfeit.
  if (game.tournamentId !== null && seats.length === game.players.length)
    return { seats: [], keptSeat: -1, isHost: false };
  return {
    seats,
    keptSeat: game.invited?.findIndex((one) => one !== null && isBanned(one)) ?? -1,
    isHost: sanctions.hasBan(game.hostId),
  };
}

async function* gamesOf(
  { banReads, lobbyReads, playerReads, pacer }: UnseatingNeeds,
  playerId: string,
  address: string,
): AsyncGenerator<string[]> {
  yield await banReads.gamesAwaiting([playerId]);
  yield await lobbyReads.unfinishedOf(playerId);
  yield await banReads.unfinishedGamesOf(playerId);
  for (let after: NameKey | null = null; ;) {
    const from: NameKey | null = after;
    const users: StoredPlayer[] = await pacer.run(address, () =>
      playerReads.usersOf(playerId, '', from, USERS_AT_ONCE),
    );
    const last = users.at(-1);
    if (last === undefined) return;
    yield await banReads.gamesAwaiting(users.map(({ id }) => id));
    after = { nameKey: nameKey(last.name), id: last.id };
  }
}

export async function unseat(
  needs: UnseatingNeeds,
  playerId: string,
  address: string,
): Promise<void> {
  const leave = (gameId: string): Promise<void> =>
    needs.deletedAccounts.leave(gameId, (game) => bannedIn(needs.sanctions, game));
  for await (const gameIds of gamesOf(needs, playerId, address))
    for (let first = 0; first < gameIds.length; first += GAMES_AT_ONCE)
      await Promise.all(gameIds.slice(first, first + GAMES_AT_ONCE).map(leave));
}
