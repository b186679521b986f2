import type { EnginePool } from '../bots/engine-pool.js';
import type { Catalog } from '../domain/catalog.js';
import type { Store } from '../store/store.js';
import type { Dictionaries } from './dictionaries.js';
import type { Games } from './games.js';
import type { Heartbeat } from './heartbeat.js';
import type { Idempotency } from './idempotency.js';
import type { Ledgers } from './ledgers.js';
import type { Monitor } from './monitor.js';
import type { GameTokens } from './tokens.js';

/** What the services share. */
export type Context = Readonly<{
  catalog: Catalog;
  store: Store;
  games: Games;
  heartbeat: Heartbeat;
  ledgers: Ledgers;
  idempotency: Idempotency;
  tokens: GameTokens;
  enginePool: EnginePool;
  dictionaries: Dictionaries;
  monitor: Monitor;
  now: () => number;
  hasRateLimits: boolean;
}>;
