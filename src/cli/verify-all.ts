// Checks every listed dice game, one at a time. The client waits out the server's rate limit.
import { ParlourError, type ParlourClient } from '../client/index.js';
import { CLEAR_LINE } from './clear-line.js';
import { CommandError } from './command-error.js';
import { checkGame, NotVerified, Unverifiable } from './verify.js';

type Counts = { verified: number; rolls: number; failed: number; skipped: number };

const GAMES_A_PAGE = 200;
const GAMES_A_LOG_LINE = 100;

const inWords = ({ verified, rolls, failed, skipped }: Counts): string =>
  `Games verified: ${verified} (${rolls} rolls). Failed: ${failed}. Skipped: ${skipped}.`;

/** A terminal has one line that changes, and a log has a line now and then. */
function showProgress(counts: Counts, createdAt: string): void {
  const seen = counts.verified + counts.failed + counts.skipped;
  const line = `Back to ${createdAt.slice(0, 10)}: ${seen} games, ${counts.failed} failed`;
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line);
  else if (seen % GAMES_A_LOG_LINE === 0) console.error(line);
}

function print(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  console.log(line);
}

/** A server that lists a game and then refuses its history has not shown it to be fair. */
const isFailure = (error: unknown): error is Error =>
  error instanceof NotVerified ||
  (error instanceof ParlourError && ['not-found', 'internal-error'].includes(error.code));

export async function verifyAll(client: ParlourClient): Promise<void> {
  const counts: Counts = { verified: 0, rolls: 0, failed: 0, skipped: 0 };
  try {
    for await (const game of client.games({ type: 'dice', limit: GAMES_A_PAGE })) {
      try {
        counts.rolls += await checkGame(client, game);
        counts.verified += 1;
      } catch (error) {
        if (error instanceof Unverifiable) counts.skipped += 1;
        else if (isFailure(error)) {
          counts.failed += 1;
          print(`Game ${game.id}: ${error.message}`);
        } else throw error;
      }
      showProgress(counts, game.createdAt);
    }
  } finally {
    // Also where the server is lost half way, so that the work until then is told.
    print(inWords(counts));
  }
  if (counts.failed > 0) throw new CommandError('NOT VERIFIED: some games failed.');
}
