// What a caller is shown. Named fields only: a spread would publish the next secret added to Game.
import { eloOf, levelOf, type BotLevel } from './bots.js';
import { callOffRefusal } from './calling-off.js';
import { nextDeadline, type Clock } from './clock.js';
import { seatsToAct } from './entries.js';
import {
  challengedAt,
  isOver,
  isWaiting,
  namesOf,
  type EntryFacts,
  type EntryKind,
  type Game,
  type Metadata,
  type Status,
  type Visibility,
} from './game.js';
import type { Observation } from './engine.js';
import { outcomeMessage, type Outcome } from './outcome.js';
import type { Player } from './player.js';
import { commitmentOf } from './random.js';
import type { Rules, Seat, Tagged, Viewer } from './rules.js';
import { tableLinesOf } from './table-lines.js';
import { canTakeBack } from './takebacks.js';

/** The seats that a caller holds, and the one of them whose secrets they see. */
export type Perspective = Readonly<{ seats: readonly Seat[]; seat: Seat }>;

/** The account whose users' ids a caller is shown, and whether they are shown the metadata. */
export type Ownership = Readonly<{ usersOf: string | null; hasMetadata: boolean }>;

const OWNS_NOTHING: Ownership = { usersOf: null, hasMetadata: false };

type SeatView = Readonly<{
  seat: Seat;
  externalId?: string;
  level?: BotLevel;
  elo?: number;
  hasLeft?: true;
}> &
  (
    | Player
    | Readonly<{ kind: 'open'; reserved?: true }>
    | Readonly<{ kind: 'reserved'; id: string; name: string; program?: true }>
  );

type You = Perspective &
  Readonly<{ legal: readonly Tagged[]; canCallOff?: true; canTakeBack?: true }>;

/** Fields that do not apply to a game are left out, so that a plain dice game stays plain. */
export type GameView = Readonly<{
  id: string;
  type: string;
  status: Status;
  version: number;
  options: unknown;
  players: readonly SeatView[];
  toAct: readonly Seat[];
  state: unknown;
  you: You | null;
  outcome: Outcome | null;
  message: string;
  fairness: Readonly<{ commitment: string; seed: string | null }>;
  visibility: Visibility;
  practice: boolean;
  rated: boolean;
  unratedReason?: string;
  wallet?: boolean;
  hints: boolean;
  takebacks: boolean;
  takebackAskedBy?: Seat;
  clock?: Clock;
  deadline?: string | null;
  timeLeftMs?: readonly number[];
  rematchId?: string;
  rematchOf?: string;
  tournamentId: string | null;
  metadata?: Metadata;
  createdAt: string;
  updatedAt: string;
}>;

export type EntryView = Readonly<{
  number: number;
  kind: EntryKind;
  seat: Seat | null;
  move: Tagged | null;
  events: readonly Tagged[];
  backTo?: number;
  entropy: string | null;
  at: string;
}>;

export type WordedEntry = EntryView & Readonly<{ lines: readonly string[] }>;

export const isoTime = (ms: number): string => new Date(ms).toISOString();

/** Of the caller's seats: the first that is to act, else the first. None makes a spectator. */
export function defaultPerspective(
  rules: Rules,
  game: Game,
  seats: readonly Seat[],
): Perspective | null {
  const toAct = seatsToAct(rules, game.position);
  const seat = seats.find((held) => toAct.includes(held)) ?? seats[0];
  return seat === undefined ? null : { seats, seat };
}

/** Nobody sees a seat's secrets before the start, or one could join, look, and take another seat. */
export const viewerOf = (game: Game, perspective: Perspective | null): Viewer =>
  perspective === null || isWaiting(game) ? null : perspective.seat;

function viewEmptySeat(game: Game, seat: Seat): SeatView {
  const challenged = challengedAt(game, seat);
  return challenged === null
    ? { seat, kind: 'open', reserved: game.rematchOf === null ? undefined : true }
    : {
        seat,
        id: challenged.id,
        name: challenged.name,
        kind: 'reserved',
        program: challenged.program,
      };
}

const viewSeats = (rules: Rules, game: Game, { usersOf }: Ownership): SeatView[] =>
  game.players.map((player, seat) =>
    player === null
      ? viewEmptySeat(game, seat)
      : {
          seat,
          id: player.id,
          name: player.name,
          kind: player.kind,
          program: player.program,
          externalId:
            usersOf !== null && player.ownerId === usersOf ? player.externalId : undefined,
          level: levelOf(player),
          elo: eloOf(player),
          hasLeft: (!isOver(game) && rules.hasLeft(game.position.state, seat)) || undefined,
        },
  );

function viewDeadline({ clock, position }: Game): string | null | undefined {
  if (clock === null) return undefined;
  const deadline = nextDeadline(position.timing);
  return deadline === null ? null : isoTime(deadline);
}

export function viewGame(
  rules: Rules,
  game: Game,
  perspective: Perspective | null,
  ownership: Ownership = OWNS_NOTHING,
): GameView {
  const { state, status, outcome } = game.position;
  const toAct = seatsToAct(rules, game.position);
  const viewer = viewerOf(game, perspective);
  return {
    id: game.id,
    type: game.type,
    status,
    version: game.version,
    options: rules.viewOptions(game.options, viewer),
    players: viewSeats(rules, game, ownership),
    toAct,
    state: rules.view(state, viewer),
    you: perspective && {
      seats: perspective.seats,
      seat: perspective.seat,
      legal: toAct.includes(perspective.seat) ? rules.legalMoves(state, perspective.seat) : [],
      canCallOff: callOffRefusal(rules, game, perspective.seats) === null || undefined,
      canTakeBack: canTakeBack(game, perspective.seats) || undefined,
    },
    outcome,
    message: isWaiting(game) ? 'Waiting for players' : outcomeMessage(outcome, namesOf(game)),
    fairness: { commitment: commitmentOf(game.seed), seed: isOver(game) ? game.seed : null },
    visibility: game.visibility,
    practice: game.practice,
    rated: game.rated,
    unratedReason: game.unratedReason ?? undefined,
    wallet: rules.stakes && game.wallet,
    hints: game.hints,
    takebacks: game.takebacks,
    takebackAskedBy: game.position.undo?.askedBy,
    clock: game.clock ?? undefined,
    deadline: viewDeadline(game),
    timeLeftMs: game.position.timing?.banksMs ?? undefined,
    rematchId: game.rematchId ?? undefined,
    // The link to an unlisted rematch must not open the game before it, and that game's chat.
    rematchOf:
      perspective || game.visibility === 'public' ? (game.rematchOf ?? undefined) : undefined,
    tournamentId: game.tournamentId,
    metadata: ownership.hasMetadata ? (game.metadata ?? undefined) : undefined,
    createdAt: isoTime(game.createdAt),
    updatedAt: isoTime(game.updatedAt),
  };
}

export function viewEntry(rules: Rules, entry: EntryFacts, viewer: Viewer): EntryView {
  const { number, kind, seat, move, entropy } = entry;
  return {
    number,
    kind,
    seat,
    move: move === null || seat === null ? null : rules.viewMove(move, seat, viewer),
    events: entry.events.flatMap((event) => rules.viewEvent(event, viewer) ?? []),
    backTo: entry.backTo,
    entropy,
    at: isoTime(entry.at),
  };
}

/** An entry with its lines of the transcript, so that a client needs no rules to keep a log. */
export function withLines(rules: Rules, game: Game, entry: EntryView): WordedEntry {
  const names = namesOf(game);
  const endsGame = entry.number === game.version && game.position.status === 'finished';
  const lines = entry.events.flatMap((event, index) =>
    rules.describe(event, names, endsGame && index === entry.events.length - 1),
  );
  return { ...entry, lines: [...lines, ...tableLinesOf(game, entry)] };
}

/** What a bot, a hint or a review may know of the seat that is to act. */
export const observationOf = (
  rules: Rules,
  options: unknown,
  state: unknown,
  seat: Seat,
): Observation => ({
  seat,
  options: rules.viewOptions(options, seat),
  view: rules.view(state, seat),
  legal: rules.legalMoves(state, seat),
  ...(rules.engine?.needsState && { state }),
});
