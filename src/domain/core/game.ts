// What a game and its history are, whatever its type.
import type { Clock, Timing } from './clock.js';
import type { Outcome } from './outcome.js';
import { publicPlayer, type Player } from './player.js';
import type { Seat, Tagged } from './vocabulary.js';

export const STATUSES = ['waiting', 'active', 'finished', 'abandoned'] as const;
export type Status = (typeof STATUSES)[number];

export const VISIBILITIES = ['public', 'unlisted', 'private'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const TAKEBACK_KINDS = ['takeback-asked', 'takeback-declined', 'takeback'] as const;
export const ENTRY_KINDS = [
  'create',
  'join',
  'move',
  'quit',
  'timeout',
  ...TAKEBACK_KINDS,
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** A guest can belong to an account: a back end that knows them by an id of its own. */
export type Participant = Player &
  Readonly<{ ownerId: string | null; externalId?: string; holder?: number }>;

/** As a seat's `holder`: only an account's session plays it. */
export const NO_TOKEN = -1;

export type Occupant = Participant &
  Readonly<{
    /** The number of the entry that filled the seat. */
    joinedAt: number;
    /**
     * Which of the game's tokens was given for the seat: the number of its holder's first entry.
     * In a tournament's game, which of the tournament's tokens.
     */
    holder: number;
    /** A back end's user who was erased. Nobody plays the seat any more. */
    isErased?: true;
  }>;

/** One who joined a waiting game, and gave the seat up again in entry `leftAt`. */
export type Departure = Occupant & Readonly<{ seat: Seat; leftAt: number }>;

/** What it takes to call a game off, or to take a move back. */
export type Undo = Readonly<{
  /** By seat: the entry of its latest turn that stands, or null before its first. */
  lastTurns: readonly (number | null)[];
  /** By seat: how many takebacks it has asked for. */
  asked?: readonly number[];
  /** The seat whose request for a takeback is open. Any further entry ends the request. */
  askedBy?: Seat;
}>;

/** The part of a game that each entry changes, and keeps a copy of. */
export type Position = Readonly<{
  state: unknown;
  status: Status;
  outcome: Outcome | null;
  timing: Timing | null;
  /** Null once nothing can be undone any more. */
  undo: Undo | null;
}>;

/** How a game is played. A rematch keeps them. */
export type GameSettings = Readonly<{
  options: unknown;
  visibility: Visibility;
  clock: Clock | null;
  rated: boolean;
  /** Whether accounts play with the chips of their wallets. */
  wallet: boolean;
  /** By default, true unless the game is rated. */
  hints?: boolean;
  takebacks?: boolean;
}>;

export type Metadata = Readonly<Record<string, string>>;

/** Times are milliseconds since 1970. */
export type Game = Required<GameSettings> &
  Readonly<{
    id: string;
    type: string;
    practice: boolean;
    /** Why a game that was asked for as rated is not. */
    unratedReason: string | null;
    /** The creator's own notes on the game. */
    metadata: Metadata | null;
    seed: string;
    /** By seat. An open seat is null. */
    players: readonly (Occupant | null)[];
    /** By seat: the account, or back end's user, for whom it was kept. Null where none was. */
    invited: readonly (Participant | null)[] | null;
    /** The account that created the game, if one did. */
    hostId: string | null;
    rematchOf: string | null;
    rematchId: string | null;
    /** A tournament's game has no host and no token of its own. */
    tournamentId: string | null;
    /** It has finished with all seats but one given up, and one caller held them all. */
    selfResigned: boolean;
    chatLines: number;
    /** How often lines were taken out of the chat. */
    chatRemovals: number;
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
  /** In a takeback: the entry whose state stands again. */
  backTo?: number;
  at: number;
}>;

/** What history tells of an entry. The position is most of its bytes. */
export type EntryFacts = Omit<Entry, 'position'>;

/** A game after some new entries, which are stored together or not at all. */
export type Change = Readonly<{ game: Game; entries: readonly Entry[] }>;

/** When a write happens, what its caller stirs into the draws, and the game's resource, if any. */
export type EntryContext = Readonly<{
  /** The entry's time, which is never before that of the entry before. */
  at: number;
  /** The machine's time, if it may have been set back behind `at`. Deadlines go by it. */
  clockTime?: number;
  entropy: string | null;
  /** What the rules' `resource` names, once it is loaded. */
  resource?: unknown;
}>;

export const clockTimeOf = ({ at, clockTime = at }: EntryContext): number => clockTime;

export const isOver = (game: Game): boolean => game.position.outcome !== null;

export const isWaiting = (game: Game): boolean => game.position.status === 'waiting';

/** The account that was challenged to take a seat. A rematch does not show whom it waits for. */
export const challengedAt = ({ invited, rematchOf }: Game, seat: Seat): Participant | null =>
  rematchOf === null ? (invited?.[seat] ?? null) : null;

export const namesOf = (game: Game): string[] =>
  game.players.map((player, seat) => (player ?? challengedAt(game, seat))?.name ?? `Seat ${seat}`);

/** The account that plays a seat: the player, or the back end whose user they are. */
export const accountOf = (player: Participant | null | undefined): string | null =>
  player?.kind === 'account' ? player.id : (player?.ownerId ?? null);

/** The accounts that have created the game or sit in it. */
export function accountsIn({ hostId, players }: Game): string[] {
  const accounts = hostId === null ? [] : [hostId];
  for (const player of players) {
    const account = accountOf(player);
    if (account !== null && !accounts.includes(account)) accounts.push(account);
  }
  return accounts;
}

/** The empty seats that are kept for an account or its users. */
export const seatsKeptFor = ({ players, invited }: Game, accountId: string): Seat[] =>
  [...players.keys()].filter(
    (seat) => players[seat] === null && accountOf(invited?.[seat]) === accountId,
  );

/** The accounts that have created the game, sit in it or were invited to it. */
export const accountsConcernedBy = (game: Game): string[] =>
  game.invited === null
    ? accountsIn(game)
    : [...new Set([...accountsIn(game), ...game.invited.flatMap((one) => accountOf(one) ?? [])])];

/** An occupant without what belongs to their seat, to be seated in another game. */
export const participantOf = (occupant: Occupant): Participant => ({
  ...publicPlayer(occupant),
  ownerId: occupant.ownerId,
  externalId: occupant.externalId,
});

export const occupantsOf = (game: Game): Occupant[] =>
  game.players.filter((player) => player !== null);

/** The game as it stood after one of its entries. */
export function gameAt(
  game: Game,
  { number, position, at }: Entry,
  departures: readonly Departure[] = [],
): Game {
  if (number === game.version) return game;
  const players = game.players.map((player, seat) => {
    if (player !== null && player.joinedAt <= number) return player;
    return (
      departures.find(
        (gone) => gone.seat === seat && gone.joinedAt <= number && number < gone.leftAt,
      ) ?? null
    );
  });
  return { ...game, players, rematchId: null, version: number, position, updatedAt: at };
}
