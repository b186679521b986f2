import { EventEmitter } from 'node:events';
import type { PlayerKind } from '../domain/player.js';
import type { GameView } from '../domain/view.js';
import type { GameCount } from '../store/game-reads.js';
import { openStore } from '../store/store.js';
import { Chore } from './chore.js';
import { listGames, type GameQuery } from './game-list.js';
import { GameWrites } from './game-writes.js';
import { Games } from './games.js';
import { History } from './history.js';
import { Idempotency } from './idempotency.js';
import { leaderboard, type LeaderboardRow } from './leaderboard.js';
import type { Monitor } from './monitor.js';
import { NewGames } from './new-games.js';
import type { Page, PageRequest } from './paging.js';
import { Play } from './play.js';
import { Players } from './players.js';
import { GameTokens } from './tokens.js';

export { isStoreFailure, StoreOpenError } from '../store/errors.js';

export type ServiceOptions = Readonly<{ databaseUrl: string; now?: () => number }>;

const SWEEP_EVERY_MS = 60_000;

/** Everything that people do, with no HTTP in it. */
export interface Services {
  readonly monitor: Monitor;
  readonly tokens: GameTokens;
  readonly newGames: NewGames;
  readonly play: Play;
  readonly history: History;
  readonly players: Players;
  listGames(query: GameQuery, page: PageRequest): Promise<Page<GameView>>;
  leaderboard(
    type: string,
    kind: PlayerKind | undefined,
    page: PageRequest,
  ): Promise<Page<LeaderboardRow>>;
  countGames(): Promise<GameCount[]>;
  /** Rejects if the store does not answer. */
  checkHealth(): Promise<void>;
  /** Finishes the writes in flight first. */
  close(): Promise<void>;
}

export async function openServices({
  databaseUrl,
  now = Date.now,
}: ServiceOptions): Promise<Services> {
  const monitor: Monitor = new EventEmitter();
  const store = await openStore(databaseUrl, (report) => monitor.emit('commit', report));
  const games = new Games(store);
  const tokens = new GameTokens(store.tokenSecret);
  const idempotency = new Idempotency(store.receipts, now);
  const sweeper = new Chore(() => idempotency.expireSome(), SWEEP_EVERY_MS, monitor);

  return {
    monitor,
    tokens,
    newGames: new NewGames(games, idempotency, tokens, now),
    play: new Play(new GameWrites(games, idempotency, now)),
    history: new History(games, store),
    players: new Players(store.players),
    listGames: (query, page) => listGames(store, monitor, query, page),
    leaderboard: (type, kind, page) => leaderboard(store.players, type, kind, page),
    countGames: () => store.games.counts(),
    checkHealth: () => store.ping(),
    async close() {
      await sweeper.stop();
      await games.idle();
      await store.close();
    },
  };
}
