import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { TextDecoder } from 'node:util';
import { encodingOf } from '../http/decode-text.js';

/** Piped input may be a file that Windows saved as UTF-16. */
async function* decoded(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const bytes of input) {
    decoder ??= new TextDecoder(encodingOf(bytes));
    yield decoder.decode(bytes, { stream: true });
  }
}

/** Questions and answers on standard input and output, typed or piped. */
export class Terminal {
  readonly #input = Readable.from(decoded(process.stdin));
  readonly #readline = createInterface({ input: this.#input, crlfDelay: Infinity });
  // Taken at once: piped lines arrive before they are asked for, and only this keeps them.
  readonly #lines = this.#readline[Symbol.asyncIterator]();
  readonly #endInput = (): void => this.#readline.close();

  constructor() {
    process.once('SIGINT', this.#endInput);
  }

  say(...lines: readonly string[]): void {
    console.log(lines.join('\n'));
  }

  /** The answer without the spaces round it, or null once input has ended or Ctrl-C is pressed. */
  async ask(question: string): Promise<string | null> {
    this.say(question);
    const line = await this.#lines.next();
    return line.done ? null : line.value.trim();
  }

  /** Asks until the answer is a yes or a no. The end of input is a no. */
  async confirm(question: string): Promise<boolean> {
    for (;;) {
      const answer = (await this.ask(question))?.toLowerCase() ?? 'n';
      if (answer === 'y' || answer === 'yes') return true;
      if (answer === 'n' || answer === 'no') return false;
    }
  }

  close(): void {
    process.off('SIGINT', this.#endInput);
    this.#readline.close();
    // Input that is cut off in the middle of a read reports that as an error.
    this.#input.on('error', () => {});
    process.stdin.destroy();
  }
}
