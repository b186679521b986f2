import { randomBytes, randomUUID } from 'node:crypto';
import type { Catalog } from '../domain/core/catalog.js';
import { KeptRowReads } from './accounts/kept-rows.js';
import { GameSearch } from './archive/game-search.js';
import { ReviewReads } from './archive/reviews.js';
import { BlockReads } from './blocks/blocks.js';
import { BotGameReads } from './bots/bot-games.js';
import { BotTurnReads } from './bots/bot-turns.js';
import { SignUpCodeReads } from './club/sign-up-codes.js';
import type { Cluster } from './cluster/cluster.js';
import type { CommitReport, Database, Writer } from './core/database.js';
import { GameReads, type OnFault } from './core/game-reads.js';
import { Receipts } from './core/receipts.js';
import { inserter } from './core/statement.js';
import { Uptime } from './core/uptime.js';
import { DiceCountReads } from './dice/dice-counts.js';
import { RollRowReads } from './dice/roll-rows.js';
import { RollReads } from './dice/rolls.js';
import { EventReads } from './events/events.js';
import type * as Model from './generated/client.js';
import { AccountReads } from './identity/accounts.js';
import { ApiKeyReads } from './identity/api-keys.js';
import { UserReads } from './identity/users.js';
import { InvitationReads } from './lobby/invitations.js';
import { LobbyReads } from './lobby/lobby.js';
import { AdminActReads } from './moderation/admin-acts.js';
import { BanReads } from './moderation/bans.js';
import { DossierReads } from './moderation/dossiers.js';
import { RenamingReads } from './moderation/renamings.js';
import { ReportReads } from './moderation/reports.js';
import { RemovalReads } from './moderation/removal-reads.js';
import { ChatReads } from './play/chat.js';
import { SpokenLineReads } from './play/chat-removal.js';
import { DeadlineReads } from './play/deadlines.js';
import { OldGameReads } from './retention/old-games.js';
import { openSqlite } from './sqlite/database.js';
import { FinishedGameReads } from './standings/finished-games.js';
import { LeaderboardReads } from './standings/leaderboard-reads.js';
import { PlayerReads } from './standings/player-reads.js';
import { RatingReads } from './standings/ratings.js';
import { UserRecordReads } from './standings/user-records.js';
import { AwaitedSeatReads } from './tournaments/awaited-seats.js';
import { TournamentLineReads } from './tournaments/lines.js';
import { PeopleReads } from './tournaments/people.js';
import { TournamentReads } from './tournaments/tournaments.js';
import { isPostgresUrl } from './url.js';
import { ErasureReads } from './users/erasure.js';
import { LedgerReads } from './wallets/ledger.js';
import { WebhookReads } from './webhooks/webhooks.js';

/** Each feature's reads, for the wiring to hand out by name. Its writes are functions in its folder. */
export type Store = Readonly<{
  /** The one way in, for the writes that the store's modules build. */
  writer: Writer;
  cluster: Cluster;
  upgradeCopy: Database['upgradeCopy'];
  uptime: Uptime;
  receipts: Receipts;
  /** Signs game tokens, and is hex. It lives in the database, so tokens outlast a restart or a restore. */
  tokenSecret: string;
  gameReads: GameReads;
  gameSearch: GameSearch;
  accountReads: AccountReads;
  adminActReads: AdminActReads;
  apiKeyReads: ApiKeyReads;
  awaitedSeatReads: AwaitedSeatReads;
  banReads: BanReads;
  blockReads: BlockReads;
  botGameReads: BotGameReads;
  botTurnReads: BotTurnReads;
  chatReads: ChatReads;
  deadlineReads: DeadlineReads;
  diceCountReads: DiceCountReads;
  dossierReads: DossierReads;
  erasureReads: ErasureReads;
  eventReads: EventReads;
  finishedGameReads: FinishedGameReads;
  invitationReads: InvitationReads;
  keptRowReads: KeptRowReads;
  leaderboardReads: LeaderboardReads;
  ledgerReads: LedgerReads;
  lobbyReads: LobbyReads;
  oldGameReads: OldGameReads;
  peopleReads: PeopleReads;
  playerReads: PlayerReads;
  ratingReads: RatingReads;
  renamingReads: RenamingReads;
  reportReads: ReportReads;
  removalReads: RemovalReads;
  reviewReads: ReviewReads;
  rollReads: RollReads;
  rollRowReads: RollRowReads;
  signUpCodeReads: SignUpCodeReads;
  spokenLineReads: SpokenLineReads;
  tournamentReads: TournamentReads;
  tournamentLineReads: TournamentLineReads;
  userReads: UserReads;
  userRecordReads: UserRecordReads;
  webhookReads: WebhookReads;
  /** Rejects if the database cannot be read, or has failed a write and still does. */
  ping: () => Promise<void>;
  close: () => Promise<void>;
}>;

type StoreOptions = Readonly<{
  databaseUrl: string;
  catalog: Catalog;
  now: () => number;
  onCommit: (report: CommitReport) => void;
  onFault: OnFault;
}>;

const TOKEN_SECRET = 'game-tokens';

const insertSecret = inserter<Model.Secret>('Secret', { key: ['name'] });

async function tokenSecretOf({ reader, writer }: Database): Promise<string> {
  const where = { name: TOKEN_SECRET };
  if ((await reader.secret.findUnique({ where })) === null)
    await writer.write([insertSecret({ ...where, value: randomBytes(32).toString('hex') })]);
  // Read again: of nodes that start together, only one stores its own.
  return (await reader.secret.findUniqueOrThrow({ where })).value;
}

async function assemble(
  database: Database,
  { catalog, now, onFault }: StoreOptions,
): Promise<Store> {
  const { reader, writer, cluster } = database;
  const uptime = new Uptime(reader, writer);
  await database.join((isAlone) => uptime.resume(now, isAlone));
  const tokenSecret = await tokenSecretOf(database);
  const receipts = new Receipts(reader, writer);
  return {
    writer,
    cluster,
    upgradeCopy: database.upgradeCopy,
    uptime,
    receipts,
    tokenSecret,
    gameReads: new GameReads(database, uptime, catalog, onFault),
    gameSearch: new GameSearch(reader),
    accountReads: new AccountReads(reader),
    adminActReads: new AdminActReads(reader),
    apiKeyReads: new ApiKeyReads(reader),
    awaitedSeatReads: new AwaitedSeatReads(reader),
    banReads: new BanReads(reader),
    blockReads: new BlockReads(reader),
    botGameReads: new BotGameReads(reader),
    botTurnReads: new BotTurnReads(reader),
    chatReads: new ChatReads(reader),
    deadlineReads: new DeadlineReads(reader, uptime),
    diceCountReads: new DiceCountReads(reader),
    dossierReads: new DossierReads(reader),
    erasureReads: new ErasureReads(reader),
    eventReads: new EventReads(reader),
    finishedGameReads: new FinishedGameReads(reader),
    invitationReads: new InvitationReads(reader),
    keptRowReads: new KeptRowReads(reader),
    leaderboardReads: new LeaderboardReads(reader),
    ledgerReads: new LedgerReads(reader),
    lobbyReads: new LobbyReads(reader),
    oldGameReads: new OldGameReads(reader),
    peopleReads: new PeopleReads(reader),
    playerReads: new PlayerReads(reader),
    ratingReads: new RatingReads(reader),
    renamingReads: new RenamingReads(reader),
    reportReads: new ReportReads(reader),
    removalReads: new RemovalReads(reader),
    reviewReads: new ReviewReads(reader),
    rollReads: new RollReads(reader),
    rollRowReads: new RollRowReads(database.bulkReader),
    signUpCodeReads: new SignUpCodeReads(reader),
    spokenLineReads: new SpokenLineReads(reader),
    tournamentReads: new TournamentReads(reader),
    tournamentLineReads: new TournamentLineReads(reader),
    userReads: new UserReads(reader),
    userRecordReads: new UserRecordReads(reader),
    webhookReads: new WebhookReads(reader),
    close: () => database.close(),
    async ping() {
      await cluster.ready();
      await reader.secret.findUniqueOrThrow({
        select: { name: true },
        where: { name: TOKEN_SECRET },
      });
      // A full disk can still be read. The probe's receipt expires like any other.
      if (writer.hasFailed)
        await receipts.save({ id: randomUUID(), bodyHash: '', answer: '', createdAt: 0 });
    },
  };
}

export async function openStore(options: StoreOptions): Promise<Store> {
  const { databaseUrl, onCommit } = options;
  // Imported on demand, so that a server on SQLite does not pay for the other driver.
  const database = isPostgresUrl(databaseUrl)
    ? await (await import('./postgres/database.js')).openPostgres(databaseUrl, onCommit)
    : openSqlite(databaseUrl, onCommit);
  try {
    return await assemble(database, options);
  } catch (error) {
    await database.close();
    throw database.openFailure(error);
  }
}
