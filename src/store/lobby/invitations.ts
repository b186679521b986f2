// The seats that waiting games keep for somebody. Their rows go when the game stops waiting.
import { isWaiting, type Game } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import { isGone } from '../core/player-rows.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const invite = inserter<Model.Invitation>('Invitation');
const withdraw = deleter<Pick<Model.Invitation, 'gameId'>>('Invitation');

/** `challenger` is whose limit the invitations count towards. */
export const newInvitationWrite = ({ id, invited }: Game, challenger: string | null): Write =>
  invited?.flatMap((invitee, seat) =>
    invitee === null ? [] : invite({ gameId: id, seat, playerId: invitee.id, challenger }),
  ) ?? [];

export const endedInvitationWrite = ({ before, game }: GameChange): Write =>
  game.invited !== null && before !== null && isWaiting(before) && !isWaiting(game)
    ? [withdraw({ gameId: game.id })]
    : [];

export class InvitationReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** The player of each of the challenger's open challenges. */
  async challengedBy(challenger: string): Promise<string[]> {
    const rows = await this.#reader.invitation.findMany({
      select: { playerId: true },
      where: { challenger },
    });
    return rows.map(({ playerId }) => playerId);
  }

  async gamesAwaiting(playerId: string): Promise<string[]> {
    const rows = await this.#reader.invitation.findMany({
      select: { gameId: true },
      where: { playerId },
    });
    return rows.map(({ gameId }) => gameId);
  }

  /** Those of these players who are deleted accounts or erased users. */
  async deletedAmong(playerIds: readonly string[]): Promise<string[]> {
    if (playerIds.length === 0) return [];
    const rows = await this.#reader.player.findMany({
      select: { id: true, kind: true, erasedAt: true, account: { select: { playerId: true } } },
      where: { id: { in: [...playerIds] } },
    });
    return rows.filter(isGone).map(({ id }) => id);
  }
}
