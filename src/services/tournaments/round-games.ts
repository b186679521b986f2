// Creates the games that a round is ready for.
import type { Catalog } from '../../domain/core/catalog.js';
import { MAX_BOT_GAMES_AT_ONCE } from '../../domain/tournaments/limits.js';
import { sideAt, type Board } from '../../domain/tournaments/log/board.js';
import { outcomeLineOf } from '../../domain/tournaments/log/game-endings.js';
import type { Line } from '../../domain/tournaments/log/lines.js';
import type { BoardGame, TournamentLog } from '../../domain/tournaments/log/tournament-log.js';
import { gameSettingsOf } from '../../domain/tournaments/settings.js';
import { isWithdrawn } from '../../domain/tournaments/tournament.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import { newInvitationWrite } from '../../store/lobby/invitations.js';
import type { BotGames, Enrol } from '../bots/bot-games.js';
import type { Games } from '../core/games.js';
import { Problem } from '../core/problem.js';
import { RateLimiter, type RateLimits } from '../core/rate-limiter.js';
import type { NewGames } from '../lobby/new-games.js';
import { inBatches } from './batches.js';
import { linesWrite } from './recorder.js';
import type { Tournament } from './tournament.js';

/** People play a pairing's games one after another. Bots need not, and come last. */
function dueGames(log: TournamentLog): Readonly<Record<'withBots' | 'withoutBots', BoardGame[]>> {
  const withoutBots: BoardGame[] = [];
  const withBots: BoardGame[] = [];
  const botBoards: Board[] = [];
  const next = (board: Board, count: number): BoardGame[] =>
    board.upcoming(count).map((number) => ({ board, number }));
  for (const board of log.openBoards) {
    const entrants = log.entrantsAt(board);
    // Their games are forfeited instead, and one who declined a challenge must not be seated.
    if (entrants.some(isWithdrawn)) continue;
    const botCount = entrants.filter(({ player }) => player.kind === 'bot').length;
    if (botCount === 2) botBoards.push(board);
    else if (board.running.size === 0)
      (botCount === 0 ? withoutBots : withBots).push(...next(board, 1));
  }
  let room = botBoards.reduce((left, { running }) => left - running.size, MAX_BOT_GAMES_AT_ONCE);
  for (const board of botBoards) {
    const games = next(board, room);
    withBots.push(...games);
    room -= games.length;
  }
  return { withBots, withoutBots };
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  newGames: NewGames;
  botGames: BotGames;
  cluster: Cluster;
  rateLimits: RateLimits;
  requestsPerMinute: number;
  now: () => number;
}>;

export class RoundGames {
  readonly #needs: Needs;
  // Games that nobody comes to need no request, so two calls could else keep the server busy.
  readonly #limiter: RateLimiter;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#limiter = new RateLimiter(
      { max: needs.requestsPerMinute, windowMs: 60_000, description: 'tournament games a minute' },
      needs.rateLimits,
    );
  }

  /** Tells whether some have to wait for room in the organiser's share. */
  async createDue(tournament: Tournament): Promise<boolean> {
    const { catalog, botGames } = this.#needs;
    const { record, log } = tournament;
    // Another node, or a later start, may have the rules.
    if (record.overTheBoard || catalog.find(record.type) === undefined) return false;
    const { withBots, withoutBots } = dueGames(log);
    if (!(await this.#createAll(tournament, withoutBots, () => []))) return true;
    if (withBots.length === 0) return false;
    return botGames.withRoom(record.shareKey, async (room, enrol) => {
      const areCreated = await this.#createAll(tournament, withBots.slice(0, room), enrol);
      return !areCreated || withBots.length > room;
    });
  }

  /** All or none, so that a round's boards start together. False if the minute's games are used up. */
  async #createAll(
    tournament: Tournament,
    due: readonly BoardGame[],
    enrol: Enrol,
  ): Promise<boolean> {
    if (due.length === 0) return true;
    const { shareKey } = tournament.record;
    try {
      await this.#limiter.take(shareKey);
    } catch (error) {
      if (error instanceof Problem) return false;
      throw error;
    }
    if (due.length > 1) await this.#limiter.charge(shareKey, due.length - 1);
    await inBatches(due, (game) => this.#create(tournament, game, enrol));
    return true;
  }

  async #create(tournament: Tournament, { board, number }: BoardGame, enrol: Enrol): Promise<void> {
    const { games, newGames } = this.#needs;
    const { id, record, log, people } = tournament;
    const bySide = log.entrantsAt(board);
    const seats = (sideAt(number, 0) === 0 ? bySide : bySide.toReversed()).map((entrant) => ({
      participant: { ...people.participantOf(entrant.player), holder: entrant.holder },
      isInvited: entrant.status === 'invited',
    }));
    const change = newGames.draw({
      ...gameSettingsOf(record),
      tournamentId: id,
      players: seats.map(({ participant, isInvited }) => (isInvited ? null : participant)),
      invited: seats.map(({ participant, isInvited }) => (isInvited ? participant : null)),
    });
    const { game } = change;
    const lines: Line[] = [
      { kind: 'game', round: board.round, board: board.board, number, gameId: game.id },
    ];
    const outcome = outcomeLineOf(change);
    if (outcome !== null) lines.push(outcome);
    const also = [
      ...linesWrite(this.#needs, id, lines),
      ...newInvitationWrite(game, null),
      ...enrol(game),
    ];
    await games.add({ change, also });
  }
}
