import { setTimeout } from 'node:timers/promises';
import { speakerOf } from '../../client/chat-speaker.js';
import {
  ParlourError,
  type ChatLine,
  type Game,
  type GameRef,
  type ParlourClient,
} from '../../client/index.js';
import type { Terminal } from '../terminal.js';

const LAST_WORDS_MS = 3_000;

/** Shows and sends chat in the background, so that it never holds up a move. */
export class TableChat {
  readonly #client: ParlourClient;
  readonly #terminal: Terminal;
  readonly #game: GameRef;
  readonly #latest: () => Game;
  readonly #closing = new AbortController();
  readonly #options = { signal: this.#closing.signal };
  #sending: Promise<void> = Promise.resolve();
  #shown = 0;

  constructor(client: ParlourClient, terminal: Terminal, game: GameRef, latest: () => Game) {
    this.#client = client;
    this.#terminal = terminal;
    this.#game = game;
    this.#latest = latest;
    this.#show(client.followChat(game, this.#options)).catch((error: unknown) => {
      // The game's own stream says that it was removed.
      if (error instanceof ParlourError && error.code === 'not-found') return;
      this.#report('Chat has stopped.', error);
    });
  }

  say(text: string): void {
    this.#sending = this.#sending.then(async () => {
      await this.#client
        .say(this.#game, { text }, this.#options)
        .catch((error: unknown) => this.#report('That was not sent.', error));
    });
  }

  /** Gives the lines that are on their way, in either direction, a moment to arrive. */
  async close(): Promise<void> {
    const lastWords = this.#sending.then(() =>
      this.#show(this.#client.chat(this.#game, { after: this.#shown }, this.#options)),
    );
    await Promise.race([
      lastWords.catch(() => {}),
      setTimeout(LAST_WORDS_MS, null, { ref: false }),
    ]);
    this.#closing.abort();
  }

  async #show(lines: AsyncIterable<ChatLine>): Promise<void> {
    for await (const line of lines) {
      const { number, text } = line;
      // A line can overtake the entry in which its speaker joined.
      const speaker =
        speakerOf(line, this.#latest()) ?? speakerOf(line, await this.#client.game(this.#game));
      if (number <= this.#shown) continue;
      this.#shown = number;
      this.#terminal.say(`<${speaker ?? 'Somebody who left'}> ${text}`);
    }
  }

  #report(what: string, error: unknown): void {
    if (this.#closing.signal.aborted) return;
    this.#terminal.say(error instanceof ParlourError ? `${what} ${error.message}` : what);
  }
}
