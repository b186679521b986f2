import type { BotGames } from './bots/bot-games.js';
import { BotTurns } from './bots/bot-turns.js';
import { PeriodicJob } from './core/periodic-job.js';
import { Clocks } from './play/clocks.js';
import type { Context } from './context.js';
import { BEAT_EVERY_MS } from './core/heartbeat.js';
import type { Sessions } from './identity/sessions.js';

const SWEEP_EVERY_MS = 60_000;
const TAKE_OVER_EVERY_MS = 1_000;

/** Starts what happens without a caller, and gives the function that stops it. */
export async function startBackground(
  context: Context,
  sessions: Sessions,
  botGames: BotGames,
  botDelayMs: number,
): Promise<() => Promise<void>> {
  const { store, idempotency, enginePool, monitor, now } = context;
  const botTurns = new BotTurns(context, botGames, botDelayMs);
  const clocks = new Clocks(context);
  await clocks.armNext();
  const jobs = [
    new PeriodicJob(() => clocks.beat(), BEAT_EVERY_MS, monitor),
    new PeriodicJob(() => clocks.armNext(), SWEEP_EVERY_MS, monitor),
    new PeriodicJob(() => clocks.expireSome(), SWEEP_EVERY_MS, monitor),
    new PeriodicJob(() => botTurns.resume(), SWEEP_EVERY_MS, monitor),
    new PeriodicJob(() => idempotency.expireSome(), SWEEP_EVERY_MS, monitor),
    new PeriodicJob(() => sessions.deleteExpired(), SWEEP_EVERY_MS, monitor),
  ];
  const { peers } = store;
  if (peers !== null) {
    jobs.push(
      new PeriodicJob(() => clocks.takeOver(), TAKE_OVER_EVERY_MS, monitor),
      new PeriodicJob(() => botTurns.takeOver(), TAKE_OVER_EVERY_MS, monitor),
      new PeriodicJob(() => peers.rateWindows.deleteEnded(now()), SWEEP_EVERY_MS, monitor),
    );
  }
  return async () => {
    const stopped = [clocks, botTurns, ...jobs].map((running) => running.stop());
    await Promise.all([...stopped, enginePool.close()]);
  };
}
