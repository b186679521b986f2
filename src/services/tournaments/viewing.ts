// Makes the views. Named fields only, since a tournament's record has its organiser's share key.
import { levelOf } from '../../domain/core/bots.js';
import type { Catalog } from '../../domain/core/catalog.js';
import { publicPlayer } from '../../domain/core/player.js';
import { isoTime } from '../../domain/core/view.js';
import type { Board } from '../../domain/tournaments/log/board.js';
import { whyFinal } from '../../domain/tournaments/log/corrections.js';
import type { LoggedEntrant, StoredPlayer } from '../../domain/tournaments/log/lines.js';
import type { Summary } from '../../domain/tournaments/log/summary.js';
import { gamesOf, scoresOf, winnerOf } from '../../domain/tournaments/pairing.js';
import type { TournamentRecord } from '../../store/tournaments/tournaments.js';
import { accountIdOf, type Caller } from '../core/caller.js';
import { isKnownTo, isOrganiser, plays } from './access.js';
import type { People } from './people.js';
import { organiserOf, type Tournament } from './tournament.js';
import type { EntrantView, PairingView, PlayerView, TournamentView } from './views.js';

type Shown = Readonly<{ record: TournamentRecord; summary: Summary; people: People }>;

const isoTimeOrNull = (time: number | null): string | null =>
  time === null ? null : isoTime(time);

export function viewPlayer(people: People, player: StoredPlayer): PlayerView {
  const shown = publicPlayer(people.participantOf(player));
  return player.kind === 'bot' ? { ...shown, level: levelOf(shown) } : shown;
}

/** What anybody is shown. */
export function viewSummary(catalog: Catalog, { record, summary, people }: Shown): TournamentView {
  return {
    id: record.id,
    name: record.name,
    type: record.type,
    format: record.format,
    status: summary.status,
    round: summary.round,
    rounds: summary.rounds,
    gamesPerPairing: record.gamesPerPairing,
    options: catalog.rulesOrStandIn(record.type).viewOptions(record.options, null),
    clock: record.clock,
    rated: record.rated,
    hints: record.hints,
    visibility: record.visibility,
    overTheBoard: record.overTheBoard,
    startsAt: isoTimeOrNull(record.startsAt),
    noShowSeconds: record.noShowSeconds,
    organiser: organiserOf(record).map((player) => viewPlayer(people, player))[0] ?? null,
    entrantCount: summary.entrantCount,
    version: summary.version,
    progress: summary.progress,
    winners: summary.winners.map((player) => viewPlayer(people, player)),
    createdAt: isoTime(record.createdAt),
    startedAt: isoTimeOrNull(summary.startedAt),
    endedAt: isoTimeOrNull(summary.endedAt),
  };
}

function viewYou(tournament: Tournament, callers: readonly Caller[]): TournamentView['you'] {
  const { log } = tournament;
  const own = new Set(
    tournament.entrants
      .filter((entrant) => callers.some((caller) => plays(tournament, caller, entrant)))
      .map(({ number }) => number),
  );
  const gameIds = (log.isOver ? [] : [...log.openBoards])
    .filter(({ entrants }) => entrants.some((number) => own.has(number)))
    .flatMap(({ running }) => [...running.values()]);
  return {
    isOrganiser: callers.some((caller) => isOrganiser(tournament, caller)),
    entrants: [...own],
    gameIds,
  };
}

/** `callers` are one and the same: an account may also have one of the tournament's tokens. */
export function viewTournament(
  catalog: Catalog,
  tournament: Tournament,
  ...callers: readonly Caller[]
): TournamentView {
  const { record, people } = tournament;
  const view = viewSummary(catalog, { record, people, summary: tournament.summary() });
  const isKnown = callers.some((caller) => isKnownTo(tournament, caller));
  return isKnown ? { ...view, you: viewYou(tournament, callers) } : view;
}

export function viewEntrant(people: People, entrant: LoggedEntrant, caller: Caller): EntrantView {
  const { number, player, rating, status } = entrant;
  const isOwn = player.ownerId !== null && player.ownerId === accountIdOf(caller);
  const externalId = isOwn ? people.participantOf(player).externalId : undefined;
  return { number, player: viewPlayer(people, player), rating, status, externalId };
}

export function viewPairing({ log, people }: Tournament, board: Board): PairingView {
  const entrants = log.entrantsAt(board);
  return {
    board: board.board,
    entrants: board.entrants,
    players: entrants.map(({ player }) => viewPlayer(people, player)),
    gameIds: board.gameIds.filter((id) => id !== undefined),
    scores: scoresOf(log.plan, board),
    isDecided: board.isDecided,
    winner: winnerOf(log.plan, board, entrants),
    games: gamesOf(log.plan, board).map(({ number, first, isPlayOff, result }) => ({
      number,
      gameId: board.gameIds[number - 1] ?? null,
      first,
      scores: result?.scores ?? null,
      how: result?.how ?? null,
      isPlayOff,
      canBeCorrected: whyFinal(log, { board, number }) === null,
    })),
  };
}
