import { EventEmitter } from 'node:events';
import { EnginePool, type EnginePoolOptions } from '../bots/engine-pool.js';
import { Catalog } from '../domain/core/catalog.js';
import type { GameType } from '../domain/games/own/define-game.js';
import type { PlayerKind } from '../domain/core/player.js';
import type { Rules } from '../domain/core/rules.js';
import type { GameView } from '../domain/core/view.js';
import type { GameCount } from '../store/core/game-reads.js';
import { openStore } from '../store/store.js';
import { Accounts } from './accounts/accounts.js';
import type { Admitted } from './lobby/admissions.js';
import { startBackground } from './background.js';
import { BotGames } from './bots/bot-games.js';
import { Chat } from './play/chat.js';
import type { Context } from './context.js';
import { Dictionaries } from './dictionaries/dictionaries.js';
import { Feed } from './live/feed.js';
import { listGames, type GameQuery } from './archive/game-list.js';
import type { WriteRequest } from './core/game-writes.js';
import { Games } from './core/games.js';
import { Heartbeat, MAX_GAP_MS } from './core/heartbeat.js';
import { Hints } from './bots/hints.js';
import { History } from './archive/history.js';
import { Idempotency } from './core/idempotency.js';
import { Imports } from './archive/imports.js';
import { join } from './lobby/joining.js';
import { leaderboard, type LeaderboardRow } from './standings/leaderboard.js';
import { Ledgers } from './wallets/ledgers.js';
import { Matchmaking } from './lobby/matchmaking.js';
import type { Monitor } from './core/monitor.js';
import { NewGames } from './lobby/new-games.js';
import { Pacer } from './core/pacer.js';
import type { Page, PageRequest } from './core/paging.js';
import { Play } from './play/play.js';
import { Players } from './standings/players.js';
import { RateLimiter } from './core/rate-limiter.js';
import { Relay } from './cluster/relay.js';
import { rematch } from './lobby/rematch.js';
import { Reviews } from './archive/reviews.js';
import { Sessions } from './identity/sessions.js';
import { SignIn } from './identity/sign-in.js';
import type { Named } from './lobby/participants.js';
import { Streams } from './live/streams.js';
import { GameTokens } from './identity/tokens.js';
import { Visitors } from './core/visitors.js';
import { Wallets } from './wallets/wallets.js';

export { DefinitionError } from '../domain/games/own/faults.js';
export { isStoreFailure, StoreOpenError } from '../store/core/errors.js';

export type ServiceOptions = EnginePoolOptions &
  Readonly<{
    databaseUrl: string;
    /** Game types of one's own, beside the built-in ones. */
    games?: readonly GameType[];
    /** 0, the default here, turns every rate limit off. */
    rateLimitPerMinute?: number;
    /** The least time that a bot's turn takes. None by default here. */
    botDelayMs?: number;
    /** The folder of the operator's own word lists. */
    wordListsDir?: string;
    /** A clock other than the machine's. Its leaps forward are time that has passed, not a freeze. */
    now?: () => number;
  }>;

/** Everything that people do, with no HTTP in it. */
export interface Services {
  readonly catalog: Catalog;
  readonly monitor: Monitor;
  /** Counts each caller's requests. */
  readonly requests: RateLimiter;
  readonly visitors: Visitors;
  readonly tokens: GameTokens;
  readonly sessions: Sessions;
  readonly signIn: SignIn;
  readonly accounts: Accounts;
  readonly wallets: Wallets;
  readonly newGames: NewGames;
  readonly imports: Imports;
  readonly matchmaking: Matchmaking;
  readonly play: Play;
  readonly chat: Chat;
  readonly history: History;
  readonly hints: Hints;
  readonly reviews: Reviews;
  readonly enginePool: Pick<EnginePool, 'levelsFor' | 'waiting'>;
  readonly dictionaries: Dictionaries;
  readonly feed: Feed;
  readonly streams: Streams;
  readonly players: Players;
  join(request: WriteRequest, named: Partial<Named>): Promise<Admitted>;
  rematch(request: WriteRequest, address: string): Promise<Admitted>;
  listGames(query: GameQuery, page: PageRequest): Promise<Page<GameView>>;
  leaderboard(
    rules: Rules,
    kind: PlayerKind | undefined,
    page: PageRequest,
  ): Promise<Page<LeaderboardRow>>;
  countGames(): Promise<GameCount[]>;
  /** Rejects if the store does not answer. */
  checkHealth(): Promise<void>;
  /** Ends streams and stops clocks and bots, for when the server no longer takes connections. */
  windDown(): Promise<void>;
  /** Finishes the writes in flight first. */
  close(): Promise<void>;
}

export async function openServices(options: ServiceOptions): Promise<Services> {
  const { databaseUrl, rateLimitPerMinute = 0, botDelayMs = 0, now = Date.now } = options;
  const catalog = new Catalog(options.games);
  const monitor: Monitor = new EventEmitter();
  const store = await openStore(databaseUrl, now, (report) => monitor.emit('commit', report));
  const ledgers = new Ledgers(store);
  const heartbeat = new Heartbeat(store, now, options.now ? Infinity : MAX_GAP_MS);
  const games = new Games(store, heartbeat, ledgers, catalog);
  const tokens = new GameTokens(store.tokenSecret);
  const idempotency = new Idempotency(store.receipts, now);
  const context: Context = {
    catalog,
    store,
    games,
    heartbeat,
    ledgers,
    idempotency,
    tokens,
    enginePool: new EnginePool(options),
    dictionaries: new Dictionaries(options.wordListsDir),
    monitor,
    now,
    hasRateLimits: rateLimitPerMinute > 0,
  };

  const visitors = new Visitors();
  const feed = new Feed(context);
  new Relay(context, feed).listen();
  const sessions = new Sessions(context);
  const signIn = new SignIn(context, sessions);
  const wallets = new Wallets(context);
  const botGames = new BotGames(context);
  const newGames = new NewGames(context, botGames);
  const imports = new Imports(context, newGames, rateLimitPerMinute);
  const stopBackground = await startBackground(context, sessions, botGames, botDelayMs);

  let woundDown: Promise<void> | undefined;
  function windDown(): Promise<void> {
    feed.close();
    imports.close();
    return (woundDown ??= stopBackground());
  }

  return {
    catalog,
    monitor,
    requests: new RateLimiter(
      {
        max: rateLimitPerMinute,
        windowMs: 60_000,
        description: 'requests a minute',
        isPerNode: true,
      },
      context,
    ),
    visitors,
    tokens,
    sessions,
    signIn,
    accounts: new Accounts(context, sessions, signIn, wallets),
    wallets,
    newGames,
    imports,
    matchmaking: new Matchmaking(context, newGames),
    play: new Play(context),
    chat: new Chat(context, feed),
    history: new History(context),
    hints: new Hints(context),
    reviews: new Reviews(context),
    enginePool: context.enginePool,
    dictionaries: context.dictionaries,
    feed,
    streams: new Streams(context, feed, sessions, new Pacer(visitors)),
    players: new Players(context),
    join: (request, named) => join(context, request, named),
    rematch: (request, address) => rematch(context, newGames, botGames, request, address),
    listGames: (query, page) => listGames(context, query, page),
    leaderboard: (rules, kind, page) => leaderboard(store.leaderboards, rules, kind, page),
    countGames: () => store.games.counts(),
    checkHealth: () => store.ping(),
    windDown,
    async close() {
      await windDown();
      await games.idle();
      await context.dictionaries.close();
      await store.close();
    },
  };
}
