// What every write to an existing game shares: the token, the version, the key and the answer.
import { rulesOf } from '../domain/catalog.js';
import type { Change, Game, Occasion } from '../domain/game.js';
import { isRefusal, type Refusal, type Rules, type Seat } from '../domain/rules.js';
import { viewGame, type GameView } from '../domain/view.js';
import { requireSeat, requireToken, seatsHeld, standpointOf, type Caller } from './caller.js';
import type { Games } from './games.js';
import type { Idempotency, KeyedRequest } from './idempotency.js';
import { problem, refusalProblem } from './problem.js';

export type WriteRequest = Readonly<{
  gameId: string;
  caller: Caller;
  keyed: KeyedRequest | null;
  /** The seat whose view the answer is. */
  viewSeat?: Seat;
  expectedVersion?: number;
  entropy?: string;
}>;

/** A game at the moment of a write, with the seats that its caller holds. */
export type Scene = Readonly<{
  rules: Rules;
  game: Game;
  held: readonly Seat[];
  occasion: Occasion;
}>;

type Memo = Readonly<{ version: number; held: readonly Seat[]; viewSeat?: Seat }>;

function answer(game: Game, held: readonly Seat[], viewSeat: Seat | undefined): GameView {
  const rules = rulesOf(game.type);
  return viewGame(rules, game, standpointOf(rules, game, held, viewSeat));
}

function requireVersion({ version }: Game, expected: number | undefined): void {
  if (expected === undefined || expected === version) return;
  throw problem(
    'stale-version',
    `The game is at version ${version}, not ${expected}. Fetch it, and decide again.`,
  );
}

export class GameWrites {
  readonly #games: Games;
  readonly #idempotency: Idempotency;
  readonly #now: () => number;

  constructor(games: Games, idempotency: Idempotency, now: () => number) {
    this.#games = games;
    this.#idempotency = idempotency;
    this.#now = now;
  }

  /** Commits what `act` makes of the game, and answers with the caller's view of the result. */
  write(request: WriteRequest, act: (scene: Scene) => Change | Refusal): Promise<GameView> {
    const { gameId, caller, viewSeat } = request;
    return this.#idempotency.once<Memo, GameView>(request.keyed, {
      attempt: async (receiptFor) => {
        const changed = await this.#games.change(gameId, (game) => {
          const change = act(this.#sceneOf(game, request));
          if (isRefusal(change)) throw refusalProblem(change);
          const memo = {
            version: change.game.version,
            held: seatsHeld(change.game, caller),
            viewSeat,
          };
          return { change, receipt: receiptFor(memo) };
        });
        return answer(changed, seatsHeld(changed, caller), viewSeat);
      },
      replay: async (memo) => {
        const game = await this.#games.at(await this.#games.get(gameId), memo.version);
        return answer(game, memo.held, memo.viewSeat);
      },
    });
  }

  #sceneOf(game: Game, { caller, viewSeat, expectedVersion, entropy }: WriteRequest): Scene {
    requireToken(game, caller);
    const held = seatsHeld(game, caller);
    // Checked before the commit, so that a write is never refused after it happened.
    if (viewSeat !== undefined) requireSeat(game, held, viewSeat);
    requireVersion(game, expectedVersion);
    const occasion = { at: Math.max(this.#now(), game.updatedAt), entropy: entropy ?? null };
    return { rules: rulesOf(game.type), game, held, occasion };
  }
}
