// Follows a tournament to its end, and starts it when that is the organiser's to do.
import { pause } from '../../client/back-off.js';
import { ParlourError, type Entrant, type Tournament } from '../../client/index.js';
import { Terminal } from '../terminal.js';
import { countEntered, entryNews } from './entries.js';
import { despiteOutages, type Run } from './run.js';

// Bots end many games a second, and each look counts against the address's rate limit.
const LOOK_EVERY_MS = 250;

export const isOver = ({ status }: Tournament): boolean =>
  status === 'finished' || status === 'cancelled';

/** A refusal, such as for too few entrants, is told, and the waiting goes on. */
async function tryToStart(run: Run, rounds?: number): Promise<void> {
  try {
    await despiteOutages(run, () => run.client.tournaments.start(run.id, { rounds }));
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    if (error.code !== 'tournament-started') run.progress.say(`Not started: ${error.message}`);
    if (error.code === 'too-many-rounds')
      run.progress.say('To start it with fewer rounds, type their number and press Enter.');
  }
}

/** The end of input starts nothing, so that the command can run unattended. */
async function startOnEnter(run: Run, terminal: Terminal): Promise<void> {
  for (let line = await terminal.read(); line !== null; line = await terminal.read())
    await tryToStart(run, /^\d+$/.test(line.trim()) ? Number(line) : undefined);
}

/** Gives the tournament once it is over, and throws on Ctrl-C. */
export async function watch(
  run: Run,
  first: Tournament,
  startAtEntrants = Infinity,
): Promise<Tournament> {
  const { client, id, progress, signal } = run;
  let terminal = first.status === 'open' && first.you?.isOrganiser ? new Terminal() : undefined;
  // Only Ctrl-C makes it fail, and that ends the loop below too.
  if (terminal) startOnEnter(run, terminal).catch(() => {});
  let entrants: readonly Entrant[] | undefined = first.status === 'open' ? [] : undefined;
  let latest = first;

  async function lookAtEntrants(): Promise<number> {
    const now = await despiteOutages(run, () => client.tournaments.entrants(id, { signal }));
    progress.say(...entryNews(entrants ?? now, now));
    entrants = now;
    return countEntered(now);
  }

  try {
    const updates = client.tournaments.follow(id, {
      signal,
      onConnection: ({ state }) => progress.setConnected(state === 'connected'),
    });
    for await (const tournament of updates) {
      const isOpen = tournament.status === 'open';
      const isNewField =
        tournament.round !== latest.round || tournament.entrantCount !== latest.entrantCount;
      latest = tournament;
      if (isOpen || isNewField || entrants === undefined) {
        const entered = await lookAtEntrants();
        if (isOpen && entered >= startAtEntrants) await tryToStart(run);
      }
      if (isOver(tournament)) break;
      if (!isOpen) {
        terminal?.close();
        terminal = undefined;
        progress.show(tournament);
      }
      await pause(LOOK_EVERY_MS, signal);
    }
  } finally {
    terminal?.close();
    progress.clear();
  }
  if (!isOver(latest)) signal.throwIfAborted();
  return latest;
}
