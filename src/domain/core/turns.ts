// Moving, resigning and running out of time. Turns and endings are checked here, for every type.
import { TIMEOUTS_TO_LEAVE } from './clock.js';
import { seatsToAct, append, inSequence, nextRandom, standingOf, unchanged } from './entries.js';
import {
  clockTimeOf,
  isOver,
  isWaiting,
  namesOf,
  type Change,
  type Game,
  type EntryContext,
} from './game.js';
import { noResult } from './outcome.js';
import {
  isRefusal,
  refuse,
  seatsWhere,
  type Refusal,
  type Rules,
  type Seat,
  type Step,
  type Tagged,
} from './rules.js';

type SeatMove = Readonly<{ seat: Seat; move: Tagged }>;

export const GAME_OVER: Refusal = {
  refused: 'game-over',
  detail: 'This game is over. Create a new game to play again.',
};

export const NOT_STARTED: Refusal = {
  refused: 'game-not-started',
  detail: 'This game has an open seat. It starts when somebody joins.',
};

/** For what would undo or repeat a game. `lacking` names it. */
export const tournamentRefusal = ({ tournamentId }: Game, lacking: string): Refusal | null =>
  tournamentId === null
    ? null
    : refuse('tournament-game', `A tournament's game has no ${lacking}.`);

/** Why `seat` cannot move now, if so. */
export function turnRefusal(rules: Rules, game: Game, seat: Seat): Refusal | null {
  if (isOver(game)) return GAME_OVER;
  if (isWaiting(game)) return NOT_STARTED;
  const toAct = seatsToAct(rules, game.position);
  if (toAct.includes(seat)) return null;
  const names = namesOf(game);
  const why = rules.hasLeft(game.position.state, seat) ? 'has left' : 'cannot move now';
  const awaited = toAct.map((other) => names[other]).join(' and ');
  return {
    refused: 'not-your-turn',
    detail: `${names[seat]} ${why}. The game is waiting for ${awaited}.`,
  };
}

/** `step`, and then the end of the game if its rules find nobody left to play it for. */
function closedIfDue(rules: Rules, game: Game, step: Step<unknown, Tagged>): Step<unknown, Tagged> {
  if (rules.closeIfDue === undefined || 'outcome' in rules.status(step.state)) return step;
  const people = seatsWhere(game.players, (player) => player?.kind !== 'bot');
  const closed = rules.closeIfDue(step.state, game.options, people);
  if (closed === null) return step;
  return { ...step, state: closed.state, events: [...step.events, ...closed.events] };
}

export function play(
  rules: Rules,
  game: Game,
  { seat, move }: SeatMove,
  context: EntryContext,
): Change | Refusal {
  const applied =
    turnRefusal(rules, game, seat) ??
    rules.apply(game.position.state, seat, move, nextRandom(game, context), context.resource);
  if (isRefusal(applied)) return applied;
  const step = closedIfDue(rules, game, applied);
  const standing = standingOf(rules, step.state);
  const kept = step.move ?? move;
  const ended = rules.keepsClockRunning?.(kept) ? null : ({ seat, by: 'move' } as const);
  return append(
    rules,
    game,
    {
      kind: 'move',
      seat,
      move: kept,
      events: step.events,
      standing,
      ended,
    },
    context,
  );
}

/** Resigns those of `seats` that are still in, one after another, for as long as the game goes on. */
export function resign(
  rules: Rules,
  game: Game,
  seats: readonly Seat[],
  context: EntryContext,
): Change | Refusal {
  if (isOver(game)) return GAME_OVER;
  const leavers = seats.filter((seat) => !rules.hasLeft(game.position.state, seat));
  if (leavers.length === 0) {
    const names = seats.map((seat) => namesOf(game)[seat]).join(' and ');
    const verb = seats.length > 1 ? 'have' : 'has';
    return refuse('already-left', `${names} ${verb} already left this game.`);
  }

  return inSequence(game, leavers, (current, seat) => {
    if (isOver(current)) return unchanged(current);
    const left = rules.leave(current.position.state, seat, nextRandom(current, context));
    const { state, events } = closedIfDue(rules, current, left);
    return append(
      rules,
      current,
      { kind: 'quit', seat, events, standing: standingOf(rules, state) },
      context,
    );
  });
}

/** The last four are a tournament's, which gives such a game a score of its own. */
type AbandonReason =
  'quit' | 'expired' | 'declined' | 'called-off' | 'no-show' | 'forfeit' | 'decided' | 'cancelled';

/** Ends a game with no result. `seat` is the one that declined it, called it off or forfeited it. */
export function abandon(
  rules: Rules,
  game: Game,
  reason: AbandonReason,
  context: EntryContext,
  seat: Seat | null = null,
): Change {
  const outcome = noResult(game.players.length, reason);
  const standing = { state: game.position.state, status: 'abandoned', outcome } as const;
  return append(
    rules,
    game,
    { kind: reason === 'expired' ? 'timeout' : 'quit', seat, standing },
    context,
  );
}

function timeOutSeat(rules: Rules, game: Game, seat: Seat, context: EntryContext): Change {
  const { state, timing } = game.position;
  const deadline = timing?.deadlines[seat] ?? null;
  if (deadline === null || deadline > clockTimeOf(context)) return unchanged(game);

  const random = nextRandom(game, context);
  const isForgiven = rules.forgivesTimeout?.(state) === true;
  const isLastChance = !isForgiven && (timing?.timeoutsRunning[seat] ?? 0) + 1 >= TIMEOUTS_TO_LEAVE;
  const { move, ...timedOut } = isLastChance
    ? { ...rules.leave(state, seat, random, 'timeout'), move: null }
    : rules.timeOut(state, seat, random);
  const step = closedIfDue(rules, game, timedOut);
  const { events } = step;
  const standing = standingOf(rules, step.state);
  return append(
    rules,
    game,
    {
      kind: 'timeout',
      seat,
      move,
      events,
      standing,
      ended: { seat, by: isForgiven ? 'lapse' : 'timeout' },
    },
    context,
  );
}

/** A `timeout` entry for each seat whose deadline has come. There may be none. */
export function timeOut(rules: Rules, game: Game, context: EntryContext): Change {
  const { timing } = game.position;
  if (timing === null) return unchanged(game);
  const seats = [...timing.deadlines.keys()];
  return inSequence(game, seats, (current, seat) => timeOutSeat(rules, current, seat, context));
}
