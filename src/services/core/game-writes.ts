import type { Catalog } from '../../domain/core/catalog.js';
import type { Change, Game } from '../../domain/core/game.js';
import type { Refusal } from '../../domain/core/rules.js';
import { timeOut } from '../../domain/core/turns.js';
import type { GameView } from '../../domain/core/view.js';
import type { Seat } from '../../domain/core/vocabulary.js';
import { gameViewFor, seatsHeld } from './caller.js';
import type { Decision, Games } from './games.js';
import type { Idempotency, IdempotencyKey } from './idempotency.js';
import type { Sanctions } from './sanctions.js';
import { accepted, writeContextOf, type WriteContext, type WriteRequest } from './write-context.js';

/** What a write does to a game. It is asked in the game's queue. */
type Act = (context: WriteContext) => Change | Refusal;

/** What it takes to give a write's answer again. Some stored receipts have no `first` entry. */
type Memo = Readonly<{ first?: number; version: number; held: readonly Seat[]; viewSeat?: Seat }>;

type WriteDecision = Decision &
  (Readonly<{ kind: 'timeout' }> | Readonly<{ kind: 'write'; memo: Memo }>);

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  idempotency: Idempotency;
  sanctions: Sanctions;
  now: () => number;
}>;

/** The way of every move, roll and quit: checked, decided in the game's queue, stored once, answered. */
export class GameWrites {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Commits what `act` makes of the game, and answers with the caller's view of the result. */
  async write(request: WriteRequest, act: Act): Promise<GameView> {
    const { catalog, games, idempotency } = this.#needs;
    const { caller } = request;
    const key = idempotency.keyOf<Memo>(request.keyed);
    const decide = (game: Game): WriteDecision => this.#decide(game, request, act, key);
    try {
      let decision = await games.change(request.gameId, decide);
      // A deadline that had passed was stored in the write's place, so the write is still to do.
      while (decision.kind === 'timeout') decision = await games.change(request.gameId, decide);
      const { change, memo } = decision;
      request.onWritten?.(memo.first ?? memo.version);
      return gameViewFor(catalog, change.game, {
        caller,
        held: memo.held,
        viewSeat: memo.viewSeat,
      });
    } catch (error) {
      const { first, version, held, viewSeat } = await key.recover(error);
      request.onWritten?.(first ?? version);
      const game = await games.at(await games.get(request.gameId), version);
      return gameViewFor(catalog, game, { caller, held, viewSeat });
    }
  }

  #decide(game: Game, request: WriteRequest, act: Act, key: IdempotencyKey<Memo>): WriteDecision {
    const context = writeContextOf(this.#needs, game, request);
    // A deadline that has passed comes first, however late its timer is.
    const overdue = timeOut(context.rules, game, { ...context.entryContext, entropy: null });
    if (overdue.entries.length > 0) return { kind: 'timeout', change: overdue };

    const change = accepted(act(context));
    const held = seatsHeld(change.game, request.caller);
    // The write may have given up the seat that it is to be seen from.
    const viewSeat = held.find((seat) => seat === (request.viewSeat ?? context.userSeat));
    const memo = { first: game.version + 1, version: change.game.version, held, viewSeat };
    return { kind: 'write', change, memo, also: key.receipt(memo) };
  }
}
