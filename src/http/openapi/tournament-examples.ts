// A match of one game between John and Tom, at each of its stages.
import { guest, type Player } from '../../domain/core/player.js';
import { isoTime } from '../../domain/core/view.js';
import { dice } from '../../domain/games/dice/rules.js';
import { crossTableOf } from '../../domain/tournaments/cross-table.js';
import { DEFAULT_NO_SHOW_SECONDS } from '../../domain/tournaments/limits.js';
import { standingsOf, type Standing } from '../../domain/tournaments/standings.js';
import { csvFile } from '../../services/archive/csv.js';
import { crossTableColumns } from '../../services/tournaments/exports-table.js';
import type {
  CreatedTournament,
  EntrantView,
  JoinedTournament,
  RoundView,
  StandingView,
  TournamentView,
} from '../../services/tournaments/views.js';
import { EXAMPLE_GAME_ID, lastPage, shown } from './examples.js';

export const EXAMPLE_TOURNAMENT_ID = '019b7da8-d7f0-7000-9b52-1c6e8a4d3f07';

const BOTS = [{ bot: 'easy' }, { bot: 'medium' }];

/** Bodies for a create, by title. The other routes' first examples fit the first of these. */
export const NEW_TOURNAMENTS: Readonly<Record<string, object>> = {
  'A round robin of dice': {
    name: 'Friday night',
    format: 'round-robin',
    entrants: ['John', 'Tom', 'Ann'],
  },
  'A Swiss of blitz chess, for others to join': {
    name: 'Club blitz',
    type: 'chess',
    format: 'swiss',
    rounds: 5,
    clock: { initialSeconds: 180, incrementSeconds: 2 },
  },
  'A knockout on real boards': {
    name: 'Office cup',
    type: 'chess',
    format: 'knockout',
    overTheBoard: true,
    entrants: ['John', 'Tom', 'Ann', 'Bea'],
  },
  'One bot against another, unlisted': {
    name: 'Easy against medium',
    type: 'connect-four',
    format: 'round-robin',
    gamesPerPairing: 20,
    visibility: 'unlisted',
    entrants: BOTS,
  },
};

const minute = (count: number): string => isoTime(Date.UTC(2026, 0, 2, 7, 42 + count));
const tokenFor = (holder: number): string =>
  `tournament.${EXAMPLE_TOURNAMENT_ID}.${holder}.${'x'.repeat(43)}`;

const john = shown(guest('John'));
const tom = shown(guest('Tom'));
const playerOf = (entrant: number): Player => (entrant === 1 ? john : tom);

const entrants = [1, 2].map((number): EntrantView => ({
  number,
  player: playerOf(number),
  rating: null,
  status: 'entered',
}));

const open: TournamentView = {
  id: EXAMPLE_TOURNAMENT_ID,
  name: 'Friday night',
  type: dice.type,
  format: 'round-robin',
  status: 'open',
  round: 0,
  rounds: null,
  gamesPerPairing: 1,
  options: dice.schemas.options.parse({}),
  clock: null,
  rated: false,
  hints: false,
  visibility: 'public',
  overTheBoard: false,
  startsAt: null,
  noShowSeconds: DEFAULT_NO_SHOW_SECONDS,
  organiser: null,
  entrantCount: 1,
  version: 2,
  progress: { decided: 0, games: 0 },
  winners: [],
  createdAt: minute(0),
  startedAt: null,
  endedAt: null,
  you: { isOrganiser: true, entrants: [1], gameIds: [] },
};

const created: CreatedTournament = { ...open, token: tokenFor(0) };

const joined: JoinedTournament = {
  ...open,
  entrantCount: 2,
  version: 3,
  you: { isOrganiser: false, entrants: [2], gameIds: [] },
  entrant: 2,
  token: tokenFor(2),
};

const running: TournamentView = {
  ...open,
  status: 'running',
  round: 1,
  rounds: 1,
  entrantCount: 2,
  version: 5,
  progress: { decided: 0, games: 1 },
  startedAt: minute(1),
  you: { isOrganiser: true, entrants: [1], gameIds: [EXAMPLE_GAME_ID] },
};

const ended = { version: 7, endedAt: minute(2), you: open.you };
const cancelled: TournamentView = { ...running, ...ended, status: 'cancelled' };
const finished: TournamentView = {
  ...running,
  ...ended,
  status: 'finished',
  progress: { decided: 1, games: 1 },
  winners: [tom],
};

const result = { scores: [0, 1], how: 'played' } as const;
const pairing = { board: 1, entrants: [1, 2] };
const game = { number: 1, gameId: EXAMPLE_GAME_ID, first: 0, ...result };

const round: RoundView = {
  round: 1,
  pairings: [
    {
      ...pairing,
      players: [john, tom],
      gameIds: [EXAMPLE_GAME_ID],
      scores: result.scores,
      isDecided: true,
      winner: null,
      games: [{ ...game, isPlayOff: false, canBeCorrected: false }],
    },
  ],
};

const state = { ...finished, entrants, pairings: [{ ...pairing, round: 1, results: [result] }] };

const withPlayer = <Row extends Standing>(row: Row): Row & StandingView => ({
  ...row,
  player: playerOf(row.entrant),
  status: 'entered',
});

const table = crossTableOf(state).map(withPlayer);
const { titles, rowOf } = crossTableColumns(finished.format, table);

type Stage = 'created' | 'joined' | 'open' | 'running' | 'finished' | 'cancelled';
type Read = 'list' | 'entrants' | 'rounds' | 'standings' | 'exports';

export const TOURNAMENT_EXAMPLES: Readonly<Record<Stage | Read, object>> = {
  created,
  joined,
  open,
  running,
  finished,
  cancelled,
  list: lastPage([running]),
  entrants: lastPage(entrants),
  rounds: lastPage([round]),
  standings: { ...lastPage(standingsOf(state).map(withPlayer)), elo: null },
  exports: { 'text/csv': csvFile([titles, ...table.map(rowOf)]) },
};
