import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import type { Write } from '../../store/core/statement.js';
import { tournamentDeletionWrite } from '../../store/tournaments/deletion.js';
import type { Director } from './director.js';
import { TOPIC, type Recorder } from './recorder.js';
import { endOf } from './stages.js';
import type { TournamentCache } from './tournament-cache.js';
import { withReceipt } from './tournament-writes.js';

type Needs = Readonly<{
  director: Director;
  tournamentCache: TournamentCache;
  recorder: Recorder;
  writer: Writer;
  cluster: Cluster;
}>;

/** The first and the last step of removing a tournament. Its games go in between. */
export class TournamentDeleting {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Cancels it unless it is over, so that it makes no more games. `also` is stored either way. */
  async stop(id: string, also: Write): Promise<void> {
    const { director, tournamentCache, recorder, writer } = this.#needs;
    await director.exclusively(id, async () => {
      const tournament = await tournamentCache.latest(id);
      if (tournament.log.isOver) await writer.write(also);
      else await recorder.add(id, withReceipt(endOf(tournament, 'cancelled'), also));
    });
    await director.wake(id);
  }

  /** `alsoFor` is given the ids of all who were entered. */
  async delete(id: string, alsoFor: (playerIds: string[]) => Write): Promise<void> {
    const { director, tournamentCache, writer, cluster } = this.#needs;
    await director.exclusively(id, async () => {
      const { log } = await tournamentCache.latest(id);
      const also = alsoFor(log.entries.map((player) => player.id));
      await writer.write([...tournamentDeletionWrite(id), ...also, ...cluster.tell(TOPIC + id)]);
    });
    // The director finds it gone, and tells its watchers.
    await director.wake(id);
  }
}
