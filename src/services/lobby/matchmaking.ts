import { hash } from 'node:crypto';
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import { isWaiting, type GameSettings, type Participant } from '../../domain/core/game.js';
import { isRefusal } from '../../domain/core/rules.js';
import { openSeat } from '../../domain/core/seating.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import { offerStatement, type LobbyReads, type OpenOffer } from '../../store/lobby/lobby.js';
import type { Caller } from '../core/caller.js';
import type { Decision, Games } from '../core/games.js';
import type { KeyedRequest } from '../core/idempotency.js';
import { KeyedLock } from '../core/keyed-lock.js';
import type { Monitor } from '../core/monitor.js';
import { unlessGone } from '../core/problem.js';
import type { Resources } from '../core/resources.js';
import { entryContextOf } from '../core/write-context.js';
import type { UserIds } from '../identity/user-ids.js';
import type { Presence } from '../presence/presence.js';
import type { Admission, Admissions, Admit, Admitted } from './admissions.js';
import { takeSeat } from './joining.js';
import { requireSeatable, requireSettings, type NewGames } from './new-games.js';
import { arrivalOf, type Named } from './participants.js';
import { provenIdOf, ticketHashOf, withdraw, withdrawDesertedGames } from './tickets.js';

/** Already checked against the type's schemas, which also put the options in one order. */
export type MatchOrder = Omit<GameSettings, 'visibility'> &
  Partial<Named> &
  Readonly<{ type: string; seats: number; ticket?: string; entropy?: string }>;

type Search = Readonly<{
  order: MatchOrder;
  terms: string;
  participant: Participant;
  ticketHash: string | null;
  admitTo: Admit;
}>;

type Attempt = Decision | (Decision & Admission);

/** The token of the seat that opens a game. An account needs none. */
const firstHolderFor = ({ kind }: Participant): number | null => (kind === 'guest' ? 0 : null);

const QUEUE_LIMITS = {
  perKey: 250,
  total: 1_000,
  tasks: 'callers waiting to be matched',
  key: 'on the same terms',
};

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  admissions: Admissions;
  newGames: NewGames;
  resources: Resources;
  userIds: UserIds;
  lobbyReads: LobbyReads;
  monitor: Monitor;
  presence: Presence;
  cluster: Cluster;
  now: () => number;
}>;

export class Matchmaking {
  readonly #needs: Needs;
  // One caller at a time for the same terms, or two who ask together would each open a game.
  readonly #queue: KeyedLock;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#queue = new KeyedLock(needs.cluster, QUEUE_LIMITS);
  }

  match(order: MatchOrder, caller: Caller, keyed: KeyedRequest | null): Promise<Admitted> {
    return this.#needs.admissions.admit({ caller, keyed }, (admit) =>
      this.#match(order, caller, admit),
    );
  }

  withdrawDeserted(): Promise<void> {
    return withdrawDesertedGames(this.#needs);
  }

  async #match(order: MatchOrder, caller: Caller, admitTo: Admit): Promise<Admission> {
    const { catalog, resources, userIds } = this.#needs;
    const { type, seats, options, clock, rated, wallet } = order;
    requireSettings(catalog.rulesOf(type), { ...order, visibility: 'public' }, seats);
    await resources.require(order);
    const participant = await arrivalOf(userIds, caller, order);
    requireSeatable(participant, [], order, 'name');
    // A back end's users are rated only among themselves, so they wait apart.
    const circle = rated && participant.ownerId !== null ? [participant.ownerId] : [];
    const terms = hash(
      'sha256',
      JSON.stringify([
        type,
        seats,
        options,
        clock,
        rated,
        ...(wallet ? ['wallet'] : []),
        ...circle,
      ]),
      'base64url',
    );
    const search = { order, terms, participant, ticketHash: ticketHashOf(order.ticket), admitTo };
    return this.#queue.run(
      `match ${terms}`,
      async () => (await this.#resume(search)) ?? (await this.#join(search)) ?? this.#open(search),
    );
  }

  /** The caller's own waiting game. One that they opened under another name is withdrawn. */
  async #resume({ terms, participant, ticketHash, admitTo }: Search): Promise<Admission | null> {
    if (ticketHash === null) return null;
    const { lobbyReads, games, presence } = this.#needs;
    for (const gameId of await lobbyReads.offersOf(terms, ticketHash, provenIdOf(participant))) {
      const deciding = games.change(gameId, (game): Attempt => {
        if (!isWaiting(game) || game.players[0]?.id !== participant.id)
          return withdraw(this.#needs, game);
        const change = unchanged(game);
        return { change, ...admitTo(change, firstHolderFor(participant)) };
      });
      const decided = await unlessGone(deciding);
      if (decided === null || !('memo' in decided)) continue;
      await presence.mark(decided.game, 0, true);
      return decided;
    }
    return null;
  }

  async #join(search: Search): Promise<Admission | null> {
    for (const offer of await this.#needs.lobbyReads.offers(search.terms, search.participant)) {
      const decided = await unlessGone(this.#tryOffer(offer, search));
      if (decided !== null && 'memo' in decided) return decided;
    }
    return null;
  }

  #tryOffer({ gameId, ticket }: OpenOffer, search: Search): Promise<Attempt> {
    const { catalog, games, presence, now } = this.#needs;
    const { order, participant, admitTo } = search;
    return games.change(gameId, (game): Attempt => {
      const rules = catalog.rulesToPlay(game);
      // Somebody may have joined it by its id meanwhile.
      if (rules === undefined || isRefusal(openSeat(game))) return { change: unchanged(game) };
      if (ticket !== null) {
        const goneForMs = presence.creatorGoneForMs(game);
        if (goneForMs === null) return { change: unchanged(game) };
        // Kept, it would have its holder come back to wait at one table and this caller at another.
        if (goneForMs >= 0) return withdraw(this.#needs, game);
      }
      const entryContext = entryContextOf(game, now(), order.entropy);
      return takeSeat(rules, game, participant, entryContext, admitTo);
    });
  }

  async #open({ order, terms, participant, ticketHash, admitTo }: Search): Promise<Admission> {
    const players = Array.from({ length: order.seats }, (_, seat) =>
      seat === 0 ? participant : null,
    );
    const change = this.#needs.newGames.draw({ ...order, visibility: 'public', players });
    const admission = admitTo(change, firstHolderFor(participant));
    const offer = offerStatement({ gameId: change.game.id, terms, ticket: ticketHash });
    await this.#needs.games.add({ change, also: [...admission.also, offer] });
    return admission;
  }
}
