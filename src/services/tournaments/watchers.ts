import type { Cluster } from '../../store/cluster/cluster.js';
import type { Feed } from '../live/feed.js';
import { WatchesByKey, type Watch } from '../live/watch.js';
import { TOPIC } from './recorder.js';

type Needs = Readonly<{ feed: Feed; cluster: Cluster }>;

/** The long polls of tournaments. They count towards the limits on all streams and long polls. */
export class TournamentWatchers {
  readonly #needs: Needs;
  readonly #watches = new WatchesByKey<true>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(): void {
    this.#needs.cluster.events
      .on('news', (topic) => {
        if (topic.startsWith(TOPIC)) this.tell(topic.slice(TOPIC.length));
      })
      .on('rejoined', () => this.#watches.keys().forEach((id) => this.tell(id)));
  }

  watch(id: string, address: string): Watch<true> {
    return this.#watches.add(id, this.#needs.feed.newWatch(address));
  }

  /** The tournament may have new lines. */
  tell(id: string): void {
    this.#watches.forEach(id, (watch) => watch.tell(true));
  }
}
