import { z } from 'zod';
import { isWaiting, type Game } from '../../domain/core/game.js';
import type { Player, Session } from '../../domain/core/player.js';
import { isoTime } from '../../domain/core/view.js';
import {
  blockWrite,
  unblockWrite,
  type Block,
  type BlockReads,
} from '../../store/blocks/blocks.js';
import type { Writer } from '../../store/core/database.js';
import type { AccountReads } from '../../store/identity/accounts.js';
import type { InvitationReads } from '../../store/lobby/invitations.js';
import { isUuid } from '../core/game-ids.js';
import type { KeyedLock } from '../core/keyed-lock.js';
import { Cursors, type Page, type PageRequest } from '../core/paging.js';
import { invalidField, limitReached, Problem } from '../core/problem.js';
import { declineInvitation } from '../lobby/declining.js';

export type BlockView = Readonly<{ player: Player; createdAt: string }>;

const MAX_BLOCKS = 500;

const CURSORS = new Cursors('blocks', z.uuid());

const viewOf = ({ player, createdAt }: Block): BlockView => ({
  player,
  createdAt: isoTime(createdAt),
});

const noSuchAccount = (): Problem =>
  invalidField('playerId', 'No account has this id. A guest cannot be blocked, only reported.');

/** A tournament's game is the tournament's asking, not the opponent's. */
const isAskedBy = (game: Game, playerId: string): boolean =>
  isWaiting(game) &&
  game.tournamentId === null &&
  (game.rematchOf === null
    ? game.hostId === playerId
    : game.players.some((player) => player?.id === playerId));

type Needs = Parameters<typeof declineInvitation>[0] &
  Readonly<{
    accountReads: AccountReads;
    blockReads: BlockReads;
    invitationReads: InvitationReads;
    locks: KeyedLock;
    writer: Writer;
  }>;

/** An account's list of the accounts whose challenges and chat it does not want. */
export class Blocking {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async list({ player }: Session, page: PageRequest): Promise<Page<BlockView>> {
    const after = CURSORS.read(page) ?? '';
    const blocks = await this.#needs.blockReads.of(player.id);
    const found = blocks.filter((block) => block.player.id > after).map(viewOf);
    return CURSORS.page(found, page, (block) => block.player.id);
  }

  async block(session: Session, playerId: string): Promise<BlockView> {
    const { accountReads, blockReads, locks, writer, now } = this.#needs;
    const blockerId = session.player.id;
    if (playerId === blockerId) throw invalidField('playerId', 'You cannot block yourself.');
    if (!(await accountReads.exists(playerId))) throw noSuchAccount();
    const isTheirs = ({ player }: Block): boolean => player.id === playerId;
    // One at a time for an account, or many at once would all pass the limit.
    const block = await locks.run(`blocks ${blockerId}`, async () => {
      const blocks = await blockReads.of(blockerId);
      if (blocks.some(isTheirs)) return blocks.find(isTheirs);
      if (blocks.length >= MAX_BLOCKS)
        throw limitReached(`${MAX_BLOCKS} blocked accounts. Unblock one first`);
      await writer.write(blockWrite(blockerId, playerId, now()));
      return (await blockReads.of(blockerId)).find(isTheirs);
    });
    if (block === undefined) throw noSuchAccount();
    await this.#declineAllFrom(session, playerId);
    return viewOf(block);
  }

  async unblock({ player }: Session, playerId: string): Promise<void> {
    if (isUuid(playerId)) await this.#needs.writer.write(unblockWrite(player.id, playerId));
  }

  async #declineAllFrom(session: Session, playerId: string): Promise<void> {
    const { games, invitationReads } = this.#needs;
    const caller = { kind: 'account', session } as const;
    for (const gameId of await invitationReads.gamesAwaiting(session.player.id)) {
      try {
        if (isAskedBy(await games.get(gameId), playerId))
          await declineInvitation(this.#needs, { gameId, caller, keyed: null });
      } catch (error) {
        // The blocker has taken their seat already, or the game has stopped waiting meanwhile.
        if (!(error instanceof Problem) || error.facts.code === 'unavailable') throw error;
      }
    }
  }
}
