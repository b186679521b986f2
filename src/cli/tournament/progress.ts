import type { Tournament } from '../../client/index.js';
import { withoutControls } from '../../domain/core/text.js';
import { CLEAR_LINE } from '../clear-line.js';

const LOG_EVERY_MS = 5_000;

type Stream = Pick<NodeJS.WriteStream, 'isTTY' | 'columns'> & { write(text: string): unknown };

export function progressOf({ round, rounds, progress }: Tournament): string {
  const games = `${progress.decided} of ${progress.games} ${progress.games === 1 ? 'game' : 'games'}`;
  if (rounds === 1) return `${games} over`;
  return `Round ${round}${rounds === null ? '' : ` of ${rounds}`}: ${games} over`;
}

/** A terminal has one line that changes below the messages, and a log has a line now and then. */
export class Progress {
  readonly #stream: Stream;
  #line = '';
  #isConnected = true;
  #logged = { round: 0, at: 0 };

  constructor(stream: Stream) {
    this.#stream = stream;
  }

  say(...messages: readonly string[]): void {
    const text = messages.map((message) => `${withoutControls(message)}\n`).join('');
    this.#stream.write(this.#stream.isTTY ? CLEAR_LINE + text + this.#line : text);
  }

  show(tournament: Tournament): void {
    const { isTTY, columns } = this.#stream;
    if (isTTY) {
      // A line that wraps could not be rewritten. Some terminals give their width as 0.
      this.#line = withoutControls(progressOf(tournament)).slice(0, (columns || 80) - 1);
      return this.say();
    }
    const now = { round: tournament.round, at: performance.now() };
    if (now.round === this.#logged.round && now.at - this.#logged.at < LOG_EVERY_MS) return;
    this.#logged = now;
    this.say(progressOf(tournament));
  }

  setConnected(isConnected: boolean): void {
    if (isConnected === this.#isConnected) return;
    this.#isConnected = isConnected;
    this.say(isConnected ? 'The server is back.' : 'The server does not answer. Waiting for it.');
  }

  clear(): void {
    this.#line = '';
    this.say();
  }
}
