// Who sits where: creating a game, joining it and getting up again.
import { append, inSequence, standingOf, type Standing } from './entries.js';
import {
  isOver,
  isWaiting,
  type Change,
  type Game,
  type EntryContext,
  type Participant,
  type GameSettings,
} from './game.js';
import { randomFor } from './random.js';
import { seatsWhere, type Refusal, type Rules, type Seat } from './rules.js';
import { abandon, GAME_OVER, resign } from './turns.js';

export type Setup = GameSettings &
  Pick<Game, 'id' | 'seed'> &
  Partial<Pick<Game, 'invited' | 'hostId' | 'rematchOf' | 'tournamentId'>> &
  Partial<Pick<Game, 'unratedReason' | 'metadata'>> &
  Readonly<{ players: readonly (Participant | null)[] }>;

export const MAX_WAIT_MS = 24 * 60 * 60 * 1000;

// Every page of a history looks through those who came and went.
const MAX_ENTRIES_WHILE_WAITING = 500;

const standingWith = (rules: Rules, players: readonly unknown[], state: unknown): Standing =>
  players.includes(null) ? { state, status: 'waiting', outcome: null } : standingOf(rules, state);

export function create(rules: Rules, setup: Setup, context: EntryContext): Change {
  const { id, options, seed, players, tournamentId = null } = setup;
  const { state, events } = rules.setup(
    options,
    players.length,
    randomFor(seed, 0, context.entropy),
  );
  const unfairness = setup.rated ? (rules.whyUnrated?.(options, players.length) ?? null) : null;
  const rated = setup.rated && unfairness === null;
  const undo = { lastTurns: players.map(() => null) };
  const unborn: Game = {
    id,
    type: rules.type,
    options,
    visibility: setup.visibility,
    clock: setup.clock,
    rated,
    unratedReason: unfairness ?? setup.unratedReason ?? null,
    metadata: setup.metadata && Object.keys(setup.metadata).length > 0 ? setup.metadata : null,
    wallet: setup.wallet,
    hints: setup.hints ?? !rated,
    takebacks: tournamentId === null && (setup.takebacks ?? false),
    practice: rules.isPractice(options),
    seed,
    players: players.map(
      (participant) => participant && { holder: 0, ...participant, joinedAt: 0 },
    ),
    invited: setup.invited?.some((invitee) => invitee !== null) ? setup.invited : null,
    hostId: setup.hostId ?? null,
    rematchOf: setup.rematchOf ?? null,
    rematchId: null,
    tournamentId,
    selfResigned: false,
    chatLines: 0,
    chatRemovals: 0,
    version: -1,
    position: { state, status: 'waiting', outcome: null, timing: null, undo },
    createdAt: context.at,
    updatedAt: context.at,
  };
  const standing = standingWith(rules, players, state);
  return append(rules, unborn, { kind: 'create', seat: null, events, standing }, context);
}

const orWatch = ({ visibility }: Game, advice: string): string =>
  visibility === 'private' ? '' : ` ${advice}`;

const noOpenSeat = (detail: string): Refusal => ({ refused: 'no-open-seat', detail });

/** Why nobody at all can sit down, if so. */
export function joiningRefusal(game: Game): Refusal | null {
  if (isOver(game)) return GAME_OVER;
  if (!game.players.includes(null))
    return noOpenSeat(
      `Every seat of this game is taken.${orWatch(game, 'You can still watch it.')}`,
    );
  if (game.version < MAX_ENTRIES_WHILE_WAITING) return null;
  return noOpenSeat(
    `The limit is ${MAX_ENTRIES_WHILE_WAITING} joins and quits before a game starts. Create a new game.`,
  );
}

/** The seat that a player gets on joining: the one kept for them, else the `wanted` or the first. */
export function openSeat(
  game: Game,
  playerId?: string,
  wanted?: Seat,
): Readonly<{ seat: Seat }> | Refusal {
  const refusal = joiningRefusal(game);
  if (refusal !== null) return refusal;
  if (game.rematchOf !== null)
    return noOpenSeat('This is a rematch, and its seats are kept for those who played before.');

  const empty = seatsWhere(game.players, (player) => player === null);
  const kept = empty.filter((seat) => game.invited?.[seat]);
  const own = kept.find((seat) => game.invited?.[seat]?.id === playerId);
  if (own !== undefined)
    return (wanted ?? own) === own
      ? { seat: own }
      : noOpenSeat('Another seat is kept for you. Join without naming one.');

  const seat = wanted ?? empty.find((other) => !kept.includes(other));
  if (seat === undefined || kept.includes(seat))
    return noOpenSeat(
      `That seat is kept for the account that was challenged.${orWatch(game, 'You can still watch.')}`,
    );
  return empty.includes(seat) ? { seat } : noOpenSeat('That seat is taken.');
}

/** Ends a waiting game for one who will not come. `kept` are the seats that were meant for them. */
export function decline(
  rules: Rules,
  game: Game,
  kept: readonly Seat[],
  context: EntryContext,
): Change | Refusal {
  if (isOver(game)) return GAME_OVER;
  const seat = kept.find((one) => game.players[one] === null);
  if (seat !== undefined) return abandon(rules, game, 'declined', context, seat);
  return noOpenSeat(
    'No seat here is waiting for your answer, so there is nothing to decline. To leave a seat, quit.',
  );
}

/** Fills the open seats for which `participants` has somebody, with an entry each, under one token. */
export function sitDown(
  rules: Rules,
  game: Game,
  participants: readonly (Participant | null)[],
  context: EntryContext,
): Change {
  const holder = game.version + 1;
  const seats = seatsWhere(
    participants,
    (participant, seat) => participant !== null && game.players[seat] === null,
  );
  return inSequence(game, seats, (current, seat) => {
    const participant = participants[seat] ?? null;
    const players = current.players.with(
      seat,
      participant && { holder, ...participant, joinedAt: current.version + 1 },
    );
    const standing = standingWith(rules, players, current.position.state);
    return append(rules, { ...current, players }, { kind: 'join', seat, standing }, context);
  });
}

const getUp = (rules: Rules, game: Game, seats: readonly Seat[], context: EntryContext): Change =>
  inSequence(game, seats, (current, seat) => {
    const vacated = { ...current, players: current.players.with(seat, null) };
    return append(rules, vacated, { kind: 'quit', seat, standing: current.position }, context);
  });

/** The only people in a game quit it at once. */
function leaveTogether(
  rules: Rules,
  game: Game,
  seats: readonly Seat[],
  context: EntryContext,
): Change {
  const step = rules.leaveTogether?.(game.position.state, seats) ?? null;
  if (step === null) return abandon(rules, game, 'quit', context);
  const standing = standingOf(rules, step.state);
  return append(rules, game, { kind: 'quit', seat: null, events: step.events, standing }, context);
}

type Quitter = Readonly<{
  /** The seats that go. */
  seats: readonly Seat[];
  /** Whether the caller quits with all they hold, rather than naming one seat. */
  isWhole: boolean;
  isHost: boolean;
}>;

export function quit(
  rules: Rules,
  game: Game,
  { seats, isWhole, isHost }: Quitter,
  context: EntryContext,
): Change | Refusal {
  if (isOver(game)) return GAME_OVER;
  // A tournament needs to know who lost, so even a game that has not started names the seat.
  if (game.tournamentId !== null)
    return isWaiting(game)
      ? abandon(rules, game, 'quit', context, seats[0])
      : resign(rules, game, seats, context);
  if (isWaiting(game)) {
    const isHostLeaving =
      (isHost && isWhole) || seats.some((seat) => game.players[seat]?.joinedAt === 0);
    return isHostLeaving
      ? abandon(rules, game, 'quit', context)
      : getUp(rules, game, seats, context);
  }
  const isAlone = game.players.every(
    (player, seat) => player?.kind === 'bot' || seats.includes(seat),
  );
  if (isWhole && isAlone && (!game.rated || seats.length === 0))
    return leaveTogether(rules, game, seats, context);
  return resign(rules, game, seats, context);
}

/** A rematch's seats: everybody moves up one, and the first goes last. */
export const rotated = <Item>(bySeat: readonly Item[]): Item[] => [
  ...bySeat.slice(1),
  ...bySeat.slice(0, 1),
];
