import pRetry from 'p-retry';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Write } from '../../store/core/statement.js';
import type { BanReads } from '../../store/moderation/bans.js';
import type { RenamingReads } from '../../store/moderation/renamings.js';
import { UNTIL_READ } from '../cluster/relay.js';
import type { Sanction, Sanctions } from '../core/sanctions.js';

const TOPIC = 'sanction:';

type Needs = Readonly<{
  sanctions: Sanctions;
  banReads: BanReads;
  renamingReads: RenamingReads;
  cluster: Cluster;
}>;

/** Keeps this node's `Sanctions` as the store has them. */
export class SanctionNews {
  readonly #needs: Needs;
  /** Reads take turns, or an older one could overwrite a newer. */
  #reading: Promise<unknown> = Promise.resolve();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(): Promise<void> {
    this.#needs.cluster.events
      .on('news', (topic) => {
        if (topic.startsWith(TOPIC)) this.learnEventually(topic.slice(TOPIC.length));
      })
      .on('rejoined', () => this.learnEventually());
    return this.learn();
  }

  /** For the commit that bans, unbans or renames the player. */
  tell(playerId: string): Write {
    return this.#needs.cluster.tell(TOPIC + playerId);
  }

  /** Reads one player's sanction anew, or everybody's. */
  learn(playerId?: string): Promise<void> {
    const read = this.#reading.then(() => this.#read(playerId));
    this.#reading = read.catch(() => {});
    return read;
  }

  /** As `learn`, however long the store is away. */
  learnEventually(playerId?: string): void {
    pRetry(() => this.learn(playerId), UNTIL_READ).catch(() => {});
  }

  async #read(playerId?: string): Promise<void> {
    const { sanctions, banReads, renamingReads } = this.#needs;
    const found = new Map<string, Sanction>();
    for (const [id, givenName] of await renamingReads.guestNames(playerId))
      found.set(id, { isBanned: false, givenName });
    for (const id of await banReads.banned(playerId))
      found.set(id, { ...found.get(id), isBanned: true });
    if (playerId === undefined) sanctions.replaceAll(found);
    else sanctions.set(playerId, found.get(playerId));
  }
}
