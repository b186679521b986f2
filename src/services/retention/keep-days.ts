import { DAY_MS } from '../../domain/retention/game-age.js';
import type { OldGameReads } from '../../store/retention/old-games.js';
import { PeriodicJob } from '../core/periodic-job.js';
import { deleteGames } from '../moderation/erase-games.js';
import { Pruning } from './pruning.js';

type Needs = Parameters<typeof deleteGames>[0] &
  Readonly<{ oldGameReads: OldGameReads; now: () => number }>;

const PRUNE_EVERY_MS = 10 * 60 * 1000;

// Unlike the command, this job shares the server's threads, and nobody waits for it.
const REST_PER_WORK = 5;

/** The job that prunes what ended over `keepDays` ago. Without that setting there is none. */
export function keepDaysJobs(needs: Needs, keepDays: number | undefined): PeriodicJob[] {
  if (keepDays === undefined) return [];
  const pruning = new Pruning({ ...needs, remove: (games) => deleteGames(needs, games) });
  const prune = async (signal: AbortSignal): Promise<void> => {
    const endedBefore = needs.now() - keepDays * DAY_MS;
    await pruning.alone(() => pruning.prune({ endedBefore, signal, restPerWork: REST_PER_WORK }));
  };
  return [new PeriodicJob(prune, PRUNE_EVERY_MS)];
}
