// Seeded random play, which the properties are checked over.
import { hash } from 'node:crypto';
import { MAX_ENTRIES_OF_BOTS } from '../domain/core/bots.js';
import { seatsToAct } from '../domain/core/entries.js';
import { isOver, type Change, type Game, type EntryContext } from '../domain/core/game.js';
import { frozen } from '../domain/core/json.js';
import { wholeMovesIn } from '../domain/core/game-defaults.js';
import { guest } from '../domain/core/player.js';
import { pick, quickRandom, type Random } from '../domain/core/random.js';
import {
  isRefusal,
  type Refusal,
  type Rules,
  type Seat,
  type Tagged,
} from '../domain/core/rules.js';
import { create } from '../domain/core/seating.js';
import { play, resign } from '../domain/core/turns.js';

export type Plan = Readonly<{
  rules: Rules;
  /** Each game takes one of these, as a caller would send it. */
  options: readonly unknown[];
  /** Well-formed moves, some of which the rules refuse. */
  strayMoves: readonly unknown[];
  /** In one of so many games, seats resign now and then. */
  resignsInOneOf: number;
  /** For a type that offers kinds of move: makes moves of them from what the seat sees. */
  wholeMoves?(legal: readonly Tagged[], view: unknown, seat: Seat): readonly Tagged[];
  resource?: unknown;
}>;

/** A null move resigns. */
type Action = Readonly<{ seat: Seat; move: Tagged | null }>;

export type PlayedStep = Readonly<{ game: Game; action: Action; change: Change }>;

export type Played = Readonly<{
  plan: Plan;
  seed: number;
  start: Change;
  steps: readonly PlayedStep[];
  last: Game;
}>;

const RESIGNS_ONE_IN = 50;

const ENTRY_CONTEXT: EntryContext = { at: 0, entropy: null };

export const randomOf = (seed: number, purpose: string): Random =>
  quickRandom(hash('sha256', `${purpose} ${seed}`));

export function act(
  { rules, resource }: Plan,
  game: Game,
  { seat, move }: Action,
): Change | Refusal {
  return move === null
    ? resign(rules, game, [seat], ENTRY_CONTEXT)
    : play(rules, game, { seat, move }, { ...ENTRY_CONTEXT, resource });
}

export function actOrThrow(plan: Plan, game: Game, action: Action): Change {
  const result = act(plan, game, action);
  if (!isRefusal(result)) return result;
  throw new Error(
    `Seat ${action.seat} was offered ${JSON.stringify(action.move)}, and it was refused: ${result.detail}`,
  );
}

export function offeredMoves(
  plan: Plan,
  { position: { state } }: Game,
  seat: Seat,
): readonly Tagged[] {
  const legal = plan.rules.legalMoves(state, seat);
  return (
    plan.wholeMoves?.(legal, plan.rules.view(state, seat), seat) ?? wholeMovesIn(plan.rules, legal)
  );
}

export function startGame({ rules, options }: Plan, seed: number): Change {
  const random = randomOf(seed, 'table');
  const { min, max } = rules.seats;
  const drawn = min + random.below(max - min + 1);
  const chosen = rules.schemas.options.parse(pick(options, random));
  const counts = [drawn, ...Array.from({ length: max - min + 1 }, (_, more) => min + more)];
  const seatCount = counts.find((count) => !rules.optionsError?.(chosen, count));
  if (seatCount === undefined)
    throw new Error(`optionsError refuses ${JSON.stringify(chosen)} for any number of seats.`);
  const setup = {
    id: 'game',
    options: chosen,
    visibility: 'public',
    clock: null,
    rated: false,
    wallet: false,
    seed: hash('sha256', `game ${seed}`),
    players: Array.from({ length: seatCount }, (_, seat) => guest(`Player ${seat}`)),
  } as const;
  return create(rules, setup, ENTRY_CONTEXT);
}

/** Everything is frozen on the way, so rules that change their input throw. */
export function playAtRandom(plan: Plan, seed: number): Played {
  const random = randomOf(seed, 'choices');
  const hasResignations = random.below(plan.resignsInOneOf) === 0;
  const start = frozen(startGame(plan, seed));
  const steps: PlayedStep[] = [];
  let { game } = start;
  while (!isOver(game) && steps.length < MAX_ENTRIES_OF_BOTS) {
    const seat = pick(seatsToAct(plan.rules, game.position), random);
    const resigns = hasResignations && random.below(RESIGNS_ONE_IN) === 0;
    const action = { seat, move: resigns ? null : pick(offeredMoves(plan, game, seat), random) };
    const change = frozen(actOrThrow(plan, game, action));
    steps.push({ game, action, change });
    game = change.game;
  }
  return { plan, seed, start, steps, last: game };
}

/** Runs `check`, and adds to its failure the seed with which to meet it again. */
export function withSeed<Result>(type: string, seed: number, check: () => Result): Result {
  try {
    return check();
  } catch (cause) {
    const text = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${type} failed with the seed ${seed}. ${text}`, { cause });
  }
}
