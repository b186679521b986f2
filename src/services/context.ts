import type { EnginePool } from '../bots/engine-pool.js';
import type { Catalog } from '../domain/core/catalog.js';
import type { Store } from '../store/store.js';
import type { Dictionaries } from './dictionaries/dictionaries.js';
import type { Games } from './core/games.js';
import type { Heartbeat } from './core/heartbeat.js';
import type { Idempotency } from './core/idempotency.js';
import type { Ledgers } from './wallets/ledgers.js';
import type { Monitor } from './core/monitor.js';
import type { GameTokens } from './identity/tokens.js';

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
