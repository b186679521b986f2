import { hash } from 'node:crypto';
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import type { GameSettings, Participant } from '../../domain/core/game.js';
import { isRefusal } from '../../domain/core/rules.js';
import { openSeat } from '../../domain/core/seating.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import { offerStatement, type LobbyReads } from '../../store/lobby/lobby.js';
import type { Caller } from '../core/caller.js';
import type { Decision, Games } from '../core/games.js';
import type { KeyedRequest } from '../core/idempotency.js';
import { KeyedLock } from '../core/keyed-lock.js';
import type { Resources } from '../core/resources.js';
import { entryContextOf } from '../core/write-context.js';
import type { UserIds } from '../identity/user-ids.js';
import type { Admission, Admissions, Admit, Admitted } from './admissions.js';
import { takeSeat } from './joining.js';
import { requireSeatable, requireSettings, type NewGames } from './new-games.js';
import { arrivalOf, type Named } from './participants.js';

/** Already checked against the type's schemas, which also put the options in one order. */
export type MatchOrder = Omit<GameSettings, 'visibility'> &
  Partial<Named> &
  Readonly<{ type: string; seats: number; entropy?: string }>;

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
    return this.#queue.run(`match ${terms}`, () =>
      this.#joinOrOpen(order, terms, participant, admitTo),
    );
  }

  async #joinOrOpen(
    order: MatchOrder,
    terms: string,
    participant: Participant,
    admitTo: Admit,
  ): Promise<Admission> {
    const { catalog, lobbyReads, games, now } = this.#needs;
    for (const gameId of await lobbyReads.offers(terms, participant.id)) {
      const decided = await games.change(gameId, (game): Decision | (Decision & Admission) => {
        const rules = catalog.rulesToPlay(game);
        // Somebody may have joined it by its id meanwhile.
        return rules === undefined || isRefusal(openSeat(game))
          ? { change: unchanged(game) }
          : takeSeat(rules, game, participant, entryContextOf(game, now(), order.entropy), admitTo);
      });
      if ('memo' in decided) return decided;
    }
    return this.#open(order, terms, participant, admitTo);
  }

  async #open(
    order: MatchOrder,
    terms: string,
    participant: Participant,
    admitTo: Admit,
  ): Promise<Admission> {
    const players = Array.from({ length: order.seats }, (_, seat) =>
      seat === 0 ? participant : null,
    );
    const change = this.#needs.newGames.draw({ ...order, visibility: 'public', players });
    const admission = admitTo(change, participant.kind === 'guest' ? 0 : null);
    await this.#needs.games.add({
      change,
      also: [...admission.also, offerStatement({ gameId: change.game.id, terms })],
    });
    return admission;
  }
}
