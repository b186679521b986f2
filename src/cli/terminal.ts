import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { withoutControls } from '../domain/core/text.js';
import { decodeStream } from '../services/core/decode-text.js';

export const isYes = (answer: string): boolean => /^y(es)?$/i.test(answer);
export const isNo = (answer: string): boolean => /^no?$/i.test(answer);

/** Questions and answers on standard input and output, typed or piped. */
export class Terminal {
  readonly #input = Readable.from(decodeStream(process.stdin));
  readonly #readline = createInterface({ input: this.#input, crlfDelay: Infinity });
  // Taken at once: piped lines arrive before they are asked for, and only this keeps them.
  readonly #lines = this.#readline[Symbol.asyncIterator]();
  readonly #interruption = new AbortController();
  readonly #endInput = (): void => {
    this.#interruption.abort();
    this.#readline.close();
  };

  /** Aborts on Ctrl-C. */
  readonly interrupted: AbortSignal = this.#interruption.signal;
  /** Whether a person types the input, rather than a pipe holding it ready. */
  readonly isTyped: boolean = process.stdin.isTTY;

  /** From now until `close`, Ctrl-C ends the input and not the process. */
  open(): void {
    process.once('SIGINT', this.#endInput);
  }

  /** The lines may come from anybody's server, so control characters are replaced. */
  say(...lines: readonly string[]): void {
    if (lines.length > 0) console.log(lines.join('\n').replace(/[^\n]+/g, withoutControls));
  }

  /** The next line without the spaces round it, or null once input has ended or Ctrl-C is pressed. */
  async read(): Promise<string | null> {
    const line = await this.#lines.next();
    return line.done ? null : line.value.trim();
  }

  ask(question: string): Promise<string | null> {
    this.say(question);
    return this.read();
  }

  /** Asks until the answer is a yes or a no. The end of input is a no. */
  async confirm(question: string): Promise<boolean> {
    for (;;) {
      const answer = (await this.ask(question)) ?? 'n';
      if (isYes(answer)) return true;
      if (isNo(answer)) return false;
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
