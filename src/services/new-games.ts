import { randomBytes } from 'node:crypto';
import { rulesOf } from '../domain/catalog.js';
import { create, type Game, type Visibility } from '../domain/game.js';
import { guest, seatingObjection, type Player } from '../domain/player.js';
import { defaultStandpoint, viewGame, type GameView } from '../domain/view.js';
import { seatsHeld, type GameCaller } from './caller.js';
import { GameIds } from './game-ids.js';
import type { Games } from './games.js';
import type { Idempotency, KeyedRequest } from './idempotency.js';
import { invalidField } from './problem.js';
import type { GameTokens } from './tokens.js';

/** Already checked against the type's schemas. */
export type GameOrder = Readonly<{
  type: string;
  players: readonly (string | Readonly<{ name: string }>)[];
  options: unknown;
  visibility: Visibility;
  entropy?: string;
}>;

export type GameWithToken = GameView & Readonly<{ token: string }>;

const SEED_BYTES = 32;

function seat(orders: GameOrder['players']): Player[] {
  const players = orders.map((order) => guest(typeof order === 'string' ? order : order.name));
  players.forEach((player, index) => {
    const objection = seatingObjection(player, players.slice(0, index));
    if (objection !== null) throw invalidField(`players.${index}`, objection);
  });
  return players;
}

export class NewGames {
  readonly #games: Games;
  readonly #idempotency: Idempotency;
  readonly #tokens: GameTokens;
  readonly #now: () => number;
  readonly #ids = new GameIds();

  constructor(games: Games, idempotency: Idempotency, tokens: GameTokens, now: () => number) {
    this.#games = games;
    this.#idempotency = idempotency;
    this.#tokens = tokens;
    this.#now = now;
  }

  create(order: GameOrder, keyed: KeyedRequest | null): Promise<GameWithToken> {
    return this.#idempotency.once<Readonly<{ gameId: string }>, GameWithToken>(keyed, {
      attempt: async (receiptFor) => {
        const { id, createdAt } = this.#ids.next(this.#now());
        const { options, visibility } = order;
        const seed = randomBytes(SEED_BYTES).toString('hex');
        const change = create(
          rulesOf(order.type),
          { id, options, visibility, seed, players: seat(order.players) },
          { at: createdAt, entropy: order.entropy ?? null },
        );
        return this.#answer(await this.#games.add({ change, receipt: receiptFor({ gameId: id }) }));
      },
      replay: async ({ gameId }) =>
        this.#answer(await this.#games.at(await this.#games.get(gameId), 0)),
    });
  }

  #answer(game: Game): GameWithToken {
    const rules = rulesOf(game.type);
    const creator: GameCaller = { kind: 'game', gameId: game.id, joinedAt: 0 };
    const view = viewGame(rules, game, defaultStandpoint(rules, game, seatsHeld(game, creator)));
    return { ...view, token: this.#tokens.issue(creator) };
  }
}
