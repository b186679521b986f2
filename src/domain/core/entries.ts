// How something that happens in a game becomes an entry.
import { stoppedTiming, timingAfter, type Tick } from './clock.js';
import {
  clockTimeOf,
  type Change,
  type Entry,
  type Game,
  type EntryContext,
  type Position,
  type Undo,
} from './game.js';
import type { Outcome } from './outcome.js';
import { randomFor, type Random } from './random.js';
import { isRefusal, type Refusal, type Rules, type Seat } from './rules.js';
import { isSelfResigned } from './self-play.js';

export type Standing = Omit<Position, 'timing' | 'undo'>;

type Happening = Pick<Entry, 'kind' | 'seat'> &
  Partial<Pick<Entry, 'move' | 'events' | 'backTo'>> &
  Readonly<{ standing: Standing; ended?: Tick['ended']; undo?: Undo }>;

/** Where a game whose seats are all filled stands. */
export function standingOf(rules: Rules, state: unknown): Standing {
  const turn = rules.status(state);
  return 'outcome' in turn
    ? { state, status: 'finished', outcome: turn.outcome }
    : { state, status: 'active', outcome: null };
}

export function seatsToAct(
  rules: Rules,
  { status, state }: Pick<Position, 'status' | 'state'>,
): readonly Seat[] {
  if (status !== 'active') return [];
  const turn = rules.status(state);
  return 'toAct' in turn ? turn.toAct : [];
}

export const nextRandom = (game: Game, { entropy }: EntryContext): Random =>
  randomFor(game.seed, game.version + 1, entropy);

function undoAfter(game: Game, { kind, seat, standing, ended, undo }: Happening): Undo | null {
  const before = game.position.undo;
  if (before === null || standing.outcome !== null) return null;
  if (undo !== undefined) return undo;
  const hasLeft = kind === 'quit' && game.position.status === 'active';
  const lastTurns =
    seat !== null && (ended || hasLeft)
      ? before.lastTurns.with(seat, game.version + 1)
      : before.lastTurns;
  if (game.takebacks) return before.asked ? { lastTurns, asked: before.asked } : { lastTurns };
  const isAnyoneYetToMove = game.players.some(
    (player, other) => player?.kind !== 'bot' && lastTurns[other] === null,
  );
  return isAnyoneYetToMove ? { lastTurns } : null;
}

function positionAfter(rules: Rules, game: Game, happening: Happening, at: number): Position {
  const { standing, ended = null } = happening;
  const { state, status, outcome } = standing;
  const { clock, players } = game;
  const undo = undoAfter(game, happening);
  if (clock === null) return { state, status, outcome, timing: null, undo };
  const running = seatsToAct(rules, standing).filter((seat) => players[seat]?.kind !== 'bot');
  const before = game.position.timing ?? stoppedTiming(clock, players.length);
  const timing = timingAfter(clock, before, { at, running, ended });
  return { state, status, outcome, timing, undo };
}

/** By named fields, because V8 is many times slower to spread a copy of a copy, which each move's game is. */
const gameAfter = (rules: Rules, game: Game, { number, position, at }: Entry): Game => ({
  id: game.id,
  type: game.type,
  options: game.options,
  visibility: game.visibility,
  clock: game.clock,
  rated: game.rated,
  unratedReason: game.unratedReason,
  metadata: game.metadata,
  wallet: game.wallet,
  hints: game.hints,
  takebacks: game.takebacks,
  practice: game.practice,
  seed: game.seed,
  players: game.players,
  invited: game.invited,
  hostId: game.hostId,
  rematchOf: game.rematchOf,
  rematchId: game.rematchId,
  tournamentId: game.tournamentId,
  chatLines: game.chatLines,
  chatRemovals: game.chatRemovals,
  createdAt: game.createdAt,
  version: number,
  position,
  selfResigned: isSelfResigned(rules, game, position),
  updatedAt: at,
});

export function append(
  rules: Rules,
  game: Game,
  happening: Happening,
  context: EntryContext,
): Change {
  const { at, entropy } = context;
  const { kind, seat, move = null, events = [], backTo } = happening;
  const number = game.version + 1;
  const position = positionAfter(rules, game, happening, clockTimeOf(context));
  const entry: Entry = { number, kind, seat, move, entropy, events, position, at };
  return {
    game: gameAfter(rules, game, entry),
    entries: [backTo === undefined ? entry : { ...entry, backTo }],
  };
}

/** The last entry carries the result, since a file does not say who did what to bring it about. */
export function withOutcome({ game, entries }: Change, outcome: Outcome): Change {
  const status = outcome.result === 'none' ? 'abandoned' : 'finished';
  const position = { ...game.position, status, outcome } as const;
  return {
    game: { ...game, position },
    entries: entries.map((entry) =>
      entry.number === game.version ? { ...entry, position } : entry,
    ),
  };
}

export const unchanged = (game: Game): Change => ({ game, entries: [] });

/** Makes one change for each item, each on top of the last. One refusal refuses them all. */
export function inSequence<Item, Result extends Change | Refusal>(
  game: Game,
  items: readonly Item[],
  act: (game: Game, item: Item) => Result,
): Change | Result {
  let change = unchanged(game);
  for (const item of items) {
    const next: Change | Refusal = act(change.game, item);
    if (isRefusal(next)) return next as Result;
    change = { game: next.game, entries: [...change.entries, ...next.entries] };
  }
  return change;
}
