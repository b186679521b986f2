import type { Piscina } from 'piscina';
import { startPool } from '../../bots/thread-pool.js';
import { pairNextRound } from '../../domain/tournaments/next-round.js';
import type { Pairing, TournamentState } from '../../domain/tournaments/tournament.js';
import { packageFile } from '../../package-files.js';

const WORKER = packageFile('dist/services/tournaments/pairing-worker.js');

const IDLE_MS = 60_000;

/** A Swiss of up to this many is paired in a few milliseconds, which is not worth a thread. */
const MAX_INLINE_ENTRANTS = 32;

/** Pairs large Swiss rounds one at a time, on a thread that starts when first needed. */
export class PairingThread {
  #pool: Promise<Piscina> | undefined;
  #isClosed = false;

  /** As `pairNextRound`. It rejects if the server stops or the thread dies, and may be tried again. */
  async pair(state: TournamentState): Promise<Pairing[]> {
    if (state.format !== 'swiss' || state.entrants.length <= MAX_INLINE_ENTRANTS) {
      return pairNextRound(state);
    }
    if (this.#isClosed) throw new Error('The server is stopping.');
    const pool = await (this.#pool ??= startPool(WORKER, { maxThreads: 1, idleTimeout: IDLE_MS }));
    return (await pool.run(onlyWhatPairs(state))) as Pairing[];
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#pool)?.destroy();
  }
}

/** A caller's objects may carry players and games too, and copying those would hold up the API. */
const onlyWhatPairs = (state: TournamentState): TournamentState => ({
  format: state.format,
  rounds: state.rounds,
  gamesPerPairing: state.gamesPerPairing,
  round: state.round,
  entrants: state.entrants.map(({ number, rating, status }) => ({ number, rating, status })),
  pairings: state.pairings.map(({ round, board, entrants, results }) => ({
    round,
    board,
    entrants,
    results,
  })),
});
