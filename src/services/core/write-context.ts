// What is checked and known before any write to an existing game: the token, the version and the rules.
import type { Catalog } from '../../domain/core/catalog.js';
import type { EntryContext, Game } from '../../domain/core/game.js';
import { isRefusal, type Refusal, type Rules } from '../../domain/core/rules.js';
import { defaultPerspective, type Perspective } from '../../domain/core/view.js';
import type { Seat } from '../../domain/core/vocabulary.js';
import { holdsNoSeat, requireSeat, requireToken, seatsHeld, type Caller } from './caller.js';
import type { KeyedRequest } from './idempotency.js';
import { seatOfUser, type NamedUser } from './named-user.js';
import { Problem, problem, refusalProblem } from './problem.js';
import type { Sanctions } from './sanctions.js';

export type WriteRequest = Readonly<{
  gameId: string;
  caller: Caller;
  keyed: KeyedRequest | null;
  /** The seat whose view the answer is. */
  viewSeat?: Seat;
  /** Who acts, where the request names a user in place of a seat. */
  user?: NamedUser;
  expectedVersion?: number;
  entropy?: string;
  /** Is told the number of the write's first entry, on a retry too. */
  onWritten?: (firstEntry: number) => void;
}>;

/** A game at the moment of a write, with the seats that its caller holds. */
export type WriteContext = Readonly<{
  rules: Rules;
  game: Game;
  caller: Caller;
  held: readonly Seat[];
  /** The seat of the user that the request names. */
  userSeat?: Seat;
  entryContext: EntryContext;
}>;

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
  const isKnown = catalog.find(game.type) !== undefined;
  const lack = isKnown ? 'has newer or older rules for' : 'has no rules for';
  const remedy = isKnown ? ' Changed rules need a higher format, and an upgrade that works.' : '';
  throw new Problem({
    code: 'forbidden',
    reason: 'rules-missing',
    detail: `This server ${lack} "${game.type}", so this game can be read but not played.${remedy}`,
  });
}

/** For a write that needs the game's token. */
export function writeContextOf(
  {
    catalog,
    sanctions,
    now,
  }: Readonly<{ catalog: Catalog; sanctions: Sanctions; now: () => number }>,
  game: Game,
  request: WriteRequest,
): WriteContext {
  const { caller, viewSeat, user } = request;
  requireToken(game, caller);
  const held = sanctions.usableSeats(game, seatsHeld(game, caller));
  // Checked before the commit, so that a write is never refused after it happened.
  if (viewSeat !== undefined) requireSeat(game, held, viewSeat);
  requireVersion(game, request.expectedVersion);
  return {
    rules: requireRules(catalog, game),
    game,
    caller,
    held,
    userSeat: user && seatOfUser(game, user),
    entryContext: entryContextOf(game, now(), request.entropy),
  };
}

/** The seats that a write is for: the one it names, else all the caller's. */
export function actorsOf(context: WriteContext, givenSeat: Seat | undefined): Perspective {
  const { rules, game, held, userSeat } = context;
  const seat = givenSeat ?? userSeat;
  const perspective = defaultPerspective(
    rules,
    game,
    seat === undefined ? held : [requireSeat(game, held, seat)],
  );
  if (perspective === null) throw holdsNoSeat();
  return perspective;
}
