// Puts the tournaments' parts together.
import { BEAT_EVERY_MS } from '../core/heartbeat.js';
import { PeriodicJob } from '../core/periodic-job.js';
import { advance } from './advancing.js';
import { TournamentDeleting } from './deleting.js';
import { Director, TICK_MS } from './director.js';
import { Entering } from './entering.js';
import { TournamentExports } from './exports.js';
import { Forfeits } from './forfeits.js';
import { NewTournaments } from './new-tournaments.js';
import { Organising } from './organising.js';
import { PairingThread } from './pairing-thread.js';
import { Recorder } from './recorder.js';
import { RoundGames } from './round-games.js';
import { TournamentCache } from './tournament-cache.js';
import { TournamentWrites } from './tournament-writes.js';
import { Tournaments } from './tournaments.js';
import { TournamentWatchers } from './watchers.js';
import { Withdrawing } from './withdrawing.js';

type NeedsOf<Part extends new (needs: never) => unknown> = ConstructorParameters<Part>[0];

/** What the parts need, less what they are to each other. */
type Needs = Omit<
  NeedsOf<typeof Director> &
    NeedsOf<typeof Entering> &
    NeedsOf<typeof Forfeits> &
    NeedsOf<typeof NewTournaments> &
    NeedsOf<typeof Recorder> &
    NeedsOf<typeof RoundGames> &
    NeedsOf<typeof TournamentCache> &
    NeedsOf<typeof TournamentExports> &
    NeedsOf<typeof Tournaments> &
    NeedsOf<typeof TournamentWatchers>,
  | 'advance'
  | 'director'
  | 'recorder'
  | 'tournamentCache'
  | 'tournaments'
  | 'tournamentWrites'
  | 'watchers'
>;

export type TournamentServices = Readonly<{
  tournaments: Tournaments;
  newTournaments: NewTournaments;
  entering: Entering;
  withdrawing: Withdrawing;
  organising: Organising;
  tournamentDeleting: TournamentDeleting;
  tournamentExports: TournamentExports;
}>;

type Assembly = Readonly<{
  services: TournamentServices;
  tournamentCache: TournamentCache;
  jobs: readonly PeriodicJob[];
  start(): void;
  stop(): Promise<void>;
}>;

export function assembleTournaments(needs: Needs): Assembly {
  const pairingThread = new PairingThread();
  const watchers = new TournamentWatchers(needs);
  const tournamentCache = new TournamentCache(needs);
  const base = {
    ...needs,
    pairingThread,
    watchers,
    tournamentCache,
    recorder: new Recorder(needs),
  };
  const steps = { ...base, forfeits: new Forfeits(base), roundGames: new RoundGames(base) };
  const director = new Director({
    ...base,
    advance: (id, noShowAt) => advance(steps, id, noShowAt),
  });
  const writing = { ...steps, tournamentWrites: new TournamentWrites({ ...base, director }) };
  const tournaments = new Tournaments({ ...base, director });
  return {
    services: {
      tournaments,
      tournamentExports: new TournamentExports({ ...needs, tournaments }),
      newTournaments: new NewTournaments(writing),
      entering: new Entering(writing),
      withdrawing: new Withdrawing(writing),
      organising: new Organising(writing),
      tournamentDeleting: new TournamentDeleting({ ...base, director }),
    },
    tournamentCache,
    jobs: [
      new PeriodicJob(() => director.sweep(), needs.cluster.takeOverEveryMs),
      new PeriodicJob(() => director.wakeDue(), TICK_MS),
      new PeriodicJob(() => director.beat(), BEAT_EVERY_MS),
    ],
    start() {
      watchers.start();
      director.start();
    },
    async stop() {
      await director.stop();
      await pairingThread.close();
    },
  };
}
