import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { TournamentLineReads } from '../../store/tournaments/lines.js';
import type { PeopleReads } from '../../store/tournaments/people.js';
import type { TournamentReads } from '../../store/tournaments/tournaments.js';
import { isUuid } from '../core/game-ids.js';
import { excerpt, problem, type Problem } from '../core/problem.js';
import { Coalescer } from './coalescer.js';
import { People } from './people.js';
import { organiserOf, Tournament } from './tournament.js';

// SQLite reads hold the thread, so others are served between the pages of a long log.
const LINES_AT_ONCE = 250;

const IN_PLAY = { max: 5_000, ttl: 10 * 60_000, ttlAutopurge: true };

const AT_REST = {
  maxSize: 100_000,
  sizeCalculation: ({ log }: Tournament) => 10 + log.version + log.entries.length,
};

export const noSuchTournament = (id: string): Problem =>
  problem('not-found', `There is no tournament with the id "${excerpt(id)}".`);

type Needs = Readonly<{
  tournamentReads: TournamentReads;
  tournamentLineReads: TournamentLineReads;
  peopleReads: PeopleReads;
  cluster: Cluster;
}>;

/** The tournaments that were used lately. Each use reads only the lines that are new, from any node. */
export class TournamentCache {
  readonly #needs: Needs;
  // Kept whatever their size, or large ones would push each other out and be read anew for every result.
  readonly #inPlay = new LRUCache<string, Tournament>(IN_PLAY);
  readonly #atRest = new LRUCache<string, Tournament>(AT_REST);
  readonly #reads = new Coalescer((id) => this.#catchUp(id));
  /** Those whose people have been read since the last renaming. */
  #named = new WeakSet<Tournament>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** With all that was stored before this call. */
  latest(id: string): Promise<Tournament> {
    return this.#reads.run(id);
  }

  /** Some version of the tournament, if this node has one at hand. */
  cached(id: string): Tournament | undefined {
    return this.#inPlay.get(id) ?? this.#atRest.get(id);
  }

  /** Somebody has been deleted, erased or renamed. */
  forgetPeople(): void {
    this.#named = new WeakSet();
  }

  async #catchUp(id: string): Promise<Tournament> {
    const { tournamentLineReads, cluster } = this.#needs;
    await cluster.ready();
    const known = this.cached(id) ?? (await this.#find(id));
    const count = await tournamentLineReads.count(id);
    // No lines at all may mean that the tournament has been removed.
    const tournament = count === 0 ? await this.#find(id) : known;
    const { log } = tournament;
    while (log.version < count) {
      const lines = await tournamentLineReads.after(id, log.version, LINES_AT_ONCE);
      const entered = lines.flatMap(({ line }) => (line.kind === 'entered' ? line.entrants : []));
      // First, since others are looking at the log.
      await tournament.people.learn(
        this.#needs.peopleReads,
        entered.map(({ player }) => player),
      );
      for (const { line, at } of lines) log.add(line, at);
      if (lines.length < LINES_AT_ONCE) break;
      await nextTurn();
    }
    if (!this.#named.has(tournament)) await this.#rename(tournament);
    this.#keep(tournament);
    return tournament;
  }

  async #find(id: string): Promise<Tournament> {
    const found = isUuid(id) ? await this.#needs.tournamentReads.byId(id) : null;
    if (found !== null) return new Tournament(found.record);
    this.#inPlay.delete(id);
    this.#atRest.delete(id);
    throw noSuchTournament(id);
  }

  async #rename(tournament: Tournament): Promise<void> {
    // Taken before the read, so that a renaming during it is not lost.
    const named = this.#named;
    const people = new People();
    const { record, log } = tournament;
    await people.learn(this.#needs.peopleReads, [...organiserOf(record), ...log.entries]);
    tournament.people = people;
    named.add(tournament);
  }

  #keep(tournament: Tournament): void {
    // Deleted first, because the cache weighs a value only when it is new to it.
    this.#atRest.delete(tournament.id);
    if (tournament.log.status === 'running') {
      this.#inPlay.set(tournament.id, tournament);
      return;
    }
    this.#inPlay.delete(tournament.id);
    this.#atRest.set(tournament.id, tournament);
  }
}
