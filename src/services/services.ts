import { EventEmitter } from 'node:events';
import { EnginePool, type EnginePoolOptions } from '../bots/engine-pool.js';
import { Catalog } from '../domain/core/catalog.js';
import type { Rules } from '../domain/core/rules.js';
import { catalogOf } from '../domain/games/catalog.js';
import type { GameView } from '../domain/core/view.js';
import type { GameType } from '../domain/core/define-game.js';
import { accountGameWrite, turnWrite } from '../store/archive/account-games.js';
import { tournamentGameWrite } from '../store/archive/tournament-games.js';
import { endedBotGameWrite } from '../store/bots/bot-games.js';
import { botTurnWrite } from '../store/bots/bot-turns.js';
import { windowsInMemory } from '../store/cluster/windows-in-memory.js';
import type { CommitReport } from '../store/core/database.js';
import type { GameCount } from '../store/core/game-reads.js';
import { rollWrite } from '../store/dice/rolls.js';
import { endedInvitationWrite } from '../store/lobby/invitations.js';
import { endedOfferWrite } from '../store/lobby/lobby.js';
import { deadlineWrite } from '../store/play/deadlines.js';
import { longGameWrite } from '../store/retention/long-games.js';
import { tallyWrite } from '../store/standings/tallies.js';
import { openStore, type Store } from '../store/store.js';
import { openingWrite } from '../store/wallets/ledger.js';
import { AccountExport } from './accounts/account-export.js';
import { Accounts } from './accounts/accounts.js';
import { DownloadSlots, type Download, type TableFormat } from './archive/downloads.js';
import { GameExports } from './archive/game-exports.js';
import { GameList, type ListRequest } from './archive/game-list.js';
import { History } from './archive/history.js';
import { Imports } from './archive/imports.js';
import { Reviews } from './archive/reviews.js';
import { BotGames } from './bots/bot-games.js';
import { BotTurns } from './bots/bot-turns.js';
import { Hints } from './bots/hints.js';
import { assembleClub, type ClubOptions, type ClubServices } from './club/club-services.js';
import { Relay } from './cluster/relay.js';
import { Commits, type CommitEffect } from './core/commits.js';
import { Games } from './core/games.js';
import { GameWrites } from './core/game-writes.js';
import { BEAT_EVERY_MS, Heartbeat, MAX_GAP_MS } from './core/heartbeat.js';
import { Idempotency } from './core/idempotency.js';
import { KeyedLock } from './core/keyed-lock.js';
import type { Monitor } from './core/monitor.js';
import { Pacer } from './core/pacer.js';
import { PeriodicJob } from './core/periodic-job.js';
import { RateLimiter } from './core/rate-limiter.js';
import { Resources } from './core/resources.js';
import { sanctionEffect, Sanctions } from './core/sanctions.js';
import { Scans } from './core/scans.js';
import { Visitors } from './core/visitors.js';
import type { WriteRequest } from './core/write-context.js';
import { DiceStats } from './dice/dice-stats.js';
import { exportRolls } from './dice/roll-export.js';
import { Rolls } from './dice/rolls.js';
import { Dictionaries } from './dictionaries/dictionaries.js';
import { EventFeed } from './events/event-feed.js';
import { eventEffect, EventLog } from './events/event-log.js';
import { GameListener, type GameListenerOptions } from './events/game-listener.js';
import { ApiKeys } from './identity/api-keys.js';
import { Sessions } from './identity/sessions.js';
import { SignIn } from './identity/sign-in.js';
import { GameTokens } from './identity/tokens.js';
import { UserIds } from './identity/user-ids.js';
import { Feed } from './live/feed.js';
import { Streams } from './live/streams.js';
import { Admissions, type Admitted } from './lobby/admissions.js';
import { Challenges } from './lobby/challenges.js';
import { declineInvitation } from './lobby/declining.js';
import { DeletedAccounts } from './lobby/deleted-accounts.js';
import { expireIdleGames } from './lobby/expiry.js';
import { join, type JoinOrder } from './lobby/joining.js';
import { Matchmaking } from './lobby/matchmaking.js';
import { NewGames } from './lobby/new-games.js';
import { rematch } from './lobby/rematch.js';
import { assembleModeration, type ModerationServices } from './moderation/moderation-services.js';
import { Chat } from './play/chat.js';
import { ChatReading } from './play/chat-reading.js';
import { ChatRemoval } from './play/chat-removal.js';
import { Clocks } from './play/clocks.js';
import { Play } from './play/play.js';
import { Presence } from './presence/presence.js';
import { Privacy } from './privacy/privacy.js';
import { keepDaysJobs } from './retention/keep-days.js';
import { Leaderboards } from './standings/leaderboards.js';
import { Players } from './standings/players.js';
import { ratingEffect } from './standings/ratings.js';
import { tournamentEffect } from './tournaments/recorder.js';
import { assembleTournaments, type TournamentServices } from './tournaments/tournament-services.js';
import { Erasure } from './users/erasure.js';
import { Ledgers, walletEffect } from './wallets/ledgers.js';
import { Wallets } from './wallets/wallets.js';
import { Attempts } from './webhooks/attempts.js';
import { Outbound, type OutboundOptions } from './webhooks/outbound.js';
import { Senders } from './webhooks/senders.js';
import { Webhooks } from './webhooks/webhooks.js';

export { DefinitionError } from '../domain/games/own/faults.js';
export { isStoreFailure, StoreOpenError } from '../store/core/errors.js';

export type ServiceOptions = EnginePoolOptions &
  ClubOptions &
  OutboundOptions &
  GameListenerOptions &
  Readonly<{
    databaseUrl: string;
    /** Game types of one's own, beside the built-in ones. */
    games?: readonly GameType[];
    /** In place of the built-in types, as a later release might have them. */
    builtInGames?: readonly Rules[];
    /** 0, the default here, turns every rate limit off. */
    rateLimitPerMinute?: number;
    /** The least time that a bot's turn takes. None by default here. */
    botDelayMs?: number;
    /** The folder of the operator's own word lists. */
    wordListsDir?: string;
    /** Games are pruned so many days after their end. By default all are kept. */
    keepDays?: number;
    /** How long after the start what has lapsed is first cleared away. At once by default here. */
    firstCleanUpAfterMs?: number;
    /** A clock other than the machine's. Its leaps forward are time that has passed, not a freeze. */
    now?: () => number;
  }>;

/** Everything that people do, with no HTTP in it. */
export interface Services extends ClubServices, TournamentServices, ModerationServices {
  readonly catalog: Catalog;
  readonly monitor: Monitor;
  /** The file that has the database as it was, if this start migrated it. */
  readonly upgradeCopy?: string;
  /** Counts each caller's requests. */
  readonly requests: RateLimiter;
  readonly visitors: Visitors;
  readonly tokens: GameTokens;
  readonly sessions: Sessions;
  readonly signIn: Pick<SignIn, 'signIn'>;
  readonly apiKeys: ApiKeys;
  readonly eventFeed: EventFeed;
  readonly webhooks: Webhooks;
  readonly accounts: Accounts;
  readonly accountExport: AccountExport;
  readonly erasure: Erasure;
  readonly games: Pick<Games, 'get'>;
  readonly idempotency: Pick<Idempotency, 'wasUsed'>;
  readonly privacy: Privacy;
  readonly wallets: Wallets;
  readonly newGames: NewGames;
  readonly imports: Imports;
  readonly matchmaking: Matchmaking;
  readonly play: Play;
  readonly rolls: Rolls;
  readonly diceStats: DiceStats;
  readonly chat: Chat;
  readonly chatReading: ChatReading;
  readonly presence: Presence;
  readonly history: History;
  readonly gameList: GameList;
  readonly gameExports: GameExports;
  readonly downloadSlots: DownloadSlots;
  readonly hints: Hints;
  readonly reviews: Reviews;
  readonly enginePool: Pick<EnginePool, 'levelsFor' | 'waiting'>;
  readonly dictionaries: Dictionaries;
  readonly feed: Feed;
  readonly streams: Streams;
  readonly players: Players;
  readonly leaderboards: Leaderboards;
  join(request: WriteRequest, order: JoinOrder): Promise<Admitted>;
  decline(request: WriteRequest): Promise<GameView>;
  rematch(request: WriteRequest, address: string): Promise<Admitted>;
  exportRolls(request: ListRequest, format: TableFormat): Promise<Download>;
  countGames(): Promise<GameCount[]>;
  /** The clock that deadlines go by. */
  now: () => number;
  /** Rejects if the store does not answer. */
  checkHealth(): Promise<void>;
  /** Ends streams and stops clocks and bots, for when the server no longer takes connections. */
  windDown(): Promise<void>;
  /** Finishes the writes in flight first. */
  close(): Promise<void>;
}

const SWEEP_EVERY_MS = 60_000;

/** What the features add to each commit of a game. The core knows them only from this list. */
const commitEffects = (
  store: Store,
  ledgers: Ledgers,
  sanctions: Sanctions,
  now: () => number,
): CommitEffect[] => [
  sanctionEffect(sanctions),
  { write: (change) => deadlineWrite(change, store.uptime) },
  { write: endedOfferWrite },
  { write: endedInvitationWrite },
  { write: botTurnWrite },
  { write: endedBotGameWrite },
  { write: rollWrite },
  { write: tallyWrite },
  { write: longGameWrite },
  { write: accountGameWrite },
  { write: tournamentGameWrite },
  { write: turnWrite },
  eventEffect(store.cluster),
  tournamentEffect({ ...store, now }),
  ratingEffect(store.ratingReads),
  walletEffect(ledgers),
];

/** Each part names what it needs in its own type `Needs`, and can see nothing else of what it is given. */
export async function openServices(options: ServiceOptions): Promise<Services> {
  const { databaseUrl, rateLimitPerMinute = 0, botDelayMs = 0, now = Date.now } = options;
  const catalog = catalogOf(options.games, options.builtInGames);
  const enginePool = new EnginePool(options);
  const closePool = async (error: unknown): Promise<never> => {
    await enginePool.close();
    throw error;
  };
  await enginePool.requireModules(catalog.types).catch(closePool);
  const monitor: Monitor = new EventEmitter();
  const onCommit = (report: CommitReport): void => void monitor.emit('commit', report);
  const onFault = (error: unknown, gameId: string): void =>
    void monitor.emit('fault', error, gameId);
  const store = await openStore({ databaseUrl, catalog, now, onCommit, onFault }).catch(closePool);
  const { cluster, uptime } = store;

  const hasRateLimits = rateLimitPerMinute > 0;
  const rateLimits = { isOn: hasRateLimits, newWindows: cluster.rateWindows, now };
  const locks = new KeyedLock(cluster);
  const sanctions = new Sanctions();
  const base = { ...store, sanctions, catalog, monitor, now, hasRateLimits, rateLimits, locks };

  const ledgers = new Ledgers(store.ledgerReads);
  const dictionaries = new Dictionaries(options.wordListsDir);
  const heartbeat = new Heartbeat({ ...base, maxGapMs: options.now ? Infinity : MAX_GAP_MS });
  const commits = new Commits({ ...base, effects: commitEffects(store, ledgers, sanctions, now) });
  const games = new Games({ ...base, commits, heartbeat });
  const idempotency = new Idempotency(store.receipts, now);
  const resources = new Resources(catalog, { dictionary: dictionaries });
  const core = { ...base, games, idempotency, resources };
  const gameWrites = new GameWrites(core);

  const visitors = new Visitors();
  const tokens = new GameTokens(store.tokenSecret);
  const userIds = new UserIds({ ...core, tokens });
  const sessions = new Sessions(core);
  const signIn = new SignIn({ ...core, sessions, newAccountEffects: [openingWrite] });
  const wallets = new Wallets({ ...core, ledgers });
  const feed = new Feed(core);
  const presence = new Presence(core);
  const pacer = new Pacer(visitors);
  const scans = new Scans({ ...core, pacer });
  const eventLog = new EventLog(core);
  const eventFeed = new EventFeed({ ...core, eventLog, feed, pacer, sessions });
  const gameListener = new GameListener(core, options);
  const outbound = new Outbound(options);
  const attempts = new Attempts({ ...core, outbound });
  const senders = new Senders({ ...core, attempts, eventLog, outbound });
  const clocks = new Clocks({ ...core, heartbeat });
  const botGames = new BotGames({ ...core, tokens });
  const botTurns = new BotTurns({ ...core, botGames, enginePool, botDelayMs });
  const deletedAccounts = new DeletedAccounts(core);
  const chatRemoval = new ChatRemoval({ ...core, pacer });
  const erasure = new Erasure({ ...core, userIds, deletedAccounts, chatRemoval, pacer });
  const accounts = new Accounts({ ...core, sessions, signIn, wallets, deletedAccounts, erasure });
  const admissions = new Admissions({ ...core, tokens, deletedAccounts });
  const challenges = new Challenges({ ...core, tokens });
  const newGames = new NewGames({ ...core, admissions, botGames, challenges, enginePool, userIds });
  const lobby = { ...core, admissions, botGames, newGames, presence, userIds };
  const matchmaking = new Matchmaking(lobby);
  const imports = new Imports({ ...core, newGames, requestsPerMinute: rateLimitPerMinute });
  const history = new History(core);
  const gameList = new GameList({ ...core, userIds, visitors });
  const tournaments = assembleTournaments({
    ...lobby,
    challenges,
    enginePool,
    eventLog,
    feed,
    heartbeat,
    history,
    pacer,
    tokens,
    requestsPerMinute: rateLimitPerMinute,
  });
  const privacy = new Privacy({ games, tokens, tournamentCache: tournaments.tournamentCache });
  const moderation = assembleModeration({
    ...lobby,
    ...tournaments.services,
    chatRemoval,
    deletedAccounts,
    pacer,
    sessions,
    signIn,
    tokens,
  });

  const cleanUps = [
    () => matchmaking.withdrawDeserted(),
    () => idempotency.expireSome(),
    () => eventLog.expireSome(),
    () => sessions.deleteExpired(),
    () => cluster.rateWindows().deleteEnded(now()),
  ];
  const jobs = [
    ...tournaments.jobs,
    ...moderation.jobs,
    ...keepDaysJobs(core, options.keepDays),
    new PeriodicJob(() => clocks.beat(), BEAT_EVERY_MS),
    new PeriodicJob(() => clocks.armNext(), SWEEP_EVERY_MS),
    new PeriodicJob(() => clocks.takeOver(), cluster.takeOverEveryMs),
    new PeriodicJob(() => botTurns.resume(), SWEEP_EVERY_MS),
    new PeriodicJob(() => botTurns.takeOver(), cluster.takeOverEveryMs),
    new PeriodicJob(() => senders.sweep(), SWEEP_EVERY_MS),
    // At once, or after days of downtime somebody could be matched into a game that has lapsed.
    new PeriodicJob(() => expireIdleGames(core), SWEEP_EVERY_MS),
    ...cleanUps.map((step) => new PeriodicJob(step, SWEEP_EVERY_MS, options.firstCleanUpAfterMs)),
  ];

  gameListener.start();
  await moderation.start();
  uptime.onShift(() => void games.refresh());
  sessions.start();
  userIds.start();
  feed.start();
  presence.start();
  eventFeed.start();
  senders.start();
  new Relay({ ...core, watchers: feed }).start();
  botTurns.start();
  tournaments.start();
  await clocks.start();
  for (const job of jobs) job.start(monitor);

  let woundDown: Promise<unknown> | undefined;
  async function windDown(): Promise<void> {
    feed.close();
    imports.close();
    scans.close();
    woundDown ??= Promise.all([
      ...[clocks, botTurns, senders, tournaments, ...jobs].map((running) => running.stop()),
      enginePool.close(),
    ]);
    await woundDown;
  }

  return {
    ...assembleClub({ ...core, signIn }, options),
    ...tournaments.services,
    ...moderation.services,
    catalog,
    monitor,
    upgradeCopy: store.upgradeCopy,
    visitors,
    // Requests are too many to ask the database about each, so every node counts its own.
    requests: new RateLimiter(
      { max: rateLimitPerMinute, windowMs: 60_000, description: 'requests a minute' },
      { ...rateLimits, newWindows: windowsInMemory },
    ),
    tokens,
    sessions,
    signIn,
    apiKeys: new ApiKeys({ ...core, sessions }),
    eventFeed,
    webhooks: new Webhooks({ ...core, attempts, eventLog, outbound, senders }),
    accounts,
    accountExport: new AccountExport({
      ...core,
      ...tournaments.services,
      accounts,
      gameList,
      history,
      pacer,
    }),
    erasure,
    games,
    idempotency,
    privacy,
    wallets,
    newGames,
    imports,
    matchmaking,
    play: new Play({ ...core, gameWrites }),
    rolls: new Rolls({ ...core, gameWrites }),
    diceStats: new DiceStats({ ...core, scans }),
    chat: new Chat({ ...core, chatRemoval }),
    chatReading: new ChatReading({ ...core, feed }),
    presence,
    history,
    gameList,
    gameExports: new GameExports({ catalog, gameList, history }),
    downloadSlots: new DownloadSlots(),
    hints: new Hints({ ...core, enginePool, tokens }),
    reviews: new Reviews({ ...core, enginePool, tokens }),
    enginePool,
    dictionaries,
    feed,
    streams: new Streams({ ...core, feed, sessions, pacer, privacy }),
    leaderboards: new Leaderboards({ ...core, scans }),
    players: new Players({ ...core, scans, userIds }),
    join: (request, order) => join(lobby, request, order),
    decline: (request) => declineInvitation(lobby, request),
    rematch: (request, address) => rematch(lobby, request, address),
    exportRolls: (request, format) => exportRolls({ ...store, gameList }, request, format),
    countGames: () => store.gameReads.counts(),
    now,
    checkHealth: store.ping,
    windDown,
    async close() {
      await windDown();
      await games.idle();
      await gameListener.idle();
      await dictionaries.close();
      await store.close();
    },
  };
}
