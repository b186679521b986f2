// What every write to an existing game shares: the token, the version, the key and the answer.
import type { Catalog } from '../../domain/core/catalog.js';
import type { Change, Game, EntryContext } from '../../domain/core/game.js';
import { isRefusal, type Refusal, type Rules, type Seat } from '../../domain/core/rules.js';
import { timeOut } from '../../domain/core/turns.js';
import type { GameView } from '../../domain/core/view.js';
import { gameViewFor, requireSeat, requireToken, seatsHeld, type Caller } from './caller.js';
import type { Context } from '../context.js';
import type { Decision } from './games.js';
import type { KeyedRequest } from './idempotency.js';
import { Problem, problem, refusalProblem } from './problem.js';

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
export type WriteContext = Readonly<{
  rules: Rules;
  game: Game;
  caller: Caller;
  held: readonly Seat[];
  entryContext: EntryContext;
}>;

type Memo = Readonly<{ version: number; held: readonly Seat[]; viewSeat?: Seat }>;

export function accepted<Result extends object>(result: Result | Refusal): Result {
  if (isRefusal(result)) throw refusalProblem(result);
  return result;
}

/** Entries never go back in time, even if the machine's clock does. */
export const entryContextOf = (game: Game, now: number, entropy?: string): EntryContext => ({
  at: Math.max(now, game.updatedAt),
  clockTime: now,
  entropy: entropy ?? null,
});

export function requireVersion({ version }: Game, expected: number | undefined): void {
  if (expected === undefined || expected === version) return;
  throw problem(
    'stale-version',
    `The game is at version ${version}, not ${expected}. Fetch it, and decide again.`,
  );
}

export function requireRules(catalog: Catalog, game: Game): Rules {
  const rules = catalog.rulesToPlay(game);
  if (rules !== undefined) return rules;
  const lack = catalog.find(game.type) ? 'has newer or older rules for' : 'has no rules for';
  throw new Problem({
    code: 'forbidden',
    reason: 'rules-missing',
    detail: `This server ${lack} "${game.type}", so this game can be read but not played.`,
  });
}

/** For a write that needs the game's token. */
export function writeContextOf(
  { catalog, now }: Context,
  game: Game,
  request: WriteRequest,
): WriteContext {
  const { caller, viewSeat } = request;
  requireToken(game, caller);
  const held = seatsHeld(game, caller);
  // Checked before the commit, so that a write is never refused after it happened.
  if (viewSeat !== undefined) requireSeat(game, held, viewSeat);
  requireVersion(game, request.expectedVersion);
  return {
    rules: requireRules(catalog, game),
    game,
    caller,
    held,
    entryContext: entryContextOf(game, now(), request.entropy),
  };
}

/** Commits what `act` makes of the game, and answers with the caller's view of the result. */
export function writeTo(
  context: Context,
  request: WriteRequest,
  act: (write: WriteContext) => Change | Refusal,
): Promise<GameView> {
  const { catalog, games, idempotency } = context;
  const { gameId, caller } = request;
  return idempotency.once<Memo, GameView>(request.keyed, {
    async attempt(receiptFor) {
      const decide = (game: Game): Decision & Readonly<{ memo: Memo | null }> => {
        const write = writeContextOf(context, game, request);
        // A deadline that has passed comes first, however late its timer is.
        const overdue = timeOut(write.rules, game, { ...write.entryContext, entropy: null });
        if (overdue.entries.length > 0) return { change: overdue, memo: null };

        const change = accepted(act(write));
        const held = seatsHeld(change.game, caller);
        // The write may have given up the seat that it is to be seen from.
        const viewSeat = held.find((seat) => seat === request.viewSeat);
        const memo = { version: change.game.version, held, viewSeat };
        return { change, memo, also: receiptFor(memo) };
      };
      for (;;) {
        const { change, memo } = await games.change(gameId, decide);
        if (memo !== null) return gameViewFor(catalog, change.game, memo.held, memo.viewSeat);
      }
    },
    replay: async ({ version, held, viewSeat }) =>
      gameViewFor(catalog, await games.at(await games.get(gameId), version), held, viewSeat),
  });
}
