import type { EnginePool } from '../../bots/engine-pool.js';
import type { Catalog } from '../../domain/core/catalog.js';
import type { Participant } from '../../domain/core/game.js';
import { MAX_LIVE_TOURNAMENTS } from '../../domain/tournaments/limits.js';
import { checkPlan } from '../../domain/tournaments/plan.js';
import { gameSettingsOf, type Settings } from '../../domain/tournaments/settings.js';
import type { Write } from '../../store/core/statement.js';
import type { AccountReads } from '../../store/identity/accounts.js';
import type { RatingReads } from '../../store/standings/ratings.js';
import {
  accountTieWrite,
  newTournamentWrite,
  type TournamentReads,
  type TournamentRecord,
} from '../../store/tournaments/tournaments.js';
import { accountIdOf, type Caller } from '../core/caller.js';
import { GameIds } from '../core/game-ids.js';
import type { Idempotency, KeyedRequest } from '../core/idempotency.js';
import type { KeyedLock } from '../core/keyed-lock.js';
import { invalidField, limitReached } from '../core/problem.js';
import type { Resources } from '../core/resources.js';
import type { Sanctions } from '../core/sanctions.js';
import type { GameTokens } from '../identity/tokens.js';
import type { UserIds } from '../identity/user-ids.js';
import type { Challenges } from '../lobby/challenges.js';
import type { NewGames } from '../lobby/new-games.js';
import { participantsFor, type SeatOrder } from '../lobby/participants.js';
import { ORGANISER_HOLDER, requirePlan } from './access.js';
import { entryOf, type Newcomer } from './entries.js';
import { requireBot, requireEnterable, requirePlayable, requireStartTime } from './entry-checks.js';
import type { Recorder } from './recorder.js';
import { LAPSE_MS } from './tournament.js';
import type { TournamentWrites } from './tournament-writes.js';
import type { CreatedTournament, TournamentOrder } from './views.js';

type Memo = Readonly<{ id: string }>;

type Creation = Readonly<{ order: TournamentOrder; caller: Caller; address: string }>;

type Needs = Readonly<{
  catalog: Catalog;
  tournamentWrites: TournamentWrites;
  recorder: Recorder;
  newGames: NewGames;
  challenges: Challenges;
  enginePool: EnginePool;
  resources: Resources;
  userIds: UserIds;
  tokens: GameTokens;
  idempotency: Idempotency;
  locks: KeyedLock;
  accountReads: AccountReads;
  ratingReads: RatingReads;
  tournamentReads: TournamentReads;
  hasRateLimits: boolean;
  sanctions: Sanctions;
  now: () => number;
}>;

export class NewTournaments {
  readonly #needs: Needs;
  readonly #ids = new GameIds();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async create(
    order: TournamentOrder,
    caller: Caller,
    keyed: KeyedRequest | null,
    address: string,
  ): Promise<CreatedTournament> {
    const { idempotency, tournamentWrites, tokens } = this.#needs;
    const key = idempotency.keyOf<Memo>(keyed);
    const { id } = await this.#create({ order, caller, address }, (memo) =>
      key.receipt(memo),
    ).catch((error: unknown) => key.recover(error));
    const bearer = { kind: 'tournament', tournamentId: id, holder: ORGANISER_HOLDER } as const;
    const view = await tournamentWrites.answer(id, caller, bearer);
    const invitation = view.visibility === 'private' ? tokens.invitationTo(id) : undefined;
    return { ...view, token: tokens.issue(bearer), invitation };
  }

  async #create(
    { order, caller, address }: Creation,
    receipt: (memo: Memo) => Write,
  ): Promise<Memo> {
    const { challenges, recorder, tokens, locks, now } = this.#needs;
    const settings = await this.#settingsOf(order);
    const newcomers = await this.#newcomersFor(caller, settings, order.entrants);
    const organiserId = accountIdOf(caller);
    const shareKey = tokens.shareKeyOf(address);
    const creatorKey = organiserId ?? shareKey;
    // One create at a time for a creator, or many at once would all pass the limit.
    return locks.run(`tournaments of ${creatorKey}`, async () => {
      await this.#requireRoom(creatorKey, organiserId);
      const invitees = newcomers.filter(({ status }) => status === 'invited');
      await challenges.count(
        caller,
        address,
        invitees.map(({ participant }) => participant.id),
      );
      const { id, createdAt } = this.#ids.next(now());
      const record: TournamentRecord = { ...settings, id, organiserId, shareKey, createdAt };
      const dueAt = settings.startsAt ?? createdAt + LAPSE_MS;
      const { lines, also = [] } = await entryOf(this.#needs, record, newcomers);
      await recorder.add(id, {
        lines,
        also: [
          ...newTournamentWrite(record, { creatorKey, dueAt }),
          ...accountTieWrite(id, organiserId === null ? [] : [organiserId]),
          ...also,
          ...receipt({ id }),
        ],
      });
      return { id };
    });
  }

  async #settingsOf({ entrants, ...order }: TournamentOrder): Promise<Settings> {
    const { catalog, newGames, resources, now } = this.#needs;
    const rules = catalog.rulesOf(order.type);
    const settings = {
      ...order,
      options: rules.withEnd?.(order.options) ?? order.options,
      rounds: order.rounds ?? null,
      startsAt: order.startsAt ?? null,
    };
    requirePlan(checkPlan(settings, entrants.length));
    requirePlayable(rules, settings);
    requireStartTime(settings, now());
    await resources.require(settings);
    // Rules that cannot set up a game fail now, while somebody is there to be told.
    newGames.draw({ ...gameSettingsOf(settings), players: [null, null] });
    return settings;
  }

  async #newcomersFor(
    caller: Caller,
    settings: Settings,
    orders: readonly SeatOrder[],
  ): Promise<Newcomer[]> {
    const { catalog, enginePool, userIds } = this.#needs;
    const given = await participantsFor(userIds, caller, orders);
    const participants: Participant[] = [];
    for (const [index, order] of orders.entries()) {
      const path = `entrants.${index}`;
      if (typeof order !== 'string' && 'bot' in order)
        requireBot(enginePool, catalog.rulesOf(settings.type), settings, order, `${path}.`);
      const participant = given[index] ?? (await this.#invitee(order, path));
      requireEnterable(participant, participants, settings, path);
      participants.push(participant);
    }
    return participants.map((participant, index) => ({
      participant,
      number: index + 1,
      holder: ORGANISER_HOLDER,
      status:
        given[index] === null && participant.id !== accountIdOf(caller) ? 'invited' : 'entered',
    }));
  }

  async #invitee(order: SeatOrder, path: string): Promise<Participant> {
    if (typeof order === 'string' || !('account' in order))
      throw invalidField(
        path,
        'A tournament has no open seats. Anybody can join it until it starts.',
      );
    const account = await this.#needs.accountReads.named(order.account);
    if (account !== null) return { ...account.player, ownerId: null };
    throw invalidField(`${path}.account`, `No account is called "${order.account}".`);
  }

  async #requireRoom(creatorKey: string, organiserId: string | null): Promise<void> {
    const { tournamentReads, hasRateLimits } = this.#needs;
    // With rate limits off, addresses are not held to shares: all callers may be behind one.
    if (organiserId === null && !hasRateLimits) return;
    if ((await tournamentReads.countLive(creatorKey)) < MAX_LIVE_TOURNAMENTS) return;
    const creator = organiserId === null ? 'address' : 'account';
    throw limitReached(
      `${MAX_LIVE_TOURNAMENTS} open or running tournaments for one ${creator}. Finish or cancel one`,
    );
  }
}
