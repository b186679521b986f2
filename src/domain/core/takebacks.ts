// Taking a move back. Each step is an entry, so history only ever grows.
import { canPlayFrom } from './catalog.js';
import { append, standingOf } from './entries.js';
import {
  isOver,
  isWaiting,
  type Change,
  type EntryContext,
  type Game,
  type Position,
  type Undo,
} from './game.js';
import { isRefusal, refuse, type Refusal, type Rules, type Seat } from './rules.js';
import { GAME_OVER, NOT_STARTED, tournamentRefusal } from './turns.js';

export const TAKEBACK_ANSWERS = ['accept', 'decline'] as const;
export type TakebackAnswer = (typeof TAKEBACK_ANSWERS)[number];

/** `positionAt` gives the position after any of the entries that `takebackTargets` names. */
type TakebackContext = EntryContext & Readonly<{ positionAt(entry: number): Position }>;

type Request = Readonly<{ seat: Seat; undo: Undo }>;

const MAX_PER_SEAT = 50;

const TAKEBACKS_OFF = refuse('takebacks-off', 'This game was set up without takebacks.');

/** The entries that a takeback could now go back to. */
export const takebackTargets = ({ takebacks, position }: Game): number[] =>
  takebacks ? (position.undo?.lastTurns.flatMap((turn) => (turn ? turn - 1 : [])) ?? []) : [];

function undoOf(game: Game): Undo | Refusal {
  if (isOver(game)) return GAME_OVER;
  if (isWaiting(game)) return NOT_STARTED;
  if (game.takebacks && game.position.undo) return game.position.undo;
  return tournamentRefusal(game, 'takebacks') ?? TAKEBACKS_OFF;
}

/** The request for the latest move that any of `seats` made, counted against that seat. */
function requestBy(game: Game, seats: readonly Seat[]): Request | Refusal {
  const undo = undoOf(game);
  if (isRefusal(undo)) return undo;
  if (undo.askedBy !== undefined)
    return refuse('takeback-pending', 'A takeback has been asked for, and waits for its answer.');
  const { lastTurns, asked = lastTurns.map(() => 0) } = undo;
  const seat = lastTurns.indexOf(Math.max(...seats.map((held) => lastTurns[held] ?? 0)));
  if (seat < 0) return refuse('nothing-to-take-back', 'You have no move to take back.');
  const count = asked[seat] ?? 0;
  if (count >= MAX_PER_SEAT)
    return refuse(
      'too-many-takebacks',
      `The limit is ${MAX_PER_SEAT} takebacks asked for by one player in a game.`,
    );
  return { seat, undo: { lastTurns, asked: asked.with(seat, count + 1) } };
}

export const canTakeBack = (game: Game, seats: readonly Seat[]): boolean =>
  game.takebacks && !isRefusal(requestBy(game, seats));

/** Goes back to before the seat's latest move. Time that was spent stays spent. */
function takeBack(
  rules: Rules,
  game: Game,
  { seat, undo }: Request,
  context: TakebackContext,
): Change | Refusal {
  const backTo = (undo.lastTurns[seat] ?? 0) - 1;
  const earlier = context.positionAt(backTo);
  if (!canPlayFrom(rules, earlier.state))
    return refuse('nothing-to-take-back', 'The rules have changed, and cannot go back so far.');
  return append(
    rules,
    { ...game, practice: true },
    {
      kind: 'takeback',
      seat,
      backTo,
      standing: standingOf(rules, earlier.state),
      ended: { seat, by: 'takeback' },
      undo: { lastTurns: earlier.undo?.lastTurns ?? [], asked: undo.asked },
    },
    context,
  );
}

/** It happens at once where the opponent is a bot, or another of `seats`. */
export function askTakeback(
  rules: Rules,
  game: Game,
  seats: readonly Seat[],
  context: TakebackContext,
): Change | Refusal {
  const request = requestBy(game, seats);
  if (isRefusal(request)) return request;
  if (game.players.every((player, seat) => player?.kind === 'bot' || seats.includes(seat)))
    return takeBack(rules, game, request, context);
  const { seat } = request;
  const undo = { ...request.undo, askedBy: seat };
  return append(
    rules,
    game,
    { kind: 'takeback-asked', seat, standing: game.position, undo },
    context,
  );
}

export function answerTakeback(
  rules: Rules,
  game: Game,
  { seats, answer }: Readonly<{ seats: readonly Seat[]; answer: TakebackAnswer }>,
  context: TakebackContext,
): Change | Refusal {
  const undo = undoOf(game);
  if (isRefusal(undo)) return undo;
  const { askedBy } = undo;
  const seat = seats.find((held) => held !== askedBy);
  if (askedBy === undefined || seat === undefined)
    return refuse('no-takeback-asked', 'Your opponent has no open request for a takeback.');
  return answer === 'accept'
    ? takeBack(rules, game, { seat: askedBy, undo }, context)
    : append(rules, game, { kind: 'takeback-declined', seat, standing: game.position }, context);
}
