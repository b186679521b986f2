// What a tournament does next, given its log. Every step can be cut short and taken again.
import { checkStart } from '../../domain/tournaments/plan.js';
import type { Plan } from '../../domain/tournaments/tournament.js';
import type { Writer } from '../../store/core/database.js';
import type { RatingReads } from '../../store/standings/ratings.js';
import { closingWrite, type TournamentReads } from '../../store/tournaments/tournaments.js';
import { inBatches } from './batches.js';
import type { Forfeits } from './forfeits.js';
import type { PairingThread } from './pairing-thread.js';
import type { Addition, Recorder } from './recorder.js';
import type { RoundGames } from './round-games.js';
import { endOf, goneFrom, sequelOf, startOf, withdrawalOf } from './stages.js';
import type { Tournament } from './tournament.js';
import type { TournamentCache } from './tournament-cache.js';

/** Where a tournament was left, with nothing more to do until it has new lines or it is `dueAt`. */
export type Rest = Readonly<{
  version: number;
  dueAt: number;
  /** Nobody can be a no-show before this. Null while no games are played here. */
  noShowAt: number | null;
  /** Whether it has anybody but bots, whose deletion or ban concerns it. */
  hasPeople: boolean;
}>;

const SHARE_RETRY_MS = 1_000;

/** Nobody is there to be asked, so a Swiss gets no more rounds than can be paired. Null if it cannot start. */
function planToStart(plan: Plan, entrantCount: number): Plan | null {
  const refusal = checkStart(plan, entrantCount);
  if (refusal === null) return plan;
  if (refusal.code !== 'too-many-rounds' || plan.rounds === null) return null;
  return planToStart({ ...plan, rounds: plan.rounds - 1 }, entrantCount);
}

type Needs = Readonly<{
  tournamentCache: TournamentCache;
  recorder: Recorder;
  forfeits: Forfeits;
  roundGames: RoundGames;
  pairingThread: PairingThread;
  ratingReads: RatingReads;
  tournamentReads: TournamentReads;
  writer: Writer;
  now: () => number;
}>;

/** The next stage, if it has come. */
async function additionTo(needs: Needs, tournament: Tournament): Promise<Addition | null> {
  const { record, log } = tournament;
  const now = needs.now();
  const gone = goneFrom(tournament);
  if (gone.length > 0) return withdrawalOf(tournament, gone);
  if (log.status === 'open' && now >= (record.startsAt ?? Infinity)) {
    const plan = planToStart(log.plan, log.entrants.size);
    return plan ? startOf(needs.ratingReads, tournament, plan) : endOf(tournament, 'cancelled');
  }
  if (log.status === 'running' && log.openBoards.size === 0)
    return sequelOf(needs.pairingThread, tournament);
  return now >= tournament.lapsesAt ? endOf(tournament, 'cancelled') : null;
}

async function close(needs: Needs, { id, log }: Tournament): Promise<void> {
  const { tournamentCache, tournamentReads, recorder, writer } = needs;
  if ((await tournamentReads.byId(id))?.summary) return;
  const gameIds = [...log.openBoards].flatMap(({ running }) => [...running.values()]);
  const stop = { reason: 'cancelled', lines: [] } as const;
  await inBatches(gameIds, (gameId) => recorder.stopGame(id, gameId, () => stop));
  await writer.write(closingWrite(id, (await tournamentCache.latest(id)).summary()));
}

/** To be called under the tournament's lock. Null once it has ended, and all its games have. */
export async function advance(needs: Needs, id: string, noShowAt: number): Promise<Rest | null> {
  const { tournamentCache, recorder, forfeits, roundGames, now } = needs;
  for (;;) {
    const tournament = await tournamentCache.latest(id);
    const { record, log } = tournament;
    // Taken now, because a reader may add another node's results to the log during any wait.
    const { version } = log;
    if (log.isOver) {
      await close(needs, tournament);
      return null;
    }
    const addition = await additionTo(needs, tournament);
    if (addition !== null) {
      await recorder.add(id, addition);
      continue;
    }
    if (await forfeits.takeWithdrawals(tournament)) continue;
    const hasGames = log.status === 'running' && !record.overTheBoard;
    if (hasGames && noShowAt <= now()) {
      noShowAt = await forfeits.takeNoShows(tournament);
      continue;
    }
    const isShareFull = await roundGames.createDue(tournament);
    const dueAt = Math.min(
      tournament.lapsesAt,
      log.status === 'open' ? (record.startsAt ?? Infinity) : Infinity,
      hasGames ? noShowAt : Infinity,
      isShareFull ? now() + SHARE_RETRY_MS : Infinity,
    );
    const hasPeople = tournament.people.size > 0;
    return { version, dueAt, noShowAt: hasGames ? noShowAt : null, hasPeople };
  }
}
