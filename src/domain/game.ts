// The life of any game: how it starts, takes a move and ends, whatever its type.
import { noResult, type Outcome } from './outcome.js';
import type { Player } from './player.js';
import { randomFor, type Random } from './random.js';
import {
  isRefusal,
  refuse,
  type Refusal,
  type Rules,
  type Seat,
  type Step,
  type Tagged,
} from './rules.js';

export const STATUSES = ['waiting', 'active', 'finished', 'abandoned'] as const;
export type Status = (typeof STATUSES)[number];

export const VISIBILITIES = ['public', 'unlisted'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const ENTRY_KINDS = ['create', 'join', 'move', 'quit', 'timeout'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** `joinedAt` is the number of the entry that filled the seat. */
export type Occupant = Player & Readonly<{ joinedAt: number }>;

/** The part of a game that each entry changes, and keeps a copy of. */
export type Position = Readonly<{ state: unknown; status: Status; outcome: Outcome | null }>;

/** Times are milliseconds since 1970. */
export type Game = Readonly<{
  id: string;
  type: string;
  options: unknown;
  visibility: Visibility;
  practice: boolean;
  seed: string;
  players: readonly Occupant[];
  version: number;
  position: Position;
  createdAt: number;
  updatedAt: number;
}>;

export type Entry = Readonly<{
  number: number;
  kind: EntryKind;
  seat: Seat | null;
  move: Tagged | null;
  entropy: string | null;
  events: readonly Tagged[];
  position: Position;
  at: number;
}>;

/** A game after some new entries, which are stored together or not at all. */
export type Change = Readonly<{ game: Game; entries: readonly Entry[] }>;

/** When a write happens, and what its caller stirs into the draws. */
export type Occasion = Readonly<{ at: number; entropy: string | null }>;

export type Setup = Pick<Game, 'id' | 'options' | 'visibility' | 'seed'> &
  Readonly<{ players: readonly Player[] }>;

export type SeatMove = Readonly<{ seat: Seat; move: Tagged }>;

export const isOver = (game: Game): boolean => game.position.outcome !== null;

export const namesOf = (game: Game): string[] => game.players.map(({ name }) => name);

export function seatsToAct(rules: Rules, { position }: Game): readonly Seat[] {
  if (position.status !== 'active') return [];
  const turn = rules.status(position.state);
  return 'toAct' in turn ? turn.toAct : [];
}

/** The game as it stood after one of its entries. */
export const gameAt = (game: Game, entry: Entry): Game => ({
  ...game,
  version: entry.number,
  position: entry.position,
  updatedAt: entry.at,
});

function positionOf(rules: Rules, state: unknown): Position {
  const turn = rules.status(state);
  return 'outcome' in turn
    ? { state, status: 'finished', outcome: turn.outcome }
    : { state, status: 'active', outcome: null };
}

const nextRandom = (game: Game, { entropy }: Occasion): Random =>
  randomFor(game.seed, game.version + 1, entropy);

type Happening = Pick<Entry, 'kind' | 'seat' | 'move' | 'events' | 'position'>;

function append(game: Game, happening: Happening, { at, entropy }: Occasion): Change {
  const { kind, seat, move, events, position } = happening;
  const entry = { number: game.version + 1, kind, seat, move, entropy, events, position, at };
  return { game: gameAt(game, entry), entries: [entry] };
}

const resultOf = (
  rules: Rules,
  { state, events }: Step<unknown, Tagged>,
): Pick<Entry, 'events' | 'position'> => ({ events, position: positionOf(rules, state) });

export function create(rules: Rules, setup: Setup, { at, entropy }: Occasion): Change {
  const { id, options, visibility, seed, players } = setup;
  const step = rules.setup(options, players.length, randomFor(seed, 0, entropy));
  const { events, position } = resultOf(rules, step);
  return {
    game: {
      id,
      type: rules.type,
      options,
      visibility,
      practice: rules.isPractice(options),
      seed,
      players: players.map((player) => ({ ...player, joinedAt: 0 })),
      version: 0,
      position,
      createdAt: at,
      updatedAt: at,
    },
    entries: [{ number: 0, kind: 'create', seat: null, move: null, entropy, events, position, at }],
  };
}

export const GAME_OVER: Refusal = {
  refused: 'game-over',
  detail: 'This game is over. Create a new game to play again.',
};

/** Why `seat` cannot move now, if so. */
export function turnRefusal(rules: Rules, game: Game, seat: Seat): Refusal | null {
  if (isOver(game)) return GAME_OVER;
  const toAct = seatsToAct(rules, game);
  if (toAct.includes(seat)) return null;
  const names = namesOf(game);
  const why = rules.hasLeft(game.position.state, seat) ? 'has left' : 'cannot move now';
  const awaited = toAct.map((other) => `${names[other]} (seat ${other})`).join(', ');
  return {
    refused: 'not-your-turn',
    detail: `${names[seat]} (seat ${seat}) ${why}. The game is waiting for ${awaited}.`,
  };
}

export function play(
  rules: Rules,
  game: Game,
  { seat, move }: SeatMove,
  occasion: Occasion,
): Change | Refusal {
  const step =
    turnRefusal(rules, game, seat) ??
    rules.apply(game.position.state, seat, move, nextRandom(game, occasion));
  if (isRefusal(step)) return step;
  return append(game, { kind: 'move', seat, move, ...resultOf(rules, step) }, occasion);
}

/** Makes one change for each item, each on top of the last. One refusal refuses them all. */
export function inSequence<Item>(
  game: Game,
  items: readonly Item[],
  act: (game: Game, item: Item) => Change | Refusal,
): Change | Refusal {
  let change: Change = { game, entries: [] };
  for (const item of items) {
    const next = act(change.game, item);
    if (isRefusal(next)) return next;
    change = { game: next.game, entries: [...change.entries, ...next.entries] };
  }
  return change;
}

export function resign(rules: Rules, game: Game, seat: Seat, occasion: Occasion): Change | Refusal {
  if (isOver(game)) return GAME_OVER;
  if (rules.hasLeft(game.position.state, seat)) {
    return refuse(
      'already-left',
      `${namesOf(game)[seat]} (seat ${seat}) has already left this game.`,
    );
  }
  const step = rules.leave(game.position.state, seat, nextRandom(game, occasion));
  return append(game, { kind: 'quit', seat, move: null, ...resultOf(rules, step) }, occasion);
}

export function abandon(game: Game, occasion: Occasion): Change | Refusal {
  if (isOver(game)) return GAME_OVER;
  const position: Position = {
    state: game.position.state,
    status: 'abandoned',
    outcome: noResult(game.players.length, 'quit'),
  };
  return append(game, { kind: 'quit', seat: null, move: null, events: [], position }, occasion);
}
