import type { BotGames } from './bot-games.js';
import { BotTurns } from './bot-turns.js';
import { Chore } from './chore.js';
import { Clocks } from './clocks.js';
import type { Context } from './context.js';
import { BEAT_EVERY_MS } from './heartbeat.js';
import type { Sessions } from './sessions.js';

const SWEEP_EVERY_MS = 60_000;
const TAKE_OVER_EVERY_MS = 1_000;

/** Starts what happens without a caller, and gives the function that stops it. */
export async function startBackground(
  context: Context,
  sessions: Sessions,
  botGames: BotGames,
  botDelayMs: number,
): Promise<() => Promise<void>> {
  const { store, idempotency, thinkers, monitor, now } = context;
  const botTurns = new BotTurns(context, botGames, botDelayMs);
  const clocks = new Clocks(context);
  await clocks.armNext();
  const chores = [
    new Chore(() => clocks.beat(), BEAT_EVERY_MS, monitor),
    new Chore(() => clocks.armNext(), SWEEP_EVERY_MS, monitor),
    new Chore(() => clocks.expireSome(), SWEEP_EVERY_MS, monitor),
    new Chore(() => botTurns.resume(), SWEEP_EVERY_MS, monitor),
    new Chore(() => idempotency.expireSome(), SWEEP_EVERY_MS, monitor),
    new Chore(() => sessions.deleteExpired(), SWEEP_EVERY_MS, monitor),
  ];
  const { peers } = store;
  if (peers !== null) {
    chores.push(
      new Chore(() => clocks.takeOver(), TAKE_OVER_EVERY_MS, monitor),
      new Chore(() => botTurns.takeOver(), TAKE_OVER_EVERY_MS, monitor),
      new Chore(() => peers.rateWindows.deleteEnded(now()), SWEEP_EVERY_MS, monitor),
    );
  }
  return async () => {
    const stopped = [clocks, botTurns, ...chores].map((running) => running.stop());
    await Promise.all([...stopped, thinkers.close()]);
  };
}
