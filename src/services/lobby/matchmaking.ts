import { hash } from 'node:crypto';
import type { Participant, GameSettings } from '../../domain/core/game.js';
import { isRefusal } from '../../domain/core/rules.js';
import { openSeat } from '../../domain/core/seating.js';
import { offerStatement } from '../../store/lobby/lobby.js';
import { unchanged } from '../../domain/core/entries.js';
import { admit, type Admission, type Admit, type Admitted } from './admissions.js';
import type { Caller } from '../core/caller.js';
import type { Context } from '../context.js';
import { KeyedLock } from '../core/keyed-lock.js';
import { requireWords } from '../core/resources.js';
import { entryContextOf } from '../core/game-writes.js';
import type { Decision } from '../core/games.js';
import type { KeyedRequest } from '../core/idempotency.js';
import { takeSeat } from './joining.js';
import { requireSeatable, requireSettings, type NewGames } from './new-games.js';
import { arrivalOf, type Named } from './participants.js';

/** Already checked against the type's schemas, which also put the options in one order. */
export type MatchOrder = Omit<GameSettings, 'visibility'> &
  Partial<Named> &
  Readonly<{ type: string; seats: number; entropy?: string }>;

export class Matchmaking {
  readonly #context: Context;
  readonly #newGames: NewGames;
  // One caller at a time for the same terms, or two who ask together would each open a game.
  readonly #queue: KeyedLock;

  constructor(context: Context, newGames: NewGames) {
    this.#context = context;
    this.#newGames = newGames;
    this.#queue = new KeyedLock('match', context.store.peers, {
      perKey: 250,
      total: 1_000,
      tasks: 'callers waiting to be matched',
      key: 'on the same terms',
    });
  }

  match(order: MatchOrder, caller: Caller, keyed: KeyedRequest | null): Promise<Admitted> {
    const { type, seats, options, clock, rated, wallet } = order;
    return admit(this.#context, { caller, keyed }, async (admitTo) => {
      requireSettings(
        this.#context.catalog.rulesOf(type),
        { ...order, visibility: 'public' },
        seats,
      );
      await requireWords(this.#context, order);
      const participant = arrivalOf(this.#context.tokens, caller, order);
      requireSeatable(participant, [], order, 'name');
      const terms = hash(
        'sha256',
        JSON.stringify([type, seats, options, clock, rated, ...(wallet ? ['wallet'] : [])]),
        'base64url',
      );
      return this.#queue.run(
        terms,
        async () =>
          (await this.#joinOldest(order, terms, participant, admitTo)) ??
          this.#open(order, terms, participant, admitTo),
      );
    });
  }

  async #joinOldest(
    { entropy }: MatchOrder,
    terms: string,
    participant: Participant,
    admitTo: Admit,
  ): Promise<Admission | null> {
    const { catalog, store, games, now } = this.#context;
    for (const gameId of await store.lobby.offers(terms, participant.id)) {
      const decided = await games.change(gameId, (game): Decision | (Decision & Admission) => {
        const rules = catalog.rulesToPlay(game);
        // Somebody may have joined it by its id meanwhile.
        return rules === undefined || isRefusal(openSeat(game))
          ? { change: unchanged(game) }
          : takeSeat(rules, game, participant, entryContextOf(game, now(), entropy), admitTo);
      });
      if ('memo' in decided) return decided;
    }
    return null;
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
    const change = this.#newGames.draw({ ...order, visibility: 'public', players });
    const admission = admitTo(change, participant.kind === 'guest' ? 0 : null);
    await this.#context.games.add({
      change,
      also: [...admission.also, offerStatement({ gameId: change.game.id, terms })],
    });
    return admission;
  }
}
