// Talks to chess engines, which are programs of their own, by the Universal Chess Interface.
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { setPriority } from 'node:os';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { UciLine } from '../domain/core/uci-adapter.js';
import { IDLE_MS, NICENESS } from './threads.js';

/** Both sides' clocks, for an engine that decides itself how long to think. In milliseconds. */
type Banks = Readonly<{ white: number; black: number; increment: number }>;

/** So many milliseconds, or a share of a bank. */
export type ThinkingTime = number | Banks;

type Effort = ThinkingTime | Readonly<{ nodes: number }>;

/** `elo` holds the engine to a strength, and `onlyMove` to the one move. */
type Limits = Readonly<{ elo?: number; onlyMove?: string }>;

const MATE_CENTIPAWNS = 100_000;

type Scored = Omit<UciLine, 'bestMove'>;

/** An engine that is held to an Elo reports several lines, and only its first is the best. */
function scoredIn(line: string): Scored | undefined {
  const [, unit, value] = /^info .*\bscore (cp|mate) (-?\d+)/.exec(line) ?? [];
  if (unit === undefined || /\bmultipv (?!1\b)/.test(line)) return undefined;
  const sequel = line.split(' pv ')[1]?.split(' ').slice(1) ?? [];
  const score = Number(value);
  return unit === 'cp'
    ? { sequel, centipawns: score, mateIn: null }
    : { sequel, centipawns: Math.sign(score) * MATE_CENTIPAWNS, mateIn: score };
}

const withMove = (position: string, move: string): string =>
  position.includes(' moves ') ? `${position} ${move}` : `${position} moves ${move}`;

function goCommand(time: Effort): string {
  if (typeof time === 'number') return `go movetime ${Math.ceil(time)}`;
  if ('nodes' in time) return `go nodes ${Math.ceil(time.nodes)}`;
  return `go wtime ${time.white} btime ${time.black} winc ${time.increment} binc ${time.increment}`;
}

type Child = ChildProcessByStdio<Writable, Readable, null>;

function startProcess(path: string, niceness: number): Child {
  const child = spawn(path, { stdio: ['pipe', 'pipe', 'ignore'] });
  try {
    if (child.pid !== undefined) setPriority(child.pid, niceness);
  } catch {
    // The server itself runs at a lower priority still, which the engine has inherited.
  }
  return child;
}

class UciEngine {
  readonly #child: Child;
  readonly #lines: AsyncIterator<string>;
  #isReady = false;
  #elo: number | undefined;
  /** The position after the engine's last move. Any that does not go on from it is another game. */
  #lastPosition: string | null = null;
  #failure: unknown;

  constructor(child: Child) {
    this.#child = child;
    const lines = createInterface({ input: this.#child.stdout });
    this.#lines = lines[Symbol.asyncIterator]();
    const fail = (error: unknown): void => {
      this.#failure = error;
      lines.close();
    };
    this.#child.on('error', fail).stdin.on('error', fail);
  }

  get isAlive(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  async search(position: string, time: Effort, { elo, onlyMove }: Limits): Promise<UciLine> {
    if (!this.#isReady) {
      this.#send('uci');
      while ((await this.#read()) !== 'uciok');
      this.#isReady = true;
    }
    this.#holdTo(elo);
    if (!this.#isSameGame(position)) {
      this.#send('ucinewgame');
      this.#send('isready');
      while ((await this.#read()) !== 'readyok');
    }
    this.#send(`position ${position}`);
    this.#send(goCommand(time) + (onlyMove === undefined ? '' : ` searchmoves ${onlyMove}`));
    for (let scored: Scored = { sequel: [], centipawns: 0, mateIn: null }; ;) {
      const line = await this.#read();
      const bestMove = /^bestmove (\S+)/.exec(line)?.[1];
      if (bestMove !== undefined) {
        this.#lastPosition = withMove(position, bestMove);
        return { bestMove, ...scored };
      }
      scored = scoredIn(line) ?? scored;
    }
  }

  end(): void {
    this.#child.kill('SIGKILL');
    // A wrapper script's own child would keep the output open, but ends with its input.
    this.#child.stdin.destroy();
    void this.#lines.return?.();
  }

  #holdTo(elo: number | undefined): void {
    if (elo === this.#elo) return;
    this.#send(`setoption name UCI_LimitStrength value ${elo !== undefined}`);
    if (elo !== undefined) this.#send(`setoption name UCI_Elo value ${elo}`);
    this.#elo = elo;
  }

  #isSameGame(position: string): boolean {
    return this.#lastPosition !== null && position.startsWith(this.#lastPosition);
  }

  #send(command: string): void {
    this.#child.stdin.write(`${command}\n`);
  }

  async #read(): Promise<string> {
    const line = await this.#lines.next();
    if (line.done) throw new Error('The chess engine ended.', { cause: this.#failure });
    return line.value.trim();
  }
}

/** Starts an engine for each search that finds none idle, and ends those that stay idle. */
export class UciEngines {
  readonly #path: string;
  readonly #niceness: number;
  readonly #idle = new Map<UciEngine, NodeJS.Timeout>();

  constructor(path: string, niceness: number = NICENESS) {
    this.#path = path;
    this.#niceness = niceness;
  }

  async search(
    position: string,
    time: Effort,
    signal: AbortSignal,
    limits: Limits = {},
  ): Promise<UciLine> {
    signal.throwIfAborted();
    const engine = this.#takeIdle() ?? new UciEngine(startProcess(this.#path, this.#niceness));
    const end = (): void => engine.end();
    signal.addEventListener('abort', end);
    try {
      const answer = await engine.search(position, time, limits);
      const timer = setTimeout(() => this.#idle.delete(engine) && end(), IDLE_MS);
      this.#idle.set(engine, timer);
      return answer;
    } catch (error) {
      end();
      throw error;
    } finally {
      signal.removeEventListener('abort', end);
    }
  }

  close(): void {
    while (this.#idle.size > 0) this.#takeIdle()?.end();
  }

  #takeIdle(): UciEngine | undefined {
    for (const [engine, timer] of this.#idle) {
      clearTimeout(timer);
      this.#idle.delete(engine);
      if (engine.isAlive) return engine;
    }
    return undefined;
  }
}
