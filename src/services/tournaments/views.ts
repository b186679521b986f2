// What callers send about tournaments, and what they are shown.
import type { BotLevel, BotOrder } from '../../domain/core/bots.js';
import type { Player } from '../../domain/core/player.js';
import type { Elo } from '../../domain/tournaments/elo.js';
import type { Settings } from '../../domain/tournaments/settings.js';
import type {
  EntrantStatus,
  ResultKind,
  TournamentStatus,
} from '../../domain/tournaments/tournament.js';
import type { Page } from '../core/paging.js';
import type { Named, SeatOrder } from '../lobby/participants.js';

/** The settings that are sent and shown just as they are kept. */
type Terms = Omit<Settings, 'rounds' | 'startsAt'>;

/** Already checked against the type's schemas. `startsAt` is in milliseconds since 1970. */
export type TournamentOrder = Terms &
  Readonly<{
    rounds?: number;
    entrants: readonly SeatOrder[];
    startsAt?: number;
  }>;

export type EntryOrder = Partial<Named> & Partial<BotOrder>;

/** It names a game by `gameId`, or else by `board`. `scores` are by the pairing's players. */
export type ResultOrder = Readonly<{
  gameId?: string;
  round?: number;
  board?: number;
  game?: number;
  scores: readonly number[];
  forfeit?: boolean;
}>;

export type PlayerView = Player & Readonly<{ level?: BotLevel; program?: true }>;

export type EntrantView = Readonly<{
  number: number;
  player: PlayerView;
  rating: number | null;
  status: EntrantStatus;
  externalId?: string;
}>;

export type TournamentView = Terms &
  Readonly<{
    id: string;
    status: TournamentStatus;
    round: number;
    rounds: number | null;
    startsAt: string | null;
    organiser: PlayerView | null;
    entrantCount: number;
    version: number;
    progress: Readonly<{ decided: number; games: number }>;
    winners: readonly PlayerView[];
    createdAt: string;
    startedAt: string | null;
    endedAt: string | null;
    you?: Readonly<{
      isOrganiser: boolean;
      entrants: readonly number[];
      gameIds: readonly string[];
    }>;
  }>;

export type CreatedTournament = TournamentView & Readonly<{ token: string; invitation?: string }>;

export type JoinedTournament = TournamentView & Readonly<{ entrant: number; token?: string }>;

type PairingGameView = Readonly<{
  number: number;
  gameId: string | null;
  first: number;
  scores: readonly number[] | null;
  how: ResultKind | null;
  isPlayOff: boolean;
  /** The organiser entered the result, and can still replace it. */
  canBeCorrected: boolean;
}>;

export type PairingView = Readonly<{
  board: number;
  entrants: readonly number[];
  players: readonly PlayerView[];
  gameIds: readonly string[];
  scores: readonly number[];
  isDecided: boolean;
  winner: number | null;
  games: readonly PairingGameView[];
}>;

export type RoundView = Readonly<{ round: number; pairings: readonly PairingView[] }>;

export type StandingView = Readonly<{
  rank: number;
  entrant: number;
  player: PlayerView;
  status: EntrantStatus;
  points: number;
  won: number;
  drawn: number;
  lost: number;
  buchholz: number;
  sonnebornBerger: number;
}>;

export type StandingsView = Page<StandingView> & Readonly<{ elo: Elo | null }>;
