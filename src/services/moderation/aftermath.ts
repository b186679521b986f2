// A ban or a renaming holds from its own commit. What it then does to the player's games is noted
// as unfinished in that commit, so that a crash leaves nothing half done.
import { banFinishedWrite } from '../../store/moderation/bans.js';
import { renamingFinishedWrite, type RenamingReads } from '../../store/moderation/renamings.js';
import { KeyedLock } from '../core/keyed-lock.js';
import type { SanctionNews } from './sanction-news.js';
import { renameSeats, type SeatRenamingNeeds } from './seat-renaming.js';
import { unseat, type UnseatingNeeds } from './unseating.js';

// Another node may seat the player before it hears. So the work is done once more after this long.
const NEWS_MS = 5_000;

const QUEUE_LIMITS = { perKey: 20, total: 200, tasks: 'acts waiting', key: 'for one player' };

const SWEEP_ADDRESS = '';

type Needs = UnseatingNeeds &
  SeatRenamingNeeds &
  Readonly<{ sanctionNews: SanctionNews; renamingReads: RenamingReads; now: () => number }>;

export class Aftermath {
  readonly #needs: Needs;
  readonly #lock: KeyedLock;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#lock = new KeyedLock(needs.cluster, QUEUE_LIMITS);
  }

  /** Runs `act` while no node does anything else to the player, and then all that follows from it. */
  follow(playerId: string, address: string, act: () => Promise<void>): Promise<void> {
    return this.#lock.run(`moderation ${playerId}`, async () => {
      await act();
      await this.#finish(playerId, address);
    });
  }

  async sweep(): Promise<void> {
    const { banReads, renamingReads } = this.#needs;
    const unfinished = [...(await banReads.unfinished()), ...(await renamingReads.unfinished())];
    for (const playerId of new Set(unfinished.map((one) => one.playerId)))
      await this.follow(playerId, SWEEP_ADDRESS, () => this.#needs.sanctionNews.learn(playerId));
  }

  async #finish(playerId: string, address: string): Promise<void> {
    const { banReads, renamingReads, cluster, writer, now } = this.#needs;
    const startedAt = now();
    const isKnownToAll = (at: number): boolean =>
      cluster.isCacheTrusted || Math.abs(startedAt - at) >= NEWS_MS;

    for (const { at } of await banReads.unfinished(playerId)) {
      await unseat(this.#needs, playerId, address);
      if (isKnownToAll(at)) await writer.write(banFinishedWrite(playerId));
    }
    for (const renaming of await renamingReads.unfinished(playerId)) {
      await renameSeats(this.#needs, renaming, address);
      if (isKnownToAll(renaming.at)) await writer.write(renamingFinishedWrite(playerId));
    }
  }
}
