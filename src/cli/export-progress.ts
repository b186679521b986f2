import { CLEAR_LINE } from './clear-line.js';

const NEWLINE = 0x0a;
const SHOW_EVERY_MS = { terminal: 200, log: 5_000 };

// No cell and no JSON holds a line break. A PGN game has an empty line after its tags, and one at its end.
const COUNTS: Readonly<Record<string, (lines: number, emptyLines: number) => number>> = {
  csv: (lines) => Math.max(lines - 1, 0),
  ndjson: (lines) => lines,
  pgn: (_, emptyLines) => Math.floor(emptyLines / 2),
};

/** Tells on standard error how much of an export has arrived. */
export class ExportProgress {
  readonly #what: string;
  readonly #format: string;
  /** Whether the file itself is being printed where the progress would be. */
  readonly #sharesTerminal: boolean;
  #bytes = 0;
  #lines = 0;
  #emptyLines = 0;
  #lastByte: number | undefined;

  constructor(what: string, format: string, isToStdout: boolean) {
    this.#what = what;
    this.#format = format;
    this.#sharesTerminal = isToStdout && process.stdout.isTTY;
  }

  async *watch(parts: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
    const { isTTY } = process.stderr;
    const show = (): void => {
      if (!this.#sharesTerminal)
        process.stderr.write(isTTY ? CLEAR_LINE + this.#amount() : `${this.#amount()}\n`);
    };
    const timer = setInterval(show, SHOW_EVERY_MS[isTTY ? 'terminal' : 'log']);
    try {
      for await (const part of parts) {
        this.#count(part);
        yield part;
      }
    } finally {
      clearInterval(timer);
      if (isTTY) process.stderr.write(CLEAR_LINE);
    }
  }

  finish(): void {
    console.error(`Exported ${this.#amount()}.`);
  }

  #count(part: Uint8Array): void {
    for (let at = part.indexOf(NEWLINE); at >= 0; at = part.indexOf(NEWLINE, at + 1)) {
      this.#lines += 1;
      if ((part[at - 1] ?? this.#lastByte) === NEWLINE) this.#emptyLines += 1;
    }
    this.#bytes += part.length;
    this.#lastByte = part.at(-1);
  }

  #amount(): string {
    const count = COUNTS[this.#format]?.(this.#lines, this.#emptyLines) ?? 0;
    const noun = count === 1 ? this.#what.slice(0, -1) : this.#what;
    return `${count.toLocaleString('en')} ${noun} (${(this.#bytes / 1e6).toFixed(1)} MB)`;
  }
}
