import type { Game, Occupant, Participant } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import { nameKey } from '../../domain/core/player.js';
import type { Seat } from '../../domain/core/vocabulary.js';
import type { CommitEffect } from './commits.js';
import { Problem } from './problem.js';

/** `givenName` is what an admin has called a guest, whose id follows from the name they first had. */
export type Sanction = Readonly<{ isBanned: boolean; givenName?: string }>;

export const banned = (detail: string): Problem =>
  new Problem({ code: 'forbidden', reason: 'banned', detail });

const bannedPlayer = (name: string): Problem => banned(`${name} is banned from this server.`);

/** Who may not play. It is in memory, so that asking costs a game no read. */
export class Sanctions {
  #byPlayer = new Map<string, Sanction>();

  get isEmpty(): boolean {
    return this.#byPlayer.size === 0;
  }

  set(playerId: string, sanction: Sanction | undefined): void {
    if (sanction === undefined) this.#byPlayer.delete(playerId);
    else this.#byPlayer.set(playerId, sanction);
  }

  replaceAll(byPlayer: Map<string, Sanction>): void {
    this.#byPlayer = byPlayer;
  }

  hasBan(playerId: string | null): boolean {
    return playerId !== null && this.#byPlayer.get(playerId)?.isBanned === true;
  }

  /** A back end's ban covers its users. */
  isBanned({ id, ownerId }: Pick<Participant, 'id' | 'ownerId'>): boolean {
    return this.hasBan(id) || this.hasBan(ownerId);
  }

  /** Also true of the guests whom a banned account plays with the token of a game that it created. */
  isBannedIn({ hostId, rematchOf }: Game, occupant: Occupant): boolean {
    const isCreators = occupant.kind === 'guest' && occupant.holder === 0 && rematchOf === null;
    return this.isBanned(occupant) || (isCreators && this.hasBan(hostId));
  }

  /** Why the participant can have no seat, and no place in a tournament. */
  refusalOf(participant: Participant): Problem | null {
    const { id, name } = participant;
    if (this.isBanned(participant)) return bannedPlayer(name);
    const givenName = this.#byPlayer.get(id)?.givenName;
    if (givenName === undefined || nameKey(givenName) === nameKey(name)) return null;
    const detail = 'An admin has retired this name. Choose another.';
    return new Problem({ code: 'forbidden', reason: 'name-retired', detail });
  }

  requireSeatable(participant: Participant): void {
    const refusal = this.refusalOf(participant);
    if (refusal !== null) throw refusal;
  }

  /** Those of the `held` seats that can be written for. It refuses a caller who has only others. */
  usableSeats(game: Game, held: Seat[]): Seat[] {
    if (this.isEmpty) return held;
    const barred = held.flatMap((seat) => {
      const player = game.players[seat];
      return player && this.isBannedIn(game, player) ? { seat, name: player.name } : [];
    });
    if (barred[0] !== undefined && barred.length === held.length)
      throw bannedPlayer(barred[0].name);
    return held.filter((seat) => !barred.some((one) => one.seat === seat));
  }
}

const arrivalsIn = ({ before, game }: GameChange): Participant[] =>
  [
    ...game.players.filter((_player, seat) => (before?.players[seat] ?? null) === null),
    ...((before === null && game.invited) || []),
  ].filter((player) => player !== null);

/** Every way into a seat ends in a commit, so that is where one is refused. */
export const sanctionEffect = (sanctions: Sanctions): CommitEffect => ({
  write(change) {
    if (!sanctions.isEmpty)
      for (const arrival of arrivalsIn(change)) sanctions.requireSeatable(arrival);
    return [];
  },
});
