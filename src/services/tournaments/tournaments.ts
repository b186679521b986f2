import { z } from 'zod';
import type { Catalog } from '../../domain/core/catalog.js';
import type { CrossTableRow } from '../../domain/tournaments/cross-table.js';
import type { PeopleReads } from '../../store/tournaments/people.js';
import type { TournamentFilter, TournamentReads } from '../../store/tournaments/tournaments.js';
import { requireAccount, type Caller } from '../core/caller.js';
import type { Pacer } from '../core/pacer.js';
import { Cursors, numberKey, type Page, type PageRequest } from '../core/paging.js';
import { unlessGone } from '../core/problem.js';
import type { Wait } from '../live/feed.js';
import type { Director } from './director.js';
import { People } from './people.js';
import { organiserOf, type Tournament } from './tournament.js';
import type { TournamentCache } from './tournament-cache.js';
import { viewEntrant, viewPairing, viewPlayer, viewSummary, viewTournament } from './viewing.js';
import type { EntrantView, RoundView, StandingsView, TournamentView } from './views.js';
import type { TournamentWatchers } from './watchers.js';

type ListRequest = PageRequest &
  Omit<TournamentFilter, 'accountId'> &
  Readonly<{ caller: Caller; mine?: boolean }>;

type Named<Row> = Row & Pick<EntrantView, 'player' | 'status'>;

const TOURNAMENT_CURSORS = new Cursors('tournaments', z.uuid());
const ENTRANT_CURSORS = new Cursors('entrants', numberKey);
const STANDING_CURSORS = new Cursors('standings', numberKey);
const ROUND_CURSORS = new Cursors('tournament rounds', numberKey);

/** A page of rounds ends with the round that takes it past this. */
const GAMES_IN_A_PAGE = 2_000;

const withPlayers = <Row extends Readonly<{ entrant: number }>>(
  { log, people }: Tournament,
  rows: readonly Row[],
): Named<Row>[] =>
  rows.flatMap((row) => {
    const entrant = log.entrants.get(row.entrant);
    if (entrant === undefined) return [];
    return { ...row, player: viewPlayer(people, entrant.player), status: entrant.status };
  });

type Needs = Readonly<{
  catalog: Catalog;
  director: Director;
  tournamentCache: TournamentCache;
  tournamentReads: TournamentReads;
  peopleReads: PeopleReads;
  watchers: TournamentWatchers;
  pacer: Pacer;
}>;

/** What anybody can read of tournaments. */
export class Tournaments {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** With `wait`, once its version is above `after`, or as it is when the wait is over. */
  async get(id: string, caller: Caller, wait?: Wait): Promise<TournamentView> {
    const isWaiting = wait !== undefined && wait.seconds > 0 && !wait.signal.aborted;
    const tournament = await (isWaiting ? this.#poll(id, wait) : this.#read(id));
    return viewTournament(this.#needs.catalog, tournament, caller);
  }

  async list(request: ListRequest): Promise<Page<TournamentView>> {
    const { catalog, tournamentReads, tournamentCache, peopleReads } = this.#needs;
    const { caller, mine, status, type, limit } = request;
    const filter = { accountId: mine ? requireAccount(caller).player.id : undefined, status, type };
    const found = await tournamentReads.list(filter, TOURNAMENT_CURSORS.read(request), limit + 1);
    const page = TOURNAMENT_CURSORS.page(found, request, ({ record }) => record.id);
    const people = new People();
    await people.learn(
      peopleReads,
      page.items.flatMap(({ record, summary }) =>
        summary === null ? [] : [...organiserOf(record), ...summary.winners],
      ),
    );
    const items: TournamentView[] = [];
    for (const { record, summary } of page.items) {
      const live = summary === null ? await unlessGone(tournamentCache.latest(record.id)) : null;
      if (live !== null) items.push(viewTournament(catalog, live, caller));
      else if (summary !== null) items.push(viewSummary(catalog, { record, summary, people }));
    }
    return { ...page, items };
  }

  async entrants(id: string, caller: Caller, request: PageRequest): Promise<Page<EntrantView>> {
    const { entrants, people } = await this.#read(id);
    const after = ENTRANT_CURSORS.read(request) ?? 0;
    const found = entrants
      .filter(({ number }) => number > after)
      .map((entrant) => viewEntrant(people, entrant, caller));
    return ENTRANT_CURSORS.page(found, request, ({ number }) => number);
  }

  async standings(id: string, request: PageRequest, address: string): Promise<StandingsView> {
    const tournament = await this.#read(id);
    const { standings, elo } = await this.#needs.pacer.run(address, async () => tournament.table());
    // Ranks are shared and change, so a cursor counts the rows before it.
    const skipped = STANDING_CURSORS.read(request) ?? 0;
    const found = withPlayers(tournament, standings.slice(skipped));
    return { ...STANDING_CURSORS.page(found, request, () => skipped + request.limit), elo };
  }

  async crossTable(id: string, address: string): Promise<Named<CrossTableRow>[]> {
    const tournament = await this.#read(id);
    return this.#needs.pacer.run(address, async () =>
      withPlayers(tournament, tournament.crossTable()),
    );
  }

  async rounds(
    id: string,
    request: PageRequest & Readonly<{ round?: number }>,
  ): Promise<Page<RoundView>> {
    const tournament = await this.#read(id);
    const { log } = tournament;
    const first = Math.max(request.round ?? 1, (ROUND_CURSORS.read(request) ?? 0) + 1);
    const last = Math.min(request.round ?? Infinity, log.round);
    const rounds = Array.from(
      { length: Math.max(last - first + 1, 0) },
      (_, index) => first + index,
    );
    const gamesInRound = Math.ceil(log.entrants.size / 2) * log.plan.gamesPerPairing;
    const limit = Math.min(request.limit, Math.ceil(GAMES_IN_A_PAGE / gamesInRound));
    const page = ROUND_CURSORS.page(rounds, { limit }, (round) => round);
    const items = page.items.map((round) => ({
      round,
      pairings: log.boardsOf(round).map((board) => viewPairing(tournament, board)),
    }));
    return { ...page, items };
  }

  #read(id: string): Promise<Tournament> {
    return this.#needs.director.settled(id);
  }

  async #poll(id: string, { after, seconds, address, signal }: Wait): Promise<Tournament> {
    const { tournamentCache, watchers } = this.#needs;
    const watch = watchers.watch(id, address);
    watch.closeAfter(seconds, signal);
    try {
      let tournament = await this.#read(id);
      while (tournament.log.version <= after && !watch.isClosed) {
        await watch.next();
        // Read when the time is up too, because news from another node may be late.
        if (!signal.aborted) tournament = await tournamentCache.latest(id);
      }
      return tournament;
    } finally {
      watch.close();
    }
  }
}
