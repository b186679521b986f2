// The first commit hides a user everywhere. Small ones then clear their games, and the last says so.
// Each can be repeated, so an erasure that was cut short is finished by asking for it again.
import { nameKey, type Player } from '../../domain/core/player.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import type { Receipts } from '../../store/core/receipts.js';
import type { Statement, Write } from '../../store/core/statement.js';
import {
  beginErasureWrite,
  endErasureWrite,
  metadataErasureWrite,
  sittingErasureWrite,
  type ErasureReads,
  type Sitting,
  type User,
} from '../../store/users/erasure.js';
import { renamingNews } from '../cluster/relay.js';
import type { Games } from '../core/games.js';
import { KeyedLock } from '../core/keyed-lock.js';
import type { Pacer } from '../core/pacer.js';
import { problem } from '../core/problem.js';
import { RateLimiter, type RateLimits } from '../core/rate-limiter.js';
import type { UserIds } from '../identity/user-ids.js';
import type { DeletedAccounts } from '../lobby/deleted-accounts.js';
import type { ChatRemoval } from '../play/chat-removal.js';
import { refusalsWithout } from './kept-answers.js';

// Each erasure empties every node's cache of games.
const RATE = { max: 60, windowMs: 60_000, description: 'erasures a minute for each account' };

const QUEUE_LIMITS = { perKey: 20, total: 200, tasks: 'erasures waiting', key: 'for one account' };

type Needs = Readonly<{
  games: Games;
  userIds: UserIds;
  deletedAccounts: DeletedAccounts;
  chatRemoval: ChatRemoval;
  erasureReads: ErasureReads;
  receipts: Receipts;
  pacer: Pacer;
  writer: Writer;
  cluster: Cluster;
  rateLimits: RateLimits;
  now: () => number;
}>;

export class Erasure {
  readonly #needs: Needs;
  readonly #limiter: RateLimiter;
  // One at a time for an account, because two users' erasures may rewrite one game's metadata.
  readonly #queue: KeyedLock;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#limiter = new RateLimiter(RATE, needs.rateLimits);
    this.#queue = new KeyedLock(needs.cluster, QUEUE_LIMITS);
  }

  async eraseUser(ownerId: string, externalId: string, address: string): Promise<void> {
    const { userIds, erasureReads } = this.#needs;
    await this.#limiter.take(ownerId);
    await this.#queue.run(`erasure ${ownerId}`, async () => {
      const players = await erasureReads.players(await userIds.latest(ownerId, externalId));
      if (players.length === 0)
        throw problem('not-found', 'You have never seated a user with this external id.');
      // In turn, so that only the latest of a user's erasures can ever be unfinished.
      for (const { id, isWhollyErased } of players)
        if (!isWhollyErased) await this.#erase([{ id, ownerId, externalId }], address);
    });
  }

  /** For an account that is being deleted, after which nobody could erase its chat, users or metadata. */
  eraseAllOf(account: Player, address: string): Promise<void> {
    const ownerId = account.id;
    const { chatRemoval, erasureReads } = this.#needs;
    return this.#queue.run(`erasure ${ownerId}`, async () => {
      await chatRemoval.eraseAllBy(ownerId, address);
      await this.#rewordRefusalsOf(account, address);
      await this.#eraseMetadataOf(ownerId, address);
      for (;;) {
        const users = await erasureReads.someUsersOf(ownerId);
        if (users.length === 0) return;
        await this.#erase(users, address);
      }
    });
  }

  async #rewordRefusalsOf({ id, name }: Player, address: string): Promise<void> {
    const { erasureReads, receipts, pacer, writer } = this.#needs;
    for await (const sittings of erasureReads.sittingsOf(id)) {
      const writes = await pacer.run(address, () =>
        Promise.all(sittings.map(({ gameId }) => refusalsWithout(receipts, gameId, [name]))),
      );
      if (writes.some((write) => write.length > 0)) await writer.write(writes.flat());
    }
  }

  async #eraseMetadataOf(ownerId: string, address: string): Promise<void> {
    const { erasureReads, pacer, writer } = this.#needs;
    let tagged = await erasureReads.someTaggedBy(ownerId);
    if (tagged.length === 0) return;
    while (tagged.length > 0) {
      await writer.write(tagged.flatMap((game) => metadataErasureWrite(game, () => true)));
      tagged = await pacer.run(address, () => erasureReads.someTaggedBy(ownerId));
    }
    await this.#storeAndRefresh([]);
  }

  async #erase(users: readonly User[], address: string): Promise<void> {
    const { chatRemoval, deletedAccounts, now } = this.#needs;
    await this.#storeAndRefresh(users.flatMap((user) => beginErasureWrite(user, now())));
    for (const user of users) {
      await deletedAccounts.leaveAll(user.id);
      await chatRemoval.eraseAllBy(user.id, address);
      await this.#clearGamesOf(user, address);
    }
    await this.#storeAndRefresh(users.flatMap(endErasureWrite));
  }

  async #clearGamesOf(user: User, address: string): Promise<void> {
    const { erasureReads, pacer, writer } = this.#needs;
    // A user can have had another name in each game.
    const names = new Set<string>();
    for await (const sittings of erasureReads.sittingsOf(user.id))
      await pacer.run(address, async () => sittings.forEach(({ name }) => names.add(name)));
    for await (const sittings of erasureReads.sittingsOf(user.id)) {
      const write = await pacer.run(address, () => this.#clearingOf(user, sittings, [...names]));
      await writer.write(write);
    }
  }

  async #clearingOf(user: User, sittings: Sitting[], names: string[]): Promise<Write> {
    const { erasureReads, receipts } = this.#needs;
    const write: Statement[] = [];
    for (const sitting of sittings) {
      write.push(...sittingErasureWrite(user, sitting));
      write.push(...(await refusalsWithout(receipts, sitting.gameId, names)));
    }
    const nameKeys = new Set(names.map(nameKey));
    const isTheirs = (value: string): boolean =>
      value.trim().normalize('NFC') === user.externalId || nameKeys.has(nameKey(value.trim()));
    const gameIds = sittings.map(({ gameId }) => gameId);
    for (const game of await erasureReads.taggedAmong(user.ownerId, gameIds))
      write.push(...metadataErasureWrite(game, isTheirs));
    return write;
  }

  async #storeAndRefresh(write: Write): Promise<void> {
    const { games, userIds, cluster } = this.#needs;
    await userIds.eraseBy([...write, ...renamingNews(cluster)]);
    await games.refresh();
  }
}
