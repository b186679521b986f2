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
  Partial<Pick<Game, 'hostId' | 'rematchOf' | 'unratedReason' | 'metadata'>> &
  Readonly<{ players: readonly (Participant | null)[] }>;

export const MAX_WAIT_MS = 24 * 60 * 60 * 1000;

// Every page of a history looks through those who came and went.
const MAX_ENTRIES_WHILE_WAITING = 500;

const standingWith = (rules: Rules, players: readonly unknown[], state: unknown): Standing =>
  players.includes(null) ? { state, status: 'waiting', outcome: null } : standingOf(rules, state);

export function create(rules: Rules, setup: Setup, context: EntryContext): Change {
  const { id, options, seed, players } = setup;
  const { state, events } = rules.setup(
    options,
    players.length,
    randomFor(seed, 0, context.entropy),
  );
  const unfairness = setup.rated ? (rules.whyUnrated?.(options, players.length) ?? null) : null;
  const unborn: Game = {
    id,
    type: rules.type,
    options,
    visibility: setup.visibility,
    clock: setup.clock,
    rated: setup.rated && unfairness === null,
    unratedReason: unfairness ?? setup.unratedReason ?? null,
    metadata: setup.metadata && Object.keys(setup.metadata).length > 0 ? setup.metadata : null,
    wallet: setup.wallet,
    practice: rules.isPractice(options),
    seed,
    players: players.map(
      (participant) => participant && { holder: 0, ...participant, joinedAt: 0 },
    ),
    hostId: setup.hostId ?? null,
    rematchOf: setup.rematchOf ?? null,
    rematchId: null,
    chatLines: 0,
    version: -1,
    position: { state, status: 'waiting', outcome: null, timing: null },
    createdAt: context.at,
    updatedAt: context.at,
  };
  const standing = standingWith(rules, players, state);
  return append(rules, unborn, { kind: 'create', seat: null, events, standing }, context);
}

/** The seat that the next to join gets. */
export function openSeat(game: Game): Readonly<{ seat: Seat }> | Refusal {
  if (isOver(game)) return GAME_OVER;
  const seat = game.players.indexOf(null);
  if (seat < 0)
    return {
      refused: 'no-open-seat',
      detail: 'Every seat of this game is taken. You can still watch it.',
    };
  if (game.version >= MAX_ENTRIES_WHILE_WAITING)
    return {
      refused: 'no-open-seat',
      detail: `The limit is ${MAX_ENTRIES_WHILE_WAITING} joins and quits before a game starts. Create a new game.`,
    };
  if (game.rematchOf === null) return { seat };
  return {
    refused: 'no-open-seat',
    detail: 'This is a rematch, and its seats are kept for those who played before.',
  };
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
