import type { EventEmitter } from 'node:events';
import type { Write } from '../core/statement.js';

/** What a rate limit has counted, until it starts afresh. */
export type RateWindow = Readonly<{ count: number; endsAt: number }>;

export interface RateWindows {
  /**
   * Counts `amount` in the key's window, which begins now if none is open. One that ends more than
   * two windows from now is from before the clock was set back, and is over too.
   */
  add(key: string, amount: number, now: number, windowMs: number): Promise<RateWindow>;
  takeBack(key: string, window: RateWindow): Promise<void>;
  deleteEnded(now: number): Promise<void>;
}

/** `news` is what another node told. After `rejoined`, any news may have been missed. */
export type ClusterEvents = EventEmitter<{ news: [topic: string]; rejoined: [] }>;

/** A key that one node holds. It is lost when that node dies or is cut off. */
export type Claim = Readonly<{ isHeld: () => boolean; release: () => void }>;

/** The servers that use one database. On SQLite there is just one. */
export interface Cluster {
  readonly events: ClusterEvents;
  /** Whether what this node has cached can change only through this node. */
  readonly isCacheTrusted: boolean;
  /** How often to look for deadlines and bots' turns that have been left open. */
  readonly takeOverEveryMs: number;
  /** Counts for one limit. In memory each has its own, so that none can push out another's. */
  rateWindows: () => RateWindows;
  /** Resolves once this node hears the others, and agrees with them on the clocks. */
  ready(): Promise<void>;
  /** Whether no other node is up. */
  isAlone(): Promise<boolean>;
  /** Tells the others of `topic` when it commits. A topic is a short word or an id. */
  tell(topic: string): Write;
  /** Tells the others of `topic` at once, outside any commit and without waiting for a disk. */
  announce(topic: string): Promise<void>;
  /** Runs `task` while no other node runs one for `key`. A node keeps order among its own. */
  exclusively<Result>(key: string, task: () => Promise<Result>): Promise<Result>;
  /** Null, at once, if another node holds `key`. A node keeps order among its own. */
  claim(key: string): Promise<Claim | null>;
}
